#pragma once

#include "geometry/query/facets.h"

namespace partscope {

class TrimmedFaces;

/// The closest point and signed distance to some parts, in the world: to a mesh's triangles, and to a CAD part's exact
/// faces as far as they reach. The bodies must outlive this.
class SurfaceQuery {
public:
    /// The borders of CAD faces are traced to within `tolerance`. Larger leaves are quicker to make and slower to ask.
    SurfaceQuery(std::span<const PlacedBody> parts, double tolerance, const Progress& progress = {},
                 Facets::Clouds clouds = Facets::Clouds::LeftOut, std::size_t leafSize = 1);

    /// The triangles alone, for rays, near pairs and quick work.
    [[nodiscard]] const Facets& facets() const { return facets_; }
    /// No triangle is further than this from the exact face that it stands for.
    [[nodiscard]] double sag() const { return sag_; }
    /// How far distances may be from those to the exact CAD shape; zero for meshes.
    [[nodiscard]] double error() const { return error_; }

    /// None if nothing is within `reach`.
    [[nodiscard]] std::optional<SignedFoot> footOf(const glm::dvec3& point, double reach = INFINITY) const;

private:
    /// Of a part that is CAD and not stretched unevenly.
    struct ExactPart {
        std::shared_ptr<const TrimmedFaces> faces;
        glm::dmat4 fromWorld{1};
        double scale = 1;
    };

    [[nodiscard]] SignedFoot exactFootOf(const glm::dvec3& point, const SignedFoot& rough) const;

    std::vector<PlacedBody> parts_;
    Facets facets_;
    std::vector<ExactPart> exact_;
    double sag_ = 0;
    double error_ = 0;
};

} // namespace partscope
