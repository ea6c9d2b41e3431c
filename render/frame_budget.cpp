#include "render/frame_budget.h"

#include <algorithm>
#include <cmath>

namespace partscope {
namespace {

/// Leaves time to show the frame and still make 30 a second.
constexpr double frameSeconds = 0.014;
constexpr double sliceSeconds = 0.025;
constexpr double leastCost = 12'000;
constexpr int patience = 8;

} // namespace

bool FrameBudget::affordsAtRestingQuality(double cost) const {
    return restingSeconds_ * std::max(1.0, cost / std::max(restingCost_, 1.0)) < frameSeconds;
}

void FrameBudget::movingFrameTook(double cost, double seconds, bool hasCloud) {
    // Half of the correction at a time: one slow frame is often a hiccup.
    const double change = std::sqrt(std::clamp(frameSeconds / seconds, 0.5, 4.0));
    // Levels of detail come in steps, so the budget may have to grow past twice the cost before anything changes.
    cost_ = std::max(leastCost, change < 1 ? cost_ * change : std::max(cost_, std::min(cost_ * change, 3 * cost)));

    if (seconds > 1.8 * frameSeconds && cost_ == leastCost && (cost < 4 * leastCost || hasCloud)) {
        streak_ = std::max(streak_, 0) + 1;
    } else if (shrink_ > 1 && (seconds < 0.4 * frameSeconds || cost_ > 12 * leastCost)) {
        streak_ = std::min(streak_, 0) - 1;
    } else {
        streak_ = 0;
    }
    if (std::abs(streak_) >= patience) {
        shrink_ = std::clamp(shrink_ + streak_ / patience, 1, 3);
        streak_ = 0;
    }
}

void FrameBudget::restingSliceTook(double cost, double seconds) {
    if (cost > restingSlice_ / 2) {
        restingSlice_ = std::max(leastCost, restingSlice_ * std::clamp(sliceSeconds / seconds, 0.5, 1.5));
    }
}

void FrameBudget::restingPictureTook(double cost, double seconds) {
    restingCost_ = cost;
    restingSeconds_ = seconds;
}

} // namespace partscope
