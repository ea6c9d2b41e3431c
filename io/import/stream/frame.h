#pragma once

#include <cstdint>

namespace partscope {

/// A worker's output is a run of frames: this header, then `size` bytes. Both ends are of one build and machine.
struct FrameHeader {
    enum class Kind : std::uint64_t {
        /// A double: the fraction that is done.
        Progress = 1,
        /// A 64-bit count of all the bytes that the model is known to have, unpacked and with its other files.
        InputSize,
        /// The cause, in UTF-8. Nothing follows.
        Failure,
        /// An encoded `ImportResult`. Nothing follows.
        Result,
    };

    Kind kind{};
    std::uint64_t size = 0;
};

} // namespace partscope
