#include "widgets/tools/flaw_marks.h"

#include <glm/gtx/matrix_operation.hpp>

namespace partscope {
namespace {

void drawFlaw(OverlayPainter& pad, const FlawPlace& place, bool current, const DisplayedScene& displayed,
              std::size_t& budget) {
    const auto [instance, flaw] = place;
    const Mesh& mesh = instance->body->mesh;
    const glm::dvec3 shift = displayed.shiftOf(instance->part);
    const auto shown = [&, part = instance->placed()](std::uint32_t vertex) {
        return part.inWorld(mesh.positions[vertex]) + shift;
    };
    const QColor colour =
        flaw->kind == Flaw::Kind::Shell ? ink::picked : toQColor(flawColours[static_cast<int>(flaw->kind)]);
    const Box box = flaw->bounds.transformed(instance->transform);
    std::vector<glm::dvec3> lines;
    for (std::size_t i = 0; i < std::min(flaw->edges.size(), budget); ++i) {
        lines.insert(lines.end(), {shown(flaw->edges[i][0]), shown(flaw->edges[i][1])});
    }
    if (flaw->kind == Flaw::Kind::Shell || (current && flaw->triangles.size() > 200)) {
        lines = boxLines(box.centre() + shift, glm::diagonal3x3(box.size() / 2.0));
    } else if (flaw->edges.empty() && flaw->triangles.size() <= (current ? 200 : 8)) {
        for (const std::uint32_t triangle : flaw->triangles) {
            const auto [a, b, c] = mesh.triangles[triangle];
            lines.insert(lines.end(), {shown(a), shown(b), shown(b), shown(c), shown(c), shown(a)});
        }
    }
    budget -= std::min(budget, lines.size() / 2 + 4);
    pad.boldLines(lines, colour, current ? 3 : 1.6, displayed.scene()->document().sections);
    // One that is too small to see gets a spot.
    const auto low = pad.at(box.min + shift);
    const auto high = pad.at(box.max + shift);
    if (low && high && QLineF(*low, *high).length() < 6) {
        pad.dot(box.centre() + shift, colour, current ? 6 : 3.5);
    }
}

} // namespace

void drawFlaws(OverlayPainter& pad, const FlawSurvey& survey, const FlawPlace* current,
               const DisplayedScene& displayed) {
    for (const auto& places : std::span(survey.places).first(static_cast<int>(Flaw::Kind::Shell))) {
        // In lines. Defects past it are still coloured and can be stepped to.
        std::size_t budget = 1200;
        for (auto place = places.begin(); place != places.end() && budget > 0; ++place) {
            if (&*place != current) {
                drawFlaw(pad, *place, false, displayed, budget);
            }
        }
    }
    if (std::size_t budget = 6000; current) {
        drawFlaw(pad, *current, true, displayed, budget);
    }
}

} // namespace partscope
