#pragma once

#include <functional>

namespace partscope {

/// Adds one job's result to the whole.
using Merge = std::function<void()>;
using Job = std::function<Merge()>;

/// Runs the jobs that `nextJob` gives, until it gives an empty one, on all cores, and their merges one at a time in
/// the jobs' order. Only a few results are held at once, and the exception that comes out is the earliest job's.
void runInOrder(const std::function<Job()>& nextJob);

} // namespace partscope
