#pragma once

#include <exception>
#include <functional>
#include <stop_token>
#include <utility>

namespace partscope {

/// Thrown out of long work when its `Progress` is asked to stop.
struct Cancelled : std::exception {
    [[nodiscard]] const char* what() const noexcept override { return "cancelled"; }
};

/// How long work reports and learns that it should stop. Safe to use from several threads.
class Progress {
public:
    using Listener = std::function<void(double fraction)>;

    Progress() = default;
    Progress(std::stop_token stop, Listener listener) : stop_(std::move(stop)), listener_(std::move(listener)) {}

    void throwIfCancelled() const {
        if (stop_.stop_requested()) {
            throw Cancelled();
        }
    }

    /// Says that `fraction` (0 to 1) of this work is done. Throws `Cancelled`.
    void report(double fraction) const {
        throwIfCancelled();
        if (listener_) {
            listener_(from_ + fraction * (to_ - from_));
        }
    }

    /// The progress of a step that makes up the stretch `from` to `to` of this work.
    [[nodiscard]] Progress step(double from, double to) const {
        Progress inner = *this;
        inner.from_ = from_ + from * (to_ - from_);
        inner.to_ = from_ + to * (to_ - from_);
        return inner;
    }

    /// That of one of `count` equal steps.
    [[nodiscard]] Progress share(std::size_t index, std::size_t count) const {
        const double each = 1 / static_cast<double>(count);
        return step(each * static_cast<double>(index), each * static_cast<double>(index + 1));
    }

    /// Can be cancelled, but reports nothing.
    [[nodiscard]] Progress silent() const { return {stop_, {}}; }

private:
    std::stop_token stop_;
    Listener listener_;
    double from_ = 0;
    double to_ = 1;
};

} // namespace partscope
