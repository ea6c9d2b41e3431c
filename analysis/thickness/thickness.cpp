#include "analysis/thickness/thickness.h"

#include "analysis/thickness/wall_gauge.h"
#include "geometry/parallel.h"

#include <map>
#include <numeric>

namespace partscope {
namespace {

constexpr double samplesWanted = 150'000;
/// Not quite, so that no point lies exactly above an edge of a regular shape.
constexpr glm::dvec2 cellMiddle(0.500013, 0.499971);

/// A place on a triangle: `along` runs from its sharpest corner to the far side, `across` along that side; both 0 to 1.
struct Spot {
    std::uint32_t triangle = 0;
    glm::dvec2 alongAndAcross{0};
    /// The size of the cell that it stands for.
    glm::dvec2 cell{1};
    double thickness = INFINITY;
};

class Survey {
public:
    Survey(const PlacedBody& part, const Progress& progress)
        : mesh_(part.body->mesh), gauge_(part, part.body->fineBvh(progress)), mayBeBuried_(mayHaveBuriedFaces(mesh_)) {}

    /// With the corner opposite the shortest side first, so that a sliver needs one row of cells.
    [[nodiscard]] Corners cornersOf(std::uint32_t triangle) const {
        Corners corners = mesh_.cornersOf(mesh_.triangles[triangle]);
        const auto opposite = [&](int i) { return glm::distance(corners[(i + 1) % 3], corners[(i + 2) % 3]); };
        std::rotate(corners.begin(), corners.begin() + std::ranges::min({0, 1, 2}, {}, opposite), corners.end());
        return corners;
    }

    /// Only a wall thinner than `ofInterest` is checked for being buried.
    [[nodiscard]] Wall wallAt(const Spot& spot, double ofInterest) const {
        const auto [tip, left, right] = cornersOf(spot.triangle);
        const glm::dvec3 point = glm::mix(tip, glm::mix(left, right, spot.alongAndAcross.y), spot.alongAndAcross.x);
        const Wall wall = gauge_.wallAt(spot.triangle, point);
        const bool buried = mayBeBuried_ && wall.thickness < ofInterest && gauge_.isBuried(spot.triangle, point);
        return buried ? Wall{INFINITY} : wall;
    }

private:
    const Mesh& mesh_;
    WallGauge gauge_;
    bool mayBeBuried_;
};

/// Moves to a thinner neighbour, or looks closer, until the spot has settled.
Spot thinnestNear(const Survey& survey, Spot spot) {
    for (int round = 0; round < 60 && spot.cell.x > 1e-6; ++round) {
        const Spot before = spot;
        for (const glm::dvec2 step : {glm::dvec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
            Spot next = before;
            next.alongAndAcross = glm::clamp(before.alongAndAcross + step * before.cell / 2.0, 1e-4, 1 - 1e-4);
            next.thickness = survey.wallAt(next, spot.thickness).thickness;
            spot = next.thickness < spot.thickness * (1 - 1e-9) ? next : spot;
        }
        spot.cell /= spot.thickness < before.thickness ? 1 : 2;
    }
    return spot;
}

/// The thinnest wall's place is relative to the mesh's origin.
Thickness thicknessOfOne(const PlacedBody& part, double limit, const Progress& progress) {
    const Body& body = *part.body;
    const glm::dmat3 linear(part.transform);
    const Survey survey(part, progress.step(0, 0.1));
    // A wall of exactly the limit is not thin, however its corners were rounded.
    limit -= part.rounding();
    const double spacing = std::sqrt(areaOf(body.mesh, linear) / samplesWanted);
    const std::size_t count = body.mesh.triangles.size();
    const std::size_t blockSize = count / 256 + 1;
    std::vector<Spot> thinnest(count / blockSize + 1);
    std::vector<double> thinAreas(thinnest.size());
    forEachBlock(count, blockSize, progress.step(0.1, 1), [&](std::size_t begin, std::size_t end) {
        Spot& best = thinnest[begin / blockSize];
        for (auto triangle = static_cast<std::uint32_t>(begin); triangle < end; ++triangle) {
            const auto [tip, left, right] = survey.cornersOf(triangle);
            const glm::dvec3 along = linear * (left - tip);
            const glm::dvec3 across = linear * (right - left);
            const double area = glm::length(glm::cross(along, across)) / 2;
            const glm::dvec2 sides(glm::length(along), glm::length(across));
            const glm::ivec2 cells =
                area > 1e-6 * sides.x * sides.x ? glm::min(glm::ceil(sides / spacing), 400.0) : glm::dvec2(0);
            for (int i = 0; i < cells.x * cells.y; ++i) {
                const int row = i / cells.y;
                Spot spot{triangle, (glm::dvec2(row, i % cells.y) + cellMiddle) / glm::dvec2(cells),
                          1.0 / glm::dvec2(cells)};
                spot.thickness = survey.wallAt(spot, std::max(best.thickness, limit)).thickness;
                best = spot.thickness < best.thickness ? spot : best;
                // The rows widen from the tip as the odd numbers do.
                const double cellArea = area * (2 * row + 1) * spot.cell.x * spot.cell.x * spot.cell.y;
                thinAreas[begin / blockSize] += spot.thickness < limit ? cellArea : 0;
            }
        }
        best = std::isfinite(best.thickness) ? thinnestNear(survey, best) : best;
    });
    const Spot best = std::ranges::min(thinnest, {}, &Spot::thickness);
    return {std::isfinite(best.thickness) ? std::optional(survey.wallAt(best, 0)) : std::nullopt,
            std::accumulate(thinAreas.begin(), thinAreas.end(), 0.0), best.thickness < limit};
}

/// Placements that differ only by a turn, and by rounding, have the same.
std::array<float, 7> stretchOf(const glm::dmat3& linear) {
    const glm::dmat3 products = glm::transpose(linear) * linear;
    const double size = products[0][0] + products[1][1] + products[2][2];
    const auto share = [&](int i, int k) { return static_cast<float>(1 + products[i][k] / size); };
    return {static_cast<float>(size), share(0, 0), share(1, 1), share(2, 2), share(0, 1), share(1, 2), share(2, 0)};
}

} // namespace

Thickness thicknessOf(std::span<const PlacedBody> parts, double limit, const Progress& progress) {
    Thickness all;
    std::map<std::pair<const Body*, std::array<float, 7>>, Thickness> known;
    for (std::size_t done = 0; const PlacedBody& part : parts) {
        const auto [found, isNew] = known.try_emplace({part.body, stretchOf(glm::dmat3(part.transform))});
        Thickness& own = found->second;
        if (isNew) {
            own = thicknessOfOne(part, limit, progress.share(done, parts.size()));
        }
        ++done;
        if (const auto& cad = part.body->mesh.cad) {
            all.approximate |= std::ranges::count(cad->faces, CadFace::Kind::Freeform, &CadFace::kind) > 0;
        }
        all.thinArea += own.thinArea;
        all.tooThin |= own.tooThin;
        if (own.thinnest && (!all.thinnest || own.thinnest->thickness < all.thinnest->thickness)) {
            all.thinnest = Wall{own.thinnest->thickness, part.inWorld(own.thinnest->at)};
        }
    }
    return all;
}

} // namespace partscope
