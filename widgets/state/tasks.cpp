#include "widgets/state/tasks.h"

namespace partscope {

Tasks::~Tasks() {
    for (auto& [id, running] : running_) {
        running.thread.request_stop();
    }
}

Tasks::Id Tasks::start(Task task) {
    const Id id = ++lastId_;
    Running& running = running_[id];
    running.task = std::move(task);
    running.thread = std::jthread([this, id, &running](const std::stop_token& stop) { run(id, running, stop); });
    Q_EMIT changed();
    return id;
}

void Tasks::run(Id id, Running& running, const std::stop_token& stop) {
    const Post post = [this, &running](Action action) {
        QMetaObject::invokeMethod(
            this,
            [&running, action = std::move(action)] {
                if (!running.dropped) {
                    action();
                }
            },
            Qt::QueuedConnection);
    };
    const auto failure = [&](const Diagnostic& why) {
        return [failed = running.task.failed, why] {
            if (failed) {
                failed(why);
            }
        };
    };
    Action last;
    try {
        last = running.task.work({stop, [&](double fraction) { running.fraction = fraction; }}, post);
    } catch (const std::bad_alloc&) {
        last = failure(Diagnostic("no_memory", "There is not enough memory."));
    } catch (const Refusal& refusal) {
        last = failure(refusal.diagnostic);
    } catch (const std::exception& error) {
        last = failure(Diagnostic("unexpected", "Something went wrong: %1").with(error.what()));
    }
    // What the work holds is freed here rather than on the GUI thread.
    running.task.work = {};
    QMetaObject::invokeMethod(
        this,
        [this, id, last = std::move(last)] {
            const bool wanted = !running_.at(id).dropped;
            running_.erase(id);
            if (wanted && last) {
                last();
            }
            Q_EMIT changed();
        },
        Qt::QueuedConnection);
}

void Tasks::drop(Id id) {
    if (const auto found = running_.find(id); found != running_.end()) {
        found->second.dropped = true;
        found->second.thread.request_stop();
        if (!found->second.task.label.isEmpty()) {
            Q_EMIT changed();
        }
    }
}

void Tasks::cancelShown() {
    std::vector<std::function<void(const Failure&)>> handlers;
    for (auto& [id, running] : running_) {
        if (!running.dropped && !running.task.label.isEmpty()) {
            drop(id);
            handlers.push_back(running.task.failed);
        }
    }
    for (const auto& failed : handlers) {
        if (failed) {
            failed({});
        }
    }
    Q_EMIT changed();
}

std::optional<Tasks::Status> Tasks::status() const {
    for (const auto& [id, running] : running_) {
        if (!running.dropped && !running.task.label.isEmpty()) {
            return Status{running.task.label, running.fraction};
        }
    }
    return std::nullopt;
}

} // namespace partscope
