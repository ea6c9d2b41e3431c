#include "io/read/parse/in_order.h"

#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <exception>

namespace partscope {

void runInOrder(const std::function<Job()>& nextJob) {
    const auto take = [&](tbb::flow_control& control) {
        Job job = nextJob();
        if (!job) {
            control.stop();
        }
        return job;
    };
    const auto run = [](const Job& job) -> Merge {
        try {
            return job();
        } catch (...) {
            return [error = std::current_exception()] { std::rethrow_exception(error); };
        }
    };
    const auto merge = [](const Merge& result) { result(); };
    tbb::parallel_pipeline(2 * static_cast<std::size_t>(tbb::this_task_arena::max_concurrency()),
                           tbb::make_filter<void, Job>(tbb::filter_mode::serial_in_order, take) &
                               tbb::make_filter<Job, Merge>(tbb::filter_mode::parallel, run) &
                               tbb::make_filter<Merge, void>(tbb::filter_mode::serial_in_order, merge));
}

} // namespace partscope
