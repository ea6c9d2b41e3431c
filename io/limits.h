#pragma once

#include <cstddef>

/// Input past these is refused. docs/formats.md lists them.
namespace partscope::limits {

inline constexpr std::size_t triangles = 250'000'000;
inline constexpr std::size_t points = 750'000'000;
inline constexpr std::size_t nodes = 2'000'000;
inline constexpr std::size_t nesting = 200;
/// Larger numbers would overflow a float when squared.
inline constexpr double coordinate = 1e15;

} // namespace partscope::limits
