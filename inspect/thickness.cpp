#include "inspect/thickness.h"

#include "geometry/extent.h"
#include "geometry/parallel.h"
#include "geometry/ray_cast.h"
#include "inspect/closest.h"
#include "inspect/exact_surface.h"

#include <glm/ext/matrix_transform.hpp>

#include <map>
#include <numeric>

namespace partscope {
namespace {

/// The cosine of 15°. Faces further from parallel make an edge of the part, not a wall.
constexpr double wallCosine = 0.9659;
constexpr double samplesWanted = 150'000;

/// A place on a triangle: `along` runs from its sharpest corner to the far side, `across` along that side; both 0 to 1.
struct Spot {
    std::uint32_t triangle = 0;
    glm::dvec2 alongAndAcross{0};
    /// The size of the cell that it stands for.
    glm::dvec2 cell{1};
    double thickness = INFINITY;
};

/// Measures in the part's frame, relative to the mesh's origin.
class Gauge {
public:
    Gauge(const Body& body, const Progress& progress)
        : body_(body), mesh_(body.mesh), index_(mesh_, progress, 8), rounding_(roundingOf(mesh_)) {}

    /// With the corner opposite the shortest side first, so that a sliver needs one row of cells.
    [[nodiscard]] Corners cornersOf(std::uint32_t triangle) const {
        Corners corners = mesh_.cornersOf(mesh_.triangles[triangle]);
        const auto opposite = [&](int i) { return glm::distance(corners[(i + 1) % 3], corners[(i + 2) % 3]); };
        std::rotate(corners.begin(), corners.begin() + std::ranges::min({0, 1, 2}, {}, opposite), corners.end());
        return corners;
    }

    /// The wall at a spot; of infinite thickness if there is none.
    [[nodiscard]] Wall wallAt(const Spot& spot) const {
        const auto [tip, left, right] = cornersOf(spot.triangle);
        Ray ray{glm::mix(tip, glm::mix(left, right, spot.alongAndAcross.y), spot.alongAndAcross.x), {}, 4 * rounding_};
        ray.direction = -glm::dvec3(unitNormalOf(spot.triangle));
        if (!body_.solidity.facesOutward && crossings(ray) % 2 == 0) {
            ray.direction = -ray.direction;
        }
        const glm::dvec3 onTriangle = ray.origin;
        if (const CadFace* face = exactFaceOf(mesh_, spot.triangle)) {
            const Offset offset = offsetFrom(*face, mesh_.origin + ray.origin);
            ray.origin -= offset.distance * offset.gradient;
            ray.direction = glm::sign(glm::dot(offset.gradient, ray.direction)) * offset.gradient;
        }
        const auto [t, far] = firstCrossing({onTriangle, ray.direction, ray.from});
        return {std::isfinite(t) ? thicknessTo(far, ray, t + glm::dot(onTriangle - ray.origin, ray.direction)) : t,
                ray.origin};
    }

private:
    [[nodiscard]] glm::dvec3 unitNormalOf(std::uint32_t triangle) const {
        const auto [a, b, c] = mesh_.cornersOf(mesh_.triangles[triangle]);
        return glm::normalize(glm::cross(b - a, c - a));
    }

    [[nodiscard]] int crossings(const Ray& ray) const {
        // Leaning a little keeps the ray off the edges of regular shapes, which would count twice.
        const Ray leaning{ray.origin, ray.direction + glm::dvec3(0.0541, 0.0692, 0.0478), ray.from};
        int count = 0;
        index_.along(leaning, 0, [&](std::span<const std::uint32_t> leaf) {
            for (const std::uint32_t triangle : leaf) {
                count += intersect(leaning, mesh_.cornersOf(mesh_.triangles[triangle])) ? 1 : 0;
            }
        });
        return count;
    }

    /// Where the ray leaves the material: shells that overlap are entered and left on the way.
    [[nodiscard]] std::pair<double, std::uint32_t> firstCrossing(Ray ray) const {
        for (int depth = 1; depth < 64;) {
            const auto hit = firstHit(mesh_, index_, glm::translate(glm::dmat4(1), -mesh_.origin), {ray});
            if (!hit) {
                break;
            }
            const bool leaving =
                !body_.solidity.facesOutward || glm::dot(unitNormalOf(hit->element), ray.direction) > 0;
            depth += leaving ? -1 : 1;
            if (depth == 0) {
                return {hit->t, hit->element};
            }
            ray.from = hit->t + rounding_;
        }
        return {INFINITY, 0};
    }

    [[nodiscard]] double thicknessTo(std::uint32_t triangle, const Ray& ray, double t) const {
        double cosine = glm::dot(unitNormalOf(triangle), ray.direction);
        const CadFace* face = exactFaceOf(mesh_, triangle);
        for (int round = 0; face && round < 4 && std::abs(cosine) > 0.5; ++round) {
            const Offset offset = offsetFrom(*face, mesh_.origin + ray.at(t));
            cosine = glm::dot(offset.gradient, ray.direction);
            t -= offset.distance / cosine;
        }
        return std::abs(cosine) >= wallCosine && t > 0 ? t : INFINITY;
    }

    const Body& body_;
    const Mesh& mesh_;
    SpatialIndex index_;
    double rounding_;
};

/// Moves to a thinner neighbour, or looks closer, until the spot has settled.
Spot settled(const Gauge& gauge, Spot spot) {
    for (int round = 0; round < 60 && spot.cell.x > 1e-6; ++round) {
        const Spot before = spot;
        for (const glm::dvec2 step : {glm::dvec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
            Spot next = before;
            next.alongAndAcross = glm::clamp(before.alongAndAcross + step * before.cell / 2.0, 1e-4, 1 - 1e-4);
            next.thickness = gauge.wallAt(next).thickness;
            spot = next.thickness < spot.thickness * (1 - 1e-9) ? next : spot;
        }
        spot.cell /= spot.thickness < before.thickness ? 1 : 2;
    }
    return spot;
}

Thickness inOwnFrame(const Body& body, double limit, const Progress& progress) {
    const Gauge gauge(body, progress.step(0, 0.1));
    // A wall of exactly the limit is not thin, however its corners were rounded.
    limit -= roundingOf(body.mesh);
    const double spacing = std::sqrt(body.area / samplesWanted);
    const std::size_t count = body.mesh.triangles.size();
    const std::size_t blockSize = count / 256 + 1;
    std::vector<Spot> thinnest(count / blockSize + 1);
    std::vector<double> thinAreas(thinnest.size());
    forEachBlock(count, blockSize, progress.step(0.1, 1), [&](std::size_t begin, std::size_t end) {
        Spot& best = thinnest[begin / blockSize];
        for (auto triangle = static_cast<std::uint32_t>(begin); triangle < end; ++triangle) {
            const auto [tip, left, right] = gauge.cornersOf(triangle);
            const double area = glm::length(glm::cross(left - tip, right - tip)) / 2;
            const glm::dvec2 sides(glm::distance(tip, left), glm::distance(left, right));
            const glm::ivec2 cells =
                area > 1e-6 * sides.x * sides.x ? glm::min(glm::ceil(sides / spacing), 400.0) : glm::dvec2(0);
            for (int i = 0; i < cells.x * cells.y; ++i) {
                const int row = i / cells.y;
                Spot spot{triangle, (glm::dvec2(row, i % cells.y) + 0.5) / glm::dvec2(cells), 1.0 / glm::dvec2(cells)};
                spot.thickness = gauge.wallAt(spot).thickness;
                best = spot.thickness < best.thickness ? spot : best;
                thinAreas[begin / blockSize] +=
                    spot.thickness < limit ? 2 * area * spot.alongAndAcross.x * spot.cell.x * spot.cell.y : 0;
            }
        }
        best = std::isfinite(best.thickness) ? settled(gauge, best) : best;
    });
    const Spot best = std::ranges::min(thinnest, {}, &Spot::thickness);
    return {std::isfinite(best.thickness) ? std::optional(gauge.wallAt(best)) : std::nullopt,
            std::accumulate(thinAreas.begin(), thinAreas.end(), 0.0), best.thickness < limit};
}

/// Adds a result from the part's own frame, in which all lengths are `scale` times smaller.
void add(Thickness& all, const Thickness& own, const PlacedBody& part, double scale) {
    all.thinArea += own.thinArea * scale * scale;
    all.tooThin |= own.tooThin;
    if (own.thinnest && (!all.thinnest || own.thinnest->thickness * scale < all.thinnest->thickness)) {
        all.thinnest = Wall{own.thinnest->thickness * scale, part.inWorld(own.thinnest->at)};
    }
}

} // namespace

Thickness thicknessOf(std::span<const PlacedBody> parts, double limit, const Progress& progress) {
    Thickness all;
    // Instances differ in scale only by rounding, which a float leaves out.
    std::map<std::pair<const Body*, float>, Thickness> known;
    const auto count = static_cast<double>(parts.size());
    double done = 0;
    for (const PlacedBody& part : parts) {
        const Progress step = progress.step(done / count, (done + 1) / count);
        ++done;
        const auto scale = uniformScale(glm::dmat3(part.transform));
        if (const auto& cad = part.body->mesh.cad) {
            all.approximate |= !scale || std::ranges::count(cad->faces, CadFace::Kind::Freeform, &CadFace::kind) > 0;
        }
        if (!scale) {
            const Body body = stretched(part, step.silent());
            add(all, inOwnFrame(body, limit, step), {&body}, 1);
            continue;
        }
        const auto [result, isNew] = known.try_emplace({part.body, static_cast<float>(*scale)});
        if (isNew) {
            result->second = inOwnFrame(*part.body, limit / *scale, step);
        }
        add(all, result->second, part, *scale);
    }
    return all;
}

} // namespace partscope
