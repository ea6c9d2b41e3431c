#pragma once

namespace partscope {

/// Learns from measured times how much can be drawn in a frame while the camera moves.
class FrameBudget {
public:
    /// `firstGuess` is a cost that the device can probably draw in a frame.
    explicit FrameBudget(double firstGuess) : cost_(firstGuess), restingSlice_(firstGuess) {}

    [[nodiscard]] double cost() const { return cost_; }
    /// Moving frames have this many times fewer pixels each way, where filling them is what takes the time.
    [[nodiscard]] int shrink() const { return shrink_; }
    /// How much of a resting picture to draw before looking for input again.
    [[nodiscard]] double restingSlice() const { return restingSlice_; }
    /// Whether a whole resting picture of this cost would be quick enough to draw while moving.
    [[nodiscard]] bool affordsAtRestingQuality(double cost) const;

    /// The points of a cloud overlap so much that their time goes with the pixels, whatever their number.
    void movingFrameTook(double cost, double seconds, bool hasCloud = false);
    void restingSliceTook(double cost, double seconds);
    void restingPictureTook(double cost, double seconds);

private:
    double cost_;
    double restingSlice_;
    int shrink_ = 1;
    /// Consecutive frames that were too slow with the least detail (above zero) or had time to spare (below).
    int streak_ = 0;
    double restingCost_ = 0;
    double restingSeconds_ = 1;
};

} // namespace partscope
