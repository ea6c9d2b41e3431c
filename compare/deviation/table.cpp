#include "compare/deviation/table.h"

#include "compare/align/motion.h"
#include "geometry/sampling.h"
#include "geometry/vectors.h"

namespace partscope {
namespace {

/// Of the nominal's size: a burr or a fin sticks out less than a table does.
constexpr double tableOverhang = 1.0 / 30;
/// Of the table's points: fewer beyond the outline may be strays.
constexpr double leastShareBeyond = 1.0 / 20;
/// Of 26°: a face that looks down more squarely than this may be the one that the part stands on.
constexpr double undersideCosine = 0.9;
/// In standard deviations: not one of a million points of a table lies further from it.
constexpr double tableSpreads = 6;
/// Of the distance limit: a part that came out short lets the nominal sink this far into the table.
constexpr double deepestInTable = 0.25;

double spreadAbout(const Plane& plane, PointSpan points) {
    std::vector<double> heights;
    heights.reserve(points.size());
    for (const glm::dvec3& point : points) {
        heights.push_back(plane.heightOf(point));
    }
    return robustSpread(std::move(heights));
}

/// The plane with the least median distance (Rousseeuw), of some through three points.
std::optional<Plane> planeOfMost(PointSpan points) {
    Rng rng(1);
    const auto any = [&] { return points[rng.below(points.size())]; };
    std::optional<Plane> best;
    double least = INFINITY;
    for (int attempt = 0; attempt < 100; ++attempt) {
        const Corners at{any(), any(), any()};
        const glm::dvec3 across = crossOfSides(at);
        if (std::isnormal(glm::length(across))) {
            const Plane plane{at[0], glm::normalize(across)};
            if (const double spread = spreadAbout(plane, points); spread < least) {
                least = spread;
                best = plane;
            }
        }
    }
    return best;
}

/// Whether some of the points lie well outside the nominal's outline, which the cap on a filled pocket does not.
bool reachesBeyond(PointSpan points, const Plane& plane, const Nominal& nominal) {
    const glm::dmat3 frame = frameAbout(plane.normal);
    const double margin = tableOverhang * nominal.bounds().diagonal();
    for (int degrees = 0; degrees < 360; degrees += 30) {
        const double angle = glm::radians(1.0 * degrees);
        const glm::dvec3 outward = frame * glm::dvec3(std::cos(angle), std::sin(angle), 0);
        const auto along = [&](const glm::dvec3& point) { return glm::dot(point, outward); };
        const double edge = along(std::ranges::max(nominal.facets().vertices(), {}, along)) + margin;
        const auto beyond = std::ranges::count_if(
            points, [&](double at) { return at > edge; }, along);
        if (static_cast<double>(beyond) > leastShareBeyond * static_cast<double>(points.size())) {
            return true;
        }
    }
    return false;
}

} // namespace

bool ScannedTable::claims(const glm::dvec3& point, const NominalPoint& foot) const {

    const bool underside = glm::dot(foot.normal, plane.normal) < -undersideCosine &&
                           plane.heightOf(foot.point) <= std::max(base, 0.0) + noise / 2;
    return holds(point) && !underside && std::abs(plane.heightOf(point)) < foot.distance;
}

std::optional<ScannedTable> tableAmong(const std::vector<glm::dvec3>& beyond, const Nominal& nominal, double limit) {
    // Fewer may lie in a plane by chance.
    constexpr std::size_t fewestPoints = 30;
    std::vector<glm::dvec3> points = evenSampleOf(beyond, 2000);
    const std::optional<Plane> rough = points.size() < fewestPoints ? std::nullopt : planeOfMost(points);
    if (!rough) {
        return std::nullopt;
    }
    const double size = nominal.bounds().diagonal();
    ScannedTable table{*rough};
    const auto findNoise = [&] {
        table.noise = std::max(tableSpreads * spreadAbout(table.plane, points), 1e-5 * size);
    };
    for (int round = 0; round < 2; ++round) {
        findNoise();
        std::erase_if(points, [&](const glm::dvec3& point) { return !table.holds(point); });
        table.plane = {meanOf(points), spreadOf(points).axes[0]};
    }
    findNoise();

    const auto heightOf = [&](const glm::dvec3& point) { return table.plane.heightOf(point); };
    const auto [low, high] = std::ranges::minmax(nominal.facets().vertices(), {}, heightOf);
    if (heightOf(low) + heightOf(high) < 0) {
        table.plane.normal = -table.plane.normal;
    }
    table.base = std::min(heightOf(low), heightOf(high));
    const bool bearsIt = table.base >= -table.noise - deepestInTable * limit && table.base <= limit;
    return table.noise <= limit && bearsIt && reachesBeyond(points, table.plane, nominal) ? std::optional(table)
                                                                                          : std::nullopt;
}

} // namespace partscope
