#include "io/import/cad/pmi/callouts.h"

#include "geometry/vectors.h"
#include "io/common/messages.h"
#include "io/import/cad/step/tessellated.h"

#include <algorithm>
#include <bit>
#include <numbers>

namespace partscope::cad {
namespace {

using Polyline = std::vector<glm::dvec3>;

/// The outlines of flat triangles. Filled as one, they show no seams.
std::vector<Polyline> outlinesOf(const Mesh& mesh) {
    using Place = std::array<float, 3>;
    std::multimap<Place, Place> onward;
    glm::dvec3 normal(0);
    for (const Triangle& triangle : mesh.triangles) {
        auto corners = std::bit_cast<std::array<Place, 3>>(
            std::array{mesh.positions[triangle[0]], mesh.positions[triangle[1]], mesh.positions[triangle[2]]});
        const glm::dvec3 own = crossOfSides(mesh.cornersOf(triangle));
        if (glm::dot(own, normal) < 0) {
            std::swap(corners[1], corners[2]);
        }
        normal += glm::dot(own, normal) < 0 ? -own : own;
        for (std::size_t i = 0; i < 3; ++i) {
            const auto [first, end] = onward.equal_range(corners[(i + 1) % 3]);
            const auto twin = std::find_if(first, end, [&](const auto& side) { return side.second == corners[i]; });
            twin == end ? onward.emplace(corners[i], corners[(i + 1) % 3]) : onward.erase(twin);
        }
    }
    std::vector<Polyline> outlines;
    while (!onward.empty()) {
        Polyline& outline = outlines.emplace_back();
        for (auto side = onward.begin(); side != onward.end();) {
            const Place to = side->second;
            outline.push_back(mesh.origin + glm::dvec3(to[0], to[1], to[2]));
            onward.erase(side);
            side = onward.find(to);
        }
    }
    return outlines;
}

class Draughtsman {
public:
    Draughtsman(const StepText& text, std::int64_t& budget) : text_(text), budget_(budget) {}

    void draw(int id, const glm::dmat4& outer, int depth) {
        constexpr int deepest = 12;
        spend(1);
        if (depth > deepest) {
            throw problems::containsItself();
        }
        const StepEntity& entity = text_[id];
        const std::string_view type = entity.type();
        const auto drawAll = [&](const StepValue& items, const glm::dmat4& frame) {
            for (const int item : items.ids()) {
                draw(item, frame, depth + 1);
            }
        };
        if (entity.is("TESSELLATED_GEOMETRIC_SET")) {
            const bool isMoved = entity.is("REPOSITIONED_TESSELLATED_ITEM");
            drawAll(entity.own("TESSELLATED_GEOMETRIC_SET", 0, 1),
                    isMoved ? outer * frameOf(text_, text_[entity.own("REPOSITIONED_TESSELLATED_ITEM", 0)]) : outer);
        } else if (type == "TESSELLATED_CURVE_SET") {
            const StepValue& points = text_[entity[1]][2];
            for (const StepValue& strip : entity[2].items) {
                Polyline line;
                for (const StepValue& number : strip.items) {
                    if (number.scalar < 1 || number.scalar > static_cast<double>(points.items.size())) {
                        throw problems::noSuchVertex();
                    }
                    line.push_back(points[static_cast<std::size_t>(number.scalar) - 1].triple());
                }
                add(strokes, line, outer);
            }
        } else if (type.ends_with("TRIANGULATED_SURFACE_SET")) {
            for (const Polyline& outline : outlinesOf(trianglesOf(text_, entity))) {
                add(fills, outline, outer);
            }
        } else if (type == "ANNOTATION_FILL_AREA") {
            for (const int boundary : entity[1].ids()) {
                add(fills, curveOf(text_[boundary]), outer);
            }
        } else if (entity.is("DRAUGHTING_CALLOUT") || type.ends_with("CALLOUT") || type.starts_with("GEOMETRIC_")) {
            drawAll(entity.own("DRAUGHTING_CALLOUT", 0, 1), outer);
        } else if (type == "COMPOSITE_CURVE") {
            for (const int segment : entity[1].ids()) {
                drawAll(text_[segment][2], outer);
            }
        } else if (entity.is("STYLED_ITEM") ||
                   (type.ends_with("_OCCURRENCE") && type.find("PLACEHOLDER") == std::string_view::npos)) {
            drawAll(entity.own("STYLED_ITEM", 1, 1), outer);
        } else {
            add(strokes, curveOf(entity), outer);
        }
    }

    std::vector<Polyline> strokes;
    std::vector<Polyline> fills;

private:
    void spend(std::int64_t steps) {
        budget_ -= std::min(steps, budget_);
        if (budget_ == 0) {
            throw problems::damaged();
        }
    }

    void add(std::vector<Polyline>& lines, Polyline line, const glm::dmat4& frame) {
        spend(std::ssize(line));
        for (glm::dvec3& point : line) {
            point = movedBy(frame, point);
        }
        if (line.size() > 1) {
            lines.push_back(std::move(line));
        }
    }

    /// Empty for what is no polyline, line or arc.
    [[nodiscard]] Polyline curveOf(const StepEntity& curve) const {
        Polyline line;
        for (const int point : curve.is("POLYLINE") ? curve[1].ids() : std::vector<int>()) {
            line.push_back(text_[point][1].triple());
        }
        const bool isTrimmed = curve.is("TRIMMED_CURVE");
        const StepEntity& basis = isTrimmed ? text_[curve[1]] : curve;
        // An end is a point, a parameter or both.
        const auto pointAt = [&](std::size_t end) -> const StepEntity& {
            return text_.firstBelow(curve[end], "CARTESIAN_POINT", 1);
        };
        if (isTrimmed && basis.is("LINE")) {
            const StepEntity& step = text_[basis[2]];
            for (const std::size_t end : {2, 3}) {
                line.push_back(pointAt(end).id != 0
                                   ? pointAt(end)[1].triple()
                                   : text_[basis[1]][1].triple() + curve[end][0].number().value_or(0) * step[2].scalar *
                                                                       directionOf(text_[step[1]][1].triple()));
            }
        } else if (basis.is("CIRCLE")) {
            constexpr double turn = 2 * std::numbers::pi;
            const glm::dmat4 frame = frameOf(text_, text_[basis[1]]);
            const bool inDegrees = std::max(curve[2][0].number(), curve[3][0].number()) > turn + 1e-3;
            const auto angleAt = [&](std::size_t end) {
                const glm::dvec3 local = movedBy(glm::inverse(frame), pointAt(end)[1].triple());
                return pointAt(end).id != 0 ? std::atan2(local.y, local.x)
                                            : curve[end][0].number().value_or(0) * (inDegrees ? turn / 360 : 1);
            };
            const double sense = curve[4].word == "F" ? -1 : 1;
            const double start = isTrimmed ? angleAt(2) : 0;
            const double rest = isTrimmed ? std::fmod(sense * (angleAt(3) - start) + 4 * turn, turn) : 0;
            const double sweep = rest > 1e-9 ? rest : turn;
            const int steps = 2 + static_cast<int>(8 * sweep);
            for (int i = 0; i <= steps; ++i) {
                const double angle = start + sense * sweep * i / steps;
                line.push_back(movedBy(frame, basis[2].scalar * glm::dvec3(std::cos(angle), std::sin(angle), 0)));
            }
        }
        return line;
    }

    const StepText& text_;
    std::int64_t& budget_;
};

} // namespace

Callout calloutOf(const StepText& text, int id, double millimetres, std::int64_t& budget) {
    Draughtsman draughtsman(text, budget);
    draughtsman.draw(id, glm::dmat4(glm::dmat3(millimetres)), 0);
    Callout callout;
    for (const auto& [lines, ends] :
         {std::pair(&draughtsman.strokes, &callout.strokeEnds), {&draughtsman.fills, &callout.fillEnds}}) {
        for (const Polyline& line : *lines) {
            callout.points.insert(callout.points.end(), line.begin(), line.end());
            ends->push_back(static_cast<std::uint32_t>(callout.points.size()));
        }
    }
    if (!std::ranges::all_of(callout.points, [](const glm::dvec3& point) { return glm::length(point) < 1e12; })) {
        throw problems::damaged();
    }
    return callout;
}

} // namespace partscope::cad
