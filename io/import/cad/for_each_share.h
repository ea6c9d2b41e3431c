#pragma once

#include "geometry/parallel.h"

#include <Message_ProgressScope.hxx>

#include <algorithm>
#include <numeric>
#include <vector>

namespace partscope::cad {

/// Calls `work(index, share)` on all cores for each of `weights`, with that much of `progress` as its share.
template <typename Work>
void forEachShare(const std::vector<double>& weights, const Message_ProgressRange& progress, const Work& work) {
    Message_ProgressScope scope(progress, nullptr, std::max(1.0, std::reduce(weights.begin(), weights.end())));
    std::vector<Message_ProgressRange> shares(weights.size());
    std::ranges::transform(weights, shares.begin(), [&](double weight) { return scope.Next(weight); });
    forEachBlock(weights.size(), 1, {}, [&](std::size_t index, std::size_t) {
        work(index, shares[index]);
        shares[index].Close();
    });
}

/// Calls `work(index)` on all cores for `count` steps of equal weight.
template <typename Work>
void forEachStep(std::size_t count, const Message_ProgressRange& progress, const Work& work) {
    forEachShare(std::vector(count, 1.0), progress,
                 [&](std::size_t index, const Message_ProgressRange&) { work(index); });
}

} // namespace partscope::cad
