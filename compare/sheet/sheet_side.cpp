#include "compare/sheet/sheet_side.h"

#include "compare/align/icp.h"
#include "compare/align/motion.h"
#include "compare/align/trimmed_centroid.h"
#include "compare/sheet/facing.h"
#include "compare/sheet/thin_wall.h"
#include "geometry/query/near_points.h"
#include "geometry/sampling.h"
#include "geometry/vectors.h"

#include <numeric>

namespace partscope {
namespace {

/// Points of a scan where it lay, each with the way that it is taken to face.
struct FacedPoints {
    std::vector<glm::dvec3> points;
    std::vector<glm::dvec3> facings;

    /// Whether neighbours face the same way, as they do not if a program has guessed each normal's sign.
    [[nodiscard]] bool areConsistent() const {
        const NearPoints near(points);
        std::size_t alike = 0;
        for (std::size_t i = 0; i < points.size(); ++i) {
            alike += glm::dot(facings[i], facings[near.nearest(points[i], 2).back()]) > 0 ? 1 : 0;
        }
        return 10 * alike > 9 * points.size();
    }

    [[nodiscard]] Refinement fitted(const glm::dmat4& start, double wall, const Nominal& nominal,
                                    const Progress& progress) const {
        const FootFinder find = [&](const glm::dvec3& point, double reach, std::size_t number) {
            std::optional<NominalPoint> foot = nominal.closestTo(point, reach);
            if (foot && glm::dot(foot->normal, glm::dmat3(start) * facings[number]) < -0.5) {
                foot = acrossTheWall(nominal, *foot);
            }
            return foot;
        };
        return icp({start, 4 * wall}, points, find, 40, progress);
    }
};

} // namespace

Alignment onItsOwnSkin(Alignment fit, const Nominal& nominal, const Scan& scan, const Cleaning& cleaning,
                       const Progress& progress) {
    if (fit.failure || !cleaning.facing) {
        return fit;
    }
    std::vector<std::uint32_t> numbers(scan.size());
    std::iota(numbers.begin(), numbers.end(), 0U);
    numbers = evenSampleOf(numbers, 20'000);
    FacedPoints faced;
    std::ranges::transform(numbers, std::back_inserter(faced.points), [&](std::uint32_t i) { return scan.pointAt(i); });
    std::vector<NominalPoint> feet;
    for (const auto& foot : feetOf(faced.points, fit.transform, feetOn(nominal), INFINITY, progress.silent())) {
        feet.push_back(*foot);
    }
    const std::vector<NominalPoint> some = evenSampleOf(feet, 4000);
    if (!seesOneSkin(nominal, some)) {
        return fit;
    }
    std::vector<double> walls;
    for (const NominalPoint& foot : some) {
        if (const auto behind = otherSkinOf(nominal, foot.point, foot.normal)) {
            walls.push_back(behind->distance);
        }
    }
    const double wall = medianOf(walls);
    const auto movedTo = [&](const Refinement& refined) {
        const Alignment figures = judged(refined.pose, faced.points, nominal, progress.silent());
        // The mirror image was held against the pose on the wrong skin.
        fit.mirrored &= *figures.overlap < *fit.overlap + 0.01;
        fit.transform = refined.pose;
        fit.residual = figures.residual;
        fit.overlap = figures.overlap;
        fit.poor = figures.poor || fit.mirrored;
        return fit;
    };
    if (const std::vector<glm::vec3> facings = facingsOf(scan); !facings.empty()) {
        std::ranges::transform(numbers, std::back_inserter(faced.facings),
                               [&](std::uint32_t i) { return glm::dvec3(facings[i]); });
        if (faced.areConsistent()) {
            return movedTo(faced.fitted(fit.transform, wall, nominal, progress));
        }
    }
    // Without normals, the scan is tried on the skin that it lies on, and on the other.
    glm::dvec3 outward(0);
    std::ranges::for_each(feet, [&](const NominalPoint& foot) { outward += foot.normal; });
    const glm::dmat3 back = glm::transpose(glm::dmat3(fit.transform));
    std::array<Refinement, 2> sides;
    for (const std::size_t side : {0, 1}) {
        faced.facings.clear();
        for (const NominalPoint& foot : feet) {
            const bool crosses = glm::dot(foot.normal, directionOf(outward)) < -0.5;
            faced.facings.push_back(back * (crosses == (side == 0) ? -foot.normal : foot.normal));
        }
        sides[side] = faced.fitted(fit.transform, wall, nominal, progress.share(side, 2));
    }
    if (cleaning.scannedFrom) {
        return movedTo(sides[glm::dot(outward, *cleaning.scannedFrom) >= 0 ? 0 : 1]);
    }
    // On a bend, the two skins differ in radius by the wall. On flat sheet they do not differ at all.
    std::array<double, 2> misfits{};
    std::array<double, 2> travels{};
    for (const std::size_t side : {0, 1}) {
        for (const auto& foot : feetOf(faced.points, sides[side].pose, feetOn(nominal), INFINITY, progress.silent())) {
            misfits[side] += std::min(std::abs(foot->distance), wall / 2) / static_cast<double>(feet.size());
        }
        travels[side] = distanceBetween(sides[side].pose, glm::dmat4(1), trimmedCentroidOf(faced.points));
    }
    const bool fitsTell = std::abs(misfits[0] - misfits[1]) > 0.3 * std::min(misfits[0], misfits[1]) + wall / 200;
    const std::array<double, 2>& evidence = fitsTell ? misfits : travels;
    const std::size_t side = evidence[1] < evidence[0] ? 1 : 0;
    fit.sideInDoubt = !fitsTell && travels[side] > wall / 4;
    return movedTo(sides[side]);
}

} // namespace partscope
