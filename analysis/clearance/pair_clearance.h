#pragma once

#include "analysis/clearance/clearance.h"
#include "geometry/query/surface_query.h"

namespace partscope {

/// One of the parts that a clearance is between.
struct ClearedPart {
    ClearedPart(const PlacedBody& part, const Progress& progress);

    [[nodiscard]] bool isClosed() const { return body.solidity.volume.has_value(); }
    /// Negative only in the material of a closed part.
    [[nodiscard]] SignedFoot footOf(const glm::dvec3& point) const;
    /// How far the true surface may be from a foot: not zero on or beside a face that is known only by its triangles.
    [[nodiscard]] double doubtAt(const SignedFoot& foot) const;

    const Body& body;
    double rounding;
    SurfaceQuery query;
    bool isStretched;
    /// That of faces that are known only by their triangles, if there are any.
    double doubt = 0;
    /// How far the triangles stray from the surface, at most.
    double sag = 0;
};

/// Between two parts. None if they are further apart than `limit`.
std::optional<Clearance> pairClearance(const ClearedPart& first, const ClearedPart& second, double limit,
                                       const Progress& progress);

/// Quicker than `pairClearance`, as it neither measures how deep nor looks for what only grazes.
bool interfere(const ClearedPart& first, const ClearedPart& second, const Progress& progress);

} // namespace partscope
