#pragma once

#include <glm/glm.hpp>

#include <QSize>

#include <span>
#include <vector>

namespace partscope {

/// A small part as a square of the area that it covers on average, in pixels from the view's centre.
struct Footprint {
    glm::vec2 centre{0};
    float side = 0;
    float depth = 0;
    bool opaque = true;
};

/// For each footprint, how many layers of others lie in front of its least covered corner. It is an estimate, good for
/// spending a frame's budget on the front of a crowd of parts.
std::vector<float> layersInFront(std::span<const Footprint> footprints, QSize view);

} // namespace partscope
