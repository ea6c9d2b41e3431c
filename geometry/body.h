#pragma once

#include "geometry/lazy.h"
#include "geometry/lod/detail.h"
#include "geometry/query/bvh.h"
#include "geometry/solidity.h"

namespace partscope {

/// How much is prepared at once: figures only, the true surface to draw as well, or its LODs too.
enum class Purpose { Measuring, Drawing, Navigating };

/// A mesh with all that is worked out from it once. It never changes, so instances and threads share it freely.
struct Body {
    Mesh mesh;
    /// Tight, in the part's frame. Like the area, it is exact for CAD.
    Box bounds;
    double area = 0;
    Solidity solidity;
    /// These two are empty for `Purpose::Measuring`.
    Bvh index;
    Detail detail;

    // What follows is made when it is first asked for, from any thread, and then kept. Opening a model asks for none.
    [[nodiscard]] const Topology& topology(const Progress& progress = {}) const;
    /// `Topology::across` for each side of each triangle.
    [[nodiscard]] const std::vector<Triangle>& neighbours(const Progress& progress = {}) const;
    /// For a few queries. It is `index`, if there is one.
    [[nodiscard]] const Bvh& coarseBvh(const Progress& progress = {}) const;
    /// For a query at every triangle.
    [[nodiscard]] const Bvh& fineBvh(const Progress& progress = {}) const;

    /// What figures are taken from: the union of shells that overlap, and else this body itself.
    [[nodiscard]] const Body& material(const Progress& progress = {}) const;

    class Kept {
        friend Body;
        Lazy<Topology> topology_;
        Lazy<std::vector<Triangle>> neighbours_;
        Lazy<Bvh> coarseBvh_;
        Lazy<Bvh> fineBvh_;
        Lazy<std::shared_ptr<const Body>> united_;
    } kept;
};

Body prepareBody(Mesh mesh, Purpose purpose, const Progress& progress = {});

/// A stand-in for `mesh` that can be drawn and picked at once. Only its bounds are true.
Body previewBody(const Mesh& mesh, int cells, const Progress& progress = {});

/// That of its mesh, without going through the vertices.
double roundingOf(const Body& body);

/// Whether a closed part's triangles face inward.
bool isInsideOut(const Body& body);

} // namespace partscope
