#include "geometry/lazy.h"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <thread>

namespace partscope {

void runExclusively(std::mutex& mutex, const Progress& progress, const std::function<void()>& work) {
    std::unique_lock lock(mutex, std::defer_lock);
    while (!lock.try_lock()) {
        progress.throwIfCancelled();
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    // Isolated twice: a task stolen meanwhile could ask for the same lock, and a cancelled outer loop would cut the
    // loops in `work` short without an exception.
    tbb::this_task_arena::isolate([&] {
        tbb::task_group_context context(tbb::task_group_context::isolated);
        tbb::parallel_for(
            0, 1, [&](int) { work(); }, context);
    });
}

} // namespace partscope
