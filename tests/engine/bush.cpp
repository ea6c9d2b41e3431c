#include "tests/engine/bush.h"

#include "tests/support/cad_shapes.h"

#include <numbers>

namespace partscope::test {

namespace bush {
namespace {

using std::numbers::pi;

const std::vector<glm::dvec2> outline{{6, 0}, {12, 0}, {12, 20}, {16, 20}, {16, 32}, {6, 32}};

struct Scanner {
    const Fault& fault;
    Source source;
    Random& random;

    /// `along` runs from 0 to 1 over the face's outline.
    [[nodiscard]] glm::dvec3 pointOn(Face face, double along, double angle) const {
        const glm::dvec2 from = outline[face];
        const glm::dvec2 step = outline[(face + 1) % outline.size()] - from;
        const auto turned = [&](const glm::dvec2& at) {
            return glm::dvec3(at.x * std::cos(angle), at.x * std::sin(angle), at.y);
        };
        const glm::dvec3 place = turned(from + along * step);
        double height = fault(face, place) + (source == Source::Sparse ? 0.001 : 0.01) * random.normal();
        if (source != Source::Sparse) {
            constexpr double edgeRadius = 0.3;
            const double intoEdge = std::max(0.0, edgeRadius - std::min(along, 1 - along) * glm::length(step));
            height += std::sqrt(edgeRadius * edgeRadius - intoEdge * intoEdge) - edgeRadius;
            height += random.below(2000) == 0 ? random.between(0.2, 1) * (2 * random.below(2) - 1) : 0;
        }
        return place + height * turned(glm::normalize(glm::dvec2(step.y, -step.x)));
    }

    void addRings(Mesh& scan, Face face, std::uint32_t rings, std::uint32_t around, double margin) const {
        const auto first = static_cast<std::uint32_t>(scan.positions.size());
        const double start = random.between(0, 2 * pi);
        const auto vertex = [&](std::uint32_t ring, std::uint32_t i) { return first + ring * around + i % around; };
        for (std::uint32_t ring = 0; ring < rings; ++ring) {
            for (std::uint32_t i = 0; i < around; ++i) {
                scan.positions.emplace_back(
                    pointOn(face, std::lerp(margin, 1 - margin, ring / (rings - 1.0)), start + 2 * pi * i / around));
                if (source == Source::Mesh && ring > 0) {
                    scan.triangles.push_back({vertex(ring - 1, i), vertex(ring - 1, i + 1), vertex(ring, i + 1)});
                    scan.triangles.push_back({vertex(ring - 1, i), vertex(ring, i + 1), vertex(ring, i)});
                }
            }
        }
    }
};

} // namespace

Trial trialOn(bool cad) {
    Trial trial(cad ? turnedCad(outline, 72).mesh : soupOf(turned(outline, 48)));
    for (int face = 0; const char* name : {"foot", "journal", "shoulder", "barrel", "head", "bore"}) {
        const glm::dvec2 middle = (outline[face] + outline[(face + 1) % outline.size()]) / 2.0;
        trial.name(name, {{middle.x, 0.1, middle.y}});
        ++face;
    }
    trial.name("height", {{9, 0.1, 0}, {9, 0.1, 32}}, PlanFeature::Form::Between);
    trial.document.plan->datums = {{"A", "journal"}, {"B", "shoulder"}, {"F", "foot"}, {"H", "height"}, {"J", "bore"}};
    trial.document.plan->checks.clear();
    return trial;
}

Mesh scanOf(const Fault& fault, Source source, Random& random) {
    constexpr double spacing = 0.35;
    const Scanner scanner{fault, source, random};
    Mesh scan;
    for (const Face face : {Foot, Journal, Shoulder, Barrel, Head, Bore}) {
        const glm::dvec2 from = outline[face];
        const glm::dvec2 to = outline[(face + 1) % outline.size()];
        const auto rings = static_cast<std::uint32_t>(glm::distance(from, to) / spacing);
        const auto around = static_cast<std::uint32_t>(pi * (from.x + to.x) / spacing);
        if (source == Source::Cloud) {
            for (std::uint32_t i = 0; i < rings * around; ++i) {
                scan.positions.emplace_back(scanner.pointOn(face, random.between(0, 1), random.between(0, 2 * pi)));
            }
        } else if (source == Source::Mesh) {
            scanner.addRings(scan, face, rings, around, 0.002);
        } else {
            scanner.addRings(scan, face, 5, 24, 0.06);
        }
    }
    const glm::dmat4 pose = matrixOf({random.within(0.03), random.within(0.05)}, {0, 0, 16});
    std::ranges::for_each(scan.positions, [&](glm::vec3& point) { point = pose * glm::dvec4(point, 1); });
    return scan;
}

} // namespace bush

} // namespace partscope::test
