#pragma once

#include "compare/nominal.h"
#include "compare/scan.h"
#include "features/fit/fit.h"
#include "geometry/query/surface_sample.h"
#include "tests/support/shapes.h"

/// Scans whose true pose and faults are known.
namespace partscope::test {

/// A mesh as a nominal.
struct MadeNominal {
    explicit MadeNominal(Mesh mesh, const glm::dmat4& transform = glm::dmat4(1));

    std::unique_ptr<const Body> body;
    Nominal nominal;
};

/// Points, after `pose`, as a scan.
struct Cloud {
    explicit Cloud(PointSpan points, const glm::dmat4& pose = glm::dmat4(1));

    std::unique_ptr<const Body> body;
    Scan scan;
};

/// Strewn at random, by none of the product's samplers or searches. On the exact surfaces, where there are any.
std::vector<SurfaceSample> samplesOn(std::span<const PlacedBody> parts, std::size_t count);
std::vector<SurfaceSample> samplesOn(const Nominal& nominal, std::size_t count);
/// The half that lies furthest towards `side`.
std::vector<SurfaceSample> halfOf(std::vector<SurfaceSample> samples, const glm::dvec3& side);
/// With normal noise of this standard deviation along each axis.
std::vector<glm::dvec3> noisy(std::span<const SurfaceSample> samples, double noise, Random& random);
/// A tenth of the result is a table that the whole surface stands on, with `up` away from it.
std::vector<glm::dvec3> withTable(std::vector<glm::dvec3> points, std::span<const SurfaceSample> whole,
                                  const glm::dvec3& up, Random& random);

glm::dvec3 directionFrom(Random& random);
/// Any rotation is as likely as any other.
glm::dmat4 poseFrom(Random& random, double reach);
double largestMove(const glm::dmat4& transform, PointSpan points);

} // namespace partscope::test
