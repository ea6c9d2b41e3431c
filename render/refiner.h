#pragma once

#include "render/renderer.h"

#include <QElapsedTimer>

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

/// Decides what a window's renderer draws next: a quick frame after each change, and while nothing changes finer
/// pictures and then the true one, in slices that the next change cuts short.
///
/// The caller repeats: `plan` if `needsPlan`, then `sendSlice`, `Renderer::wait` and `sliceDone`.
class Refiner {
public:
    explicit Refiner(Renderer& renderer);

    /// Abandons any refining.
    void change(const Picture& picture, QSize size) { changed_ = Request{picture, size}; }

    /// Whether a new picture is due. Refining starts only if `resting`.
    [[nodiscard]] bool needsPlan(bool resting) const;
    /// Chooses what that picture draws, which takes a while among many parts. It does not touch the device, and another
    /// thread may call it while nothing but `shown` is called.
    void plan();
    /// Sends more work, if there is any.
    bool sendSlice();
    /// Returns whether `shown` has a new picture.
    bool sliceDone();

    /// The newest finished picture; null before the first.
    [[nodiscard]] const Canvas* shown() const { return shown_; }
    /// What that was drawn with.
    [[nodiscard]] const Camera& shownCamera() const { return shownCamera_; }
    /// Whether a quick frame is half drawn, perhaps over the one that is shown.
    [[nodiscard]] bool isDrawingQuickFrame() const { return drawing_ && stage_ == Stage::Quick; }
    /// Whether `shown` is the true picture of the last change.
    [[nodiscard]] bool isSettled() const { return !changed_ && !drawing_ && stage_ == Stage::True; }

private:
    enum class Stage { Quick, Fine, True };

    struct Request {
        Picture picture;
        QSize size;
    };

    void planAfterChange();
    void planRefining();
    void start(Stage stage, DrawList list);
    Canvas& canvasFor(QSize size);

    Renderer& renderer_;
    FrameBudget budget_;
    std::optional<Request> changed_;
    Request current_;
    Stage stage_ = Stage::True;
    std::optional<Drawing> drawing_;
    /// Whether the drawing follows a change, and so is finished whatever happens.
    bool urgent_ = false;
    /// Whether its time says what a moving frame may cost.
    bool measured_ = false;
    double plannedCost_ = 0;
    QElapsedTimer sinceChange_;
    std::unique_ptr<Canvas> quickCanvas_;
    std::unique_ptr<Canvas> restingCanvas_;
    /// One that was replaced by another size while it was shown.
    std::unique_ptr<Canvas> outgrownCanvas_;
    const Canvas* shown_ = nullptr;
    Camera shownCamera_;
    QElapsedTimer sliceClock_;
    double sliceCost_ = 0;
    double recordingSeconds_ = 0;
    double drawingSeconds_ = 0;
};

} // namespace partscope
