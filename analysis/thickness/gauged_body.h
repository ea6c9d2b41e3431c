#pragma once

#include "geometry/placed_body.h"

#include <memory>

namespace partscope {

/// A closed part in the form that `WallGauge` needs: its own body where that will do, else one made from it.
class GaugedBody {
public:
    GaugedBody(const PlacedBody& part, const Progress& progress);

    [[nodiscard]] const Body& body() const { return *body_; }

    /// From the body's frame to the part's.
    glm::dmat3 toPart{1};
    /// From the body's lengths to the world's.
    double scale = 1;

private:
    const Body* body_;
    std::unique_ptr<const Body> made_;
};

} // namespace partscope
