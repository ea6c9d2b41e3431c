#pragma once

#include "io/file_error.h"

#include <cstddef>
#include <cstdint>

/// Input past these is refused. docs/formats.md lists them.
namespace partscope::limits {

inline constexpr std::size_t triangles = 250'000'000;
inline constexpr std::size_t points = 750'000'000;
inline constexpr std::size_t nodes = 2'000'000;
inline constexpr std::size_t nesting = 200;
/// Larger numbers would overflow a float when squared.
inline constexpr double coordinate = 1e15;

/// Apart, so that the check, which runs for each face, is small enough to be inlined.
[[noreturn]] inline void throwTooManyTriangles() {
    throw FileError(Diagnostic("too_many_triangles", "The model has more than %1 triangles.").with(triangles));
}

inline void checkTriangles(std::uint64_t count) {
    if (count > triangles) {
        throwTooManyTriangles();
    }
}

inline void checkPoints(std::uint64_t count) {
    if (count > points) {
        throw FileError(Diagnostic("too_many_points", "The model has more than %1 points.").with(points));
    }
}

inline void checkNodes(std::uint64_t count) {
    if (count > nodes) {
        throw FileError(Diagnostic("too_many_parts", "The model has more than %1 parts.").with(nodes));
    }
}

inline void checkNesting(std::uint64_t depth) {
    if (depth > nesting) {
        throw FileError(Diagnostic("nested_too_deeply", "Assemblies are nested more than %1 deep.").with(nesting));
    }
}

} // namespace partscope::limits
