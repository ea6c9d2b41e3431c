#pragma once

#include <chrono>
#include <cstdint>

namespace partscope {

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
