#pragma once

#include "render/picture.h"

#include <QSize>

namespace partscope {

/// Costs are counted in triangles' worth of work.
struct Quality {
    /// Chooses the finest level of detail that costs no more. Without a budget, the true surface is drawn.
    std::optional<double> budget;
    /// Lights vertices instead of pixels, which is quicker without a GPU and looks much the same.
    bool litByVertex = false;
    /// Without the shade in hollows, the peeling of translucent parts, and silhouettes unless they show the shape.
    bool isQuick = false;
};

/// One cluster of one instance, to be drawn.
struct ChosenCluster {
    const Cluster* cluster = nullptr;
    /// Into `DetailChoice::instances`.
    std::uint32_t instance = 0;
    /// Indices of triangles; vertices otherwise.
    std::uint32_t count = 0;
    float depth = 0;
    /// The side of a point in pixels; the opacity of an edge.
    float weight = 0;
    bool crossesSection = false;
};

struct SeenInstance {
    const Instance* instance = nullptr;
    /// The body's own, or its field.
    const Detail* detail = nullptr;
    /// From positions relative to the centre of `Detail::bounds` to the camera's frame, which looks along -Z.
    glm::mat4x3 toView{1};
    bool highlighted = false;
    /// Above zero, the whole instance is to be drawn as one dot of this many pixels.
    float dotSize = 0;
    /// About how many other small parts cover it.
    float layersInFront = 0;
};

struct DetailChoice {
    std::vector<SeenInstance> instances;
    std::vector<ChosenCluster> clusters;
    double cost = 0;
    /// Whether this is all that `Quality()` would draw.
    bool exact = true;
};

/// What to draw of the parts that are in view.
DetailChoice chooseDetail(const Picture& picture, QSize size, const Quality& quality);

bool isTranslucent(const Instance& instance, bool byItsFile);

double costOf(Cluster::Kind kind, std::uint32_t count, DrawStyle style);

} // namespace partscope
