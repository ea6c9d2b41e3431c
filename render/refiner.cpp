#include "render/refiner.h"

namespace partscope {

Refiner::Refiner(Renderer& renderer) : renderer_(renderer), budget_(renderer.gpu().isSoftware() ? 40'000 : 4'000'000) {}

void Refiner::start(Stage stage, DrawList list) {
    std::unique_ptr<Canvas>& canvas = stage == Stage::Quick ? quickCanvas_ : restingCanvas_;
    if (!canvas || canvas->size() != list.size) {
        // The window's last frames may still be reading what is destroyed here.
        check(vkQueueWaitIdle(renderer_.gpu().queue));
        if (canvas && canvas.get() == shown_) {
            outgrownCanvas_ = std::move(canvas);
        }
        canvas = std::make_unique<Canvas>(renderer_.gpu(), renderer_.bindings(), list.size,
                                          stage == Stage::Quick ? Antialiasing::Off : Antialiasing::On);
    }
    stage_ = stage;
    drawing_ = Drawing{std::move(list), canvas.get()};
    drawingSeconds_ = 0;
}

void Refiner::startAfterChange() {
    current_ = *std::exchange(changed_, std::nullopt);
    urgent_ = true;
    const int shrink = budget_.shrink();
    Picture picture = current_.picture;
    picture.pixelRatio /= shrink;
    DrawList list = planDrawing(picture, (current_.size / shrink).expandedTo({1, 1}), {budget_.cost()});
    const bool whole = list.exact && shrink == 1 && budget_.affordsAtRestingQuality(list.cost);
    start(whole ? Stage::True : Stage::Quick, std::move(list));
}

void Refiner::startRefining() {
    urgent_ = false;
    if (stage_ == Stage::Quick) {
        // A picture that looks nearly final comes in a fraction of a second, however large the model is.
        DrawList fine = planDrawing(current_.picture, current_.size, {10 * budget_.cost()});
        const Stage stage = fine.exact ? Stage::True : Stage::Fine;
        start(stage, std::move(fine));
    } else {
        start(Stage::True, planDrawing(current_.picture, current_.size, {}));
    }
}

bool Refiner::sendSlice(bool resting) {
    sliceClock_.start();
    if (changed_ && !(drawing_ && urgent_)) {
        startAfterChange();
    } else if (!drawing_ && stage_ != Stage::True && resting) {
        startRefining();
    }
    if (!drawing_) {
        return false;
    }
    sliceCost_ =
        renderer_.advance(*drawing_, urgent_ ? std::numeric_limits<double>::infinity() : budget_.restingSlice());
    return true;
}

bool Refiner::sliceDone() {
    const double seconds = static_cast<double>(sliceClock_.nsecsElapsed()) * 1e-9;
    drawingSeconds_ += seconds;
    if (!drawing_->finished) {
        if (!urgent_) {
            budget_.restingSliceTook(sliceCost_, seconds);
        }
        return false;
    }
    if (urgent_) {
        budget_.movingFrameTook(drawing_->list.cost, drawingSeconds_);
    }
    if (stage_ == Stage::True) {
        budget_.restingPictureTook(drawing_->list.cost, drawingSeconds_);
    }
    shown_ = drawing_->canvas;
    drawing_.reset();
    return true;
}

} // namespace partscope
