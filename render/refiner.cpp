#include "render/refiner.h"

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

Refiner::Refiner(Renderer& renderer) : renderer_(renderer), budget_(renderer.gpu().isSoftware() ? 40'000 : 4'000'000) {}

Canvas& Refiner::canvasFor(QSize size) {
    std::unique_ptr<Canvas>& canvas = stage_ == Stage::Quick ? quickCanvas_ : restingCanvas_;
    if (!canvas || canvas->size() != size) {
        // The window's last frames may still be reading what is destroyed here.
        check(vkQueueWaitIdle(renderer_.gpu().queue));
        if (canvas && canvas.get() == shown_) {
            outgrownCanvas_ = std::move(canvas);
        }
        canvas = std::make_unique<Canvas>(renderer_.gpu(), renderer_.bindings(), size,
                                          stage_ == Stage::Quick ? Antialiasing::Off : Antialiasing::On);
    }
    return *canvas;
}

void Refiner::start(Stage stage, DrawList list) {
    stage_ = stage;
    drawing_ = Drawing{std::move(list)};
    drawingSeconds_ = 0;
}

void Refiner::planAfterChange() {
    const Request before = std::exchange(current_, *std::exchange(changed_, std::nullopt));
    urgent_ = true;
    Picture picture = current_.picture;
    // A lone change, such as a click or a model arriving, can afford a slower frame that looks less coarse.
    const bool sameModels = before.picture.scene && before.picture.scene->models() == picture.scene->models();
    const bool rested = !sinceChange_.isValid() || sinceChange_.elapsed() > 400;
    const bool lone = !sameModels || (rested && before.picture.camera == picture.camera);
    sinceChange_.start();

    const int shrink = lone ? 1 : budget_.shrink();
    picture.pixelRatio /= shrink;
    plannedCost_ = budget_.cost() * (lone ? 6 : 1);
    const bool software = renderer_.gpu().isSoftware();
    DrawList list =
        planDrawing(picture, (current_.size / shrink).expandedTo({1, 1}), {plannedCost_, software, software});
    const bool whole = !software && list.exact && shrink == 1 && budget_.affordsAtRestingQuality(list.cost);
    measured_ = !lone;
    start(whole ? Stage::True : Stage::Quick, std::move(list));
}

void Refiner::planRefining() {
    urgent_ = measured_ = false;
    // Each picture costs eight times the last, so that the ones on the way add little to the wait for the true one.
    plannedCost_ = 8 * std::max(plannedCost_, budget_.cost());
    // Once a fine picture is there to look at, the true one may take longer.
    DrawList list = planDrawing(current_.picture, current_.size, {(stage_ == Stage::Fine ? 16 : 3) * plannedCost_});
    if (list.exact) {
        start(Stage::True, std::move(list));
    } else {
        start(Stage::Fine, planDrawing(current_.picture, current_.size, {plannedCost_}));
    }
}

bool Refiner::needsPlan(bool resting) const {
    return changed_ ? !(drawing_ && urgent_) : !drawing_ && stage_ != Stage::True && resting;
}

void Refiner::plan() {
    if (changed_) {
        planAfterChange();
    } else {
        planRefining();
    }
}

bool Refiner::sendSlice() {
    if (!drawing_) {
        return false;
    }
    if (!drawing_->canvas) {
        drawing_->canvas = &canvasFor(drawing_->list.size);
    }
    sliceClock_.start();
    sliceCost_ =
        renderer_.advance(*drawing_, urgent_ ? std::numeric_limits<double>::infinity() : budget_.restingSlice());
    recordingSeconds_ = static_cast<double>(sliceClock_.nsecsElapsed()) * 1e-9;
    return true;
}

bool Refiner::sliceDone() {
    // On a graphics card, the clock also counts the wait for the display.
    const std::optional<double> onDevice = renderer_.deviceSeconds();
    const double seconds =
        onDevice ? recordingSeconds_ + *onDevice : static_cast<double>(sliceClock_.nsecsElapsed()) * 1e-9;
    drawingSeconds_ += seconds;
    if (!drawing_->finished) {
        if (!urgent_) {
            budget_.restingSliceTook(sliceCost_, seconds);
        }
        return false;
    }
    if (measured_) {
        budget_.movingFrameTook(drawing_->list.cost, drawingSeconds_, drawing_->list.hasCloud);
    }
    if (stage_ == Stage::True) {
        budget_.restingPictureTook(drawing_->list.cost, drawingSeconds_);
    }
    shown_ = drawing_->canvas;
    shownCamera_ = drawing_->list.picture.camera;
    drawing_.reset();
    return true;
}

} // namespace partscope
