#pragma once

#include "compare/deviation/table.h"
#include "compare/nominal.h"
#include "compare/scan.h"

namespace partscope {

/// Which of a scan's points take part.
struct DeviationLimits {
    /// In the world, after alignment.
    std::optional<Box> crop;
    /// Points further than this from the nominal are left out. `Alignment::suggestedLimit` leaves out a fixture.
    /// A table that they form is left out right up to the part.
    std::optional<double> distance;

    [[nodiscard]] bool crops(const glm::dvec3& point) const { return crop && !crop->contains({point, point}); }

    bool operator==(const DeviationLimits&) const = default;
};

/// How far each point of a scan lies from a nominal. The lists follow the scan's order.
struct Deviation {
    static constexpr double normalSteps = 32767;

    /// Positive outside; NaN for a point that was left out. A repeated vertex has its distance too.
    std::vector<float> distances;
    /// Where each point's foot is. It means nothing for a point that was left out.
    std::vector<NominalTriangle> nearest;
    /// The outward normal at each foot, in units of `1 / normalSteps`.
    std::vector<glm::vec<3, std::int16_t>> normals;
    /// Whether a point counts in figures: it is neither left out nor a repeat.
    std::vector<bool> counted;

    DeviationLimits limits;
    /// How many points each limit left out. One outside the crop box is not tried against the distance.
    std::size_t cropped = 0;
    std::size_t tooFar = 0;
    /// Its points are among `tooFar`, however near they are.
    std::optional<ScannedTable> table;

    [[nodiscard]] glm::vec3 normalAt(std::size_t index) const { return glm::dvec3(normals[index]) / normalSteps; }
};

/// The nominal must not be empty. Align first with `Scan::moved`.
Deviation deviationOf(const Nominal& nominal, const Scan& scan, const DeviationLimits& limits = {},
                      const Progress& progress = {});

/// The points that the distance limit left out, in the world.
std::vector<glm::dvec3> pointsTooFar(const Scan& scan, const Deviation& deviation);

} // namespace partscope
