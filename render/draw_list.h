#pragma once

#include "render/detail_choice.h"

namespace partscope {

/// The fixed-function state and shader that a draw needs.
struct DrawState {
    /// The values are those of `shape` in the shaders.
    enum class Shape : std::uint8_t { Surface, Wire, Points, Edges, Grid, SurfaceLitByVertex, Cap, HiddenEdges, Glow };
    enum class Skip : std::uint8_t { Nothing, Backs, Fronts };
    enum class Finish : std::uint8_t { Plain, Textured, Painted, Sloped };

    /// The three steps of depth peeling take only what is nearer than the layer before: they find the farthest of it,
    /// blend that, and at last blend whatever is left.
    enum class Peel : std::uint8_t { None, Find, Blend, Rest };

    bool translucent = false;
    Shape shape = Shape::Surface;
    Skip skip = Skip::Nothing;
    bool mirrored = false;
    Finish finish = Finish::Plain;
    bool clipped = false;
    Peel peel = Peel::None;

    [[nodiscard]] bool readsUvs() const { return finish == Finish::Textured || finish == Finish::Painted; }

    auto operator<=>(const DrawState&) const = default;
};

/// As the vertex shader reads it.
struct InstanceData {
    /// The rows of the transform to the camera's frame.
    std::array<glm::vec4, 3> toView;
    float highlight = 0;
    /// `ChosenCluster::weight`.
    float weight = 0;
    /// The section plane that it lies in, and so must not be clipped by.
    float section = -1;
    /// Below zero, the vertices keep their own.
    float opacity = -1;
    /// Its alpha says how far it replaces the vertices' own.
    Colour colour{0, 0, 0, 0};
};

struct Draw {
    DrawState state;
    /// Null if the vertices are `DrawList::looseVertices`, from `firstVertex` on.
    const Cluster* cluster = nullptr;
    /// Taken off the cluster's positions, to keep them small.
    glm::vec3 centre{0};
    std::uint32_t firstVertex = 0;
    std::uint32_t count = 0;
    std::uint32_t firstInstance = 0;
    std::uint32_t instanceCount = 1;
    double cost = 0;
    /// That of depth peeling, from 1 up.
    int layer = 0;
};

/// What is added to a picture from its depths. The values are those of `cues` in shaders/depth_cues.frag.
enum class Retouch { Nothing, Shade, Silhouettes, ShadeAndSilhouettes, EyeDome };

/// A picture as draw calls, in order. No call is so large that it cannot serve as a slice of the work.
struct DrawList {
    Picture picture;
    QSize size;
    DepthRange depths;
    std::vector<Draw> draws;
    std::vector<InstanceData> instances;
    /// Grid lines, dots and caps, in the camera's frame.
    std::vector<DrawnVertex> looseVertices;
    double cost = 0;
    bool exact = true;
    bool hasCloud = false;
    Retouch retouch = Retouch::Nothing;
};

DrawList planDrawing(const Picture& picture, QSize size, const Quality& quality);

} // namespace partscope
