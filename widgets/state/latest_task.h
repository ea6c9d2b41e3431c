#pragma once

#include "widgets/state/tasks.h"

namespace partscope {

/// A place for one task at a time, of which only the newest answer matters. Destroying it drops the task.
class LatestTask {
public:
    /// Runs on another thread. What it returns runs on the GUI thread.
    using Work = std::function<Tasks::Action(const Progress&)>;

    explicit LatestTask(Tasks& tasks) : tasks_(tasks) {}
    LatestTask(const LatestTask&) = delete;
    LatestTask& operator=(const LatestTask&) = delete;
    ~LatestTask() { drop(); }

    /// Drops what is running. `label` and `failed` are those of a `Tasks::Task`.
    void start(Work work, const QString& label = {}, std::function<void(const Failure&)> failed = {});
    /// Lets what is running finish first, so that a stream of requests still gets answers.
    void follow(Work work);
    void drop();

    [[nodiscard]] bool isBusy() const { return running_ != 0; }

private:
    void finish(const Tasks::Action& last);

    Tasks& tasks_;
    Tasks::Id running_ = 0;
    Work waiting_;
};

} // namespace partscope
