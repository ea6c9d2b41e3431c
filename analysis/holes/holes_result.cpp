#include "analysis/holes/holes_result.h"

#include "geometry/extent.h"

#include "geometry/vectors.h"
#include <algorithm>

namespace partscope {

namespace {

/// Of a CAD part: the slender hollow cones that go all the way round, in one face or in several.
std::size_t taperedHolesIn(const Mesh& mesh) {
    struct Taper {
        glm::dvec3 apex;
        glm::dvec3 sideways{0};
        double area = 0;
    };
    std::vector<Taper> tapers;
    for (const CadFace& face : mesh.cad ? std::span(mesh.cad->faces) : std::span<const CadFace>()) {
        if (face.kind == CadFace::Kind::Cone && face.concave && face.halfAngle < glm::radians(12.0)) {
            const auto known = std::ranges::find_if(
                tapers, [&](const Taper& each) { return glm::distance(each.apex, face.point) < 0.01; });
            Taper& taper = known == tapers.end() ? tapers.emplace_back(Taper{face.point}) : *known;
            for (const Triangle& triangle : std::span(mesh.triangles).subspan(face.firstTriangle, face.triangleCount)) {
                const glm::dvec3 sideways =
                    squareTo(face.direction, glm::dvec3(crossOfSides(mesh.cornersOf(triangle))));
                taper.sideways += sideways;
                taper.area += glm::length(sideways);
            }
        }
    }
    return std::ranges::count_if(tapers,
                                 [](const Taper& taper) { return glm::length(taper.sideways) < 0.3 * taper.area; });
}

} // namespace

HolesResult analyseHoles(const Surfaces& surfaces, std::span<const AnnotatedThread> threads, const Progress& progress) {
    const std::vector<PlacedBody>& parts = surfaces.parts;
    HolesResult result{holesOf(parts, progress.step(0, 0.6)), surfaces.warnings};
    result.machining = machiningOf(parts, result.holes, progress.step(0.6, 1));
    for (Hole& hole : result.holes) {
        hole.part = surfaces.numbers[hole.part];
        const auto isOnItsWall = [&](const glm::dvec3& place) {
            return hole.holds(place, 0.01 * hole.diameter) &&
                   glm::length(squareTo(hole.direction, place - hole.centre)) > 0.45 * hole.diameter &&
                   std::abs(glm::dot(place - hole.centre, hole.direction)) < hole.depth / 2;
        };
        for (const AnnotatedThread& thread : threads) {
            hole.thread = std::ranges::any_of(thread.places, isOnItsWall) ? thread.name : hole.thread;
        }
    }
    result.callouts = calloutsOf(result.holes);
    std::size_t tapered = 0;
    for (const PlacedBody& part : parts) {
        tapered += taperedHolesIn(part.body->mesh);
    }
    if (tapered > 0) {
        result.warnings.push_back(Diagnostic("tapered_holes", "Tapered holes, which are not listed: %1").with(tapered));
    }
    if (std::ranges::any_of(parts, [](const PlacedBody& part) { return !uniformScale(glm::dmat3(part.transform)); })) {
        result.warnings.push_back(Diagnostic("stretched_left_out", "Parts that are stretched unevenly were left out."));
    }
    if (std::ranges::any_of(parts, [](const PlacedBody& part) { return !part.body->solidity.volume; })) {
        result.warnings.push_back(
            Diagnostic("holes_may_be_missed", "The surface does not enclose a solid, so holes may be missed."));
    }
    return result;
}

} // namespace partscope
