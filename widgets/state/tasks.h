#pragma once

#include "geometry/diagnostic.h"
#include "geometry/progress.h"

#include <QObject>

#include <atomic>
#include <map>
#include <thread>

namespace partscope {

/// Why a task gave no answer; none if the user cancelled it.
using Failure = std::optional<Diagnostic>;

/// Work that runs off the GUI thread and reports back on it.
class Tasks : public QObject {
    Q_OBJECT

public:
    using Id = int;
    using Action = std::function<void()>;
    /// Runs an action on the GUI thread, unless the task has been cancelled by then.
    using Post = std::function<void(Action)>;

    struct Task {
        /// Shown with the progress. A task without one is not shown, and the user cannot cancel it.
        QString label;
        /// Runs on a thread of its own. What it returns runs on the GUI thread.
        std::function<Action(const Progress&, const Post&)> work;

        std::function<void(const Failure&)> failed;
    };

    struct Status {
        QString label;
        double fraction = 0;
    };

    ~Tasks() override;

    Id start(Task task);
    /// Nothing more is heard of the task, though its thread may take a moment to stop.
    void drop(Id id);
    /// What the user's Cancel does.
    void cancelShown();

    /// Of the oldest task that is shown.
    [[nodiscard]] std::optional<Status> status() const;
    [[nodiscard]] bool isIdle() const { return running_.empty(); }

Q_SIGNALS:
    void changed();

private:
    struct Running {
        Task task;
        std::atomic<double> fraction = 0;
        bool dropped = false;
        std::jthread thread;
    };

    void run(Id id, Running& running, const std::stop_token& stop);

    std::map<Id, Running> running_;
    Id lastId_ = 0;
};

} // namespace partscope
