#pragma once

#include "scene/reading.h"
#include "scene/scene.h"

#include <QCoreApplication>

namespace partscope {

/// Where one ray from the eye met a part.
struct Aim {
    const Instance* instance = nullptr;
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
    PartRef part;
    PartAnchor anchor;
    Feature feature;
    /// For highlighting a face: its rim, as pairs of points.
    std::vector<glm::dvec3> rim;
};

/// A face with what it is made of, in the world.
struct PartFace {
    Feature feature;
    /// Of its part; sorted, and never empty.
    std::vector<std::uint32_t> triangles;
    /// Pairs of points.
    std::vector<glm::dvec3> rim;
};

/// Finds features and answers dimensions. It remembers what it has worked out about each part, so asking again is
/// quick. Any thread may use it, one at a time.
class Measurer {
    Q_DECLARE_TR_FUNCTIONS(Measurer)

public:
    Measurer();
    ~Measurer();

    std::optional<Candidate> candidateAt(const Scene& scene, const Aim& aim, const Progress& progress = {});

    /// The shape that fits what the dabs, given in the world, cover of a part.
    std::optional<Candidate> candidateUnder(const Scene& scene, const Instance& instance, std::span<const Dab> dabs,
                                            const Progress& progress = {});

    /// An anchor for a note: the aim's point itself.
    static PartAnchor spotAt(const Scene& scene, const Aim& aim);

    Reading read(const Scene& scene, const QList<PartAnchor>& anchors, const Progress& progress = {});

    /// None unless the anchor's feature is a face with triangles.
    std::optional<PartFace> faceOf(const Scene& scene, const PartAnchor& anchor, const Progress& progress = {});

    /// The faces that meet in a corner, or in an edge of which these are some points. Their facets pass within `reach`
    /// of the first, or as near as a fine mesh does.
    std::vector<PartFace> facesThrough(const Scene& scene, const Instance& instance, std::span<const glm::dvec3> points,
                                       double reach, const Progress& progress = {});

private:
    struct Memory;
    std::unique_ptr<Memory> memory_;
};

/// At the visible place that is nearest to `point`, with a reach of 0.07% of its part's size.
Aim aimNear(const Scene& scene, const glm::dvec3& point);

/// Null if the part is missing or deleted.
const Instance* instanceOf(const Scene& scene, const PartAnchor& anchor);

} // namespace partscope
