#pragma once

#include "geometry/progress.h"

#include <atomic>
#include <memory>
#include <mutex>

namespace partscope {

/// Runs `work` under the lock. Waiting for it can be cancelled, and `work` may be parallel.
void runExclusively(std::mutex& mutex, const Progress& progress, const std::function<void()>& work);

/// A value that the first thread to ask for it makes. If that one is cancelled, the next starts again.
template <typename Value>
class Lazy {
public:
    Lazy() = default;
    /// The value may point into its owner, so it does not move along.
    Lazy(Lazy&&) noexcept {}

    template <typename Make>
    const Value& get(const Progress& progress, const Make& make) const {
        if (!made_) {
            runExclusively(mutex_, progress, [&] {
                if (!made_) {
                    value_ = std::make_unique<const Value>(make());
                    made_ = true;
                }
            });
        }
        return *value_;
    }

private:
    mutable std::mutex mutex_;
    mutable std::atomic<bool> made_ = false;
    mutable std::unique_ptr<const Value> value_;
};

} // namespace partscope
