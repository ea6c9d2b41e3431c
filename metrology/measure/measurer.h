#pragma once

#include "geometry/progress.h"
#include "metrology/measure/reading.h"

#include <memory>
#include <span>

namespace partscope {

/// Where one ray from the eye met a part.
struct Aim {
    /// The triangle or the cloud's point; unused on a cut.
    std::uint32_t element = 0;
    glm::dvec3 point{0};
    /// Corners and edges this near are taken instead of the face.
    double reach = 0;
    /// Set if the ray met the cap that this plane leaves.
    std::optional<Plane> cut;
};

/// What a click would take.
struct Candidate {
    PartAnchor anchor;
    Feature feature;
    /// For highlighting a face: its rim, as pairs of points.
    std::vector<glm::dvec3> rim;
};

using SharedCandidate = std::shared_ptr<const Candidate>;

/// A face with what it is made of, in the world.
struct PartFace {
    Feature feature;
    /// Of its part; sorted, and never empty.
    std::vector<std::uint32_t> triangles;
    /// Pairs of points.
    std::vector<glm::dvec3> rim;
};

/// Finds features and answers dimensions. It remembers what it has worked out about each body, and keeps it alive.
/// Threads take turns at it.
class Measurer {
public:
    Measurer();
    ~Measurer();

    std::optional<Candidate> candidateAt(const Part& part, const Aim& aim, const Progress& progress = {});

    /// The shape that fits what the dabs, given in the world, cover of a part.
    std::optional<Candidate> candidateUnder(const Part& part, std::span<const Dab> dabs, const Progress& progress = {});

    Reading read(const PartFinder& parts, const std::vector<PartAnchor>& anchors, const Progress& progress = {});

    /// None unless the anchor's feature is a face with triangles.
    std::optional<PartFace> faceOf(const Part& part, const Anchor& anchor, const Progress& progress = {});

    /// The faces that meet in a corner, or in an edge of which these are some points. Their facets pass within `reach`
    /// of the first, or as near as a fine mesh does.
    std::vector<PartFace> facesThrough(const Part& part, std::span<const glm::dvec3> points, double reach,
                                       const Progress& progress = {});

private:
    struct Memory;
    std::unique_ptr<Memory> memory_;
};

/// An anchor for a note: the aim's point itself.
PartAnchor spotOn(const Part& part, const Aim& aim);

} // namespace partscope
