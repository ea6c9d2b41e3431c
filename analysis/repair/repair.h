#pragma once

#include "geometry/body.h"

namespace partscope {

/// What was done to a mesh.
struct Mending {
    std::size_t weldedVertices = 0;
    std::size_t duplicates = 0;
    std::size_t slivers = 0;
    std::size_t filledHoles = 0;
    /// In the part's frame.
    std::vector<Corners> turned;
    std::vector<Corners> added;

    [[nodiscard]] bool isEmpty() const {
        return weldedVertices + duplicates + slivers + turned.size() + added.size() == 0;
    }
};

struct RepairedMesh {
    Mesh mesh;
    Mending mending;
};

/// Closes hairline cracks, drops duplicates and slivers, turns flipped triangles and fills holes. No vertex moves by
/// more than a ten-thousandth of the part's size, and a patch that would cross the surface is left out.
RepairedMesh repaired(const Body& body, const Progress& progress = {});

} // namespace partscope
