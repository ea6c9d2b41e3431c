#pragma once

#include <chrono>
#include <cstdint>

namespace partscope {

/// A worker's output is a run of frames: this header, then `size` bytes. Both ends are of one build and machine.
struct FrameHeader {
    enum class Kind : std::uint64_t {
        /// A double: the fraction that is done.
        Progress = 1,
        /// A 64-bit count of all the bytes that the model is known to have, unpacked and with its other files.
        InputSize,
        /// An encoded `ImportResult` with what is meshed so far, to look at only.
        Draft,
        /// An encoded `Diagnostic`. Nothing follows.
        Failure,
        /// An encoded `ImportResult`. Nothing follows.
        Result,
    };

    Kind kind{};
    std::uint64_t size = 0;
};

/// A worker sends drafts only if this is its last argument.
constexpr const char* draftsArgument = "drafts";

/// The memory that a worker may use for a model of `inputBytes`. Draco and tessellation expand a file this much.
constexpr std::uint64_t memoryAllowance(std::uint64_t inputBytes) {
    return (std::uint64_t{2} << 30) + 200 * inputBytes;
}

/// How long a worker may go without progress.
struct Patience {
    std::chrono::duration<double> base{20};
    std::chrono::duration<double> perMegabyte{3};

    [[nodiscard]] std::chrono::duration<double> forInput(std::uint64_t bytes) const {
        return base + perMegabyte * (static_cast<double>(bytes) / 1e6);
    }
};

} // namespace partscope
