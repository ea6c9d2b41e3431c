#pragma once

#include "geometry/placed_body.h"

#include <memory>

namespace partscope {

/// A closed part in the form that `WallGauge` needs: its own body where that will do, else one made from it.
class GaugedBody {
public:
    GaugedBody(const PlacedBody& part, const Progress& progress);

    [[nodiscard]] const Body& body() const { return *body_; }

    /// A mesh in the body's frame, moved to the part's.
    [[nodiscard]] Mesh inPart(Mesh mesh) const;
    /// The triangle that is nearest to a position in the body's mesh, and a point of it that is fit to be gauged.
    [[nodiscard]] std::pair<std::uint32_t, glm::dvec3> footOf(const glm::dvec3& position) const;

    /// From the body's frame to the part's.
    glm::dmat3 toPart{1};
    /// From the body's lengths to the world's.
    double scale = 1;

private:
    const Body* body_;
    std::unique_ptr<const Body> made_;
};

} // namespace partscope
