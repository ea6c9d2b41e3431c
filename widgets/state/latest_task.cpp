#include "widgets/state/latest_task.h"

namespace partscope {

void LatestTask::start(Work work, const QString& label, std::function<void(const Failure&)> failed) {
    drop();
    const auto run = [this, work = std::move(work)](const Progress& progress, const Tasks::Post&) {
        return [this, last = work(progress)] { finish(last); };
    };
    const auto fail = [this, failed = std::move(failed)](const Failure& failure) {
        finish([&] {
            if (failed) {
                failed(failure);
            }
        });
    };
    running_ = tasks_.start({label, run, fail});
}

void LatestTask::follow(Work work) {
    if (isBusy()) {
        waiting_ = std::move(work);
    } else {
        start(std::move(work));
    }
}

void LatestTask::drop() {
    waiting_ = {};
    tasks_.drop(std::exchange(running_, 0));
}

void LatestTask::finish(const Tasks::Action& last) {
    running_ = 0;
    if (waiting_) {
        start(std::exchange(waiting_, {}));
    }
    last();
}

} // namespace partscope
