#include "app/inspect_commands.h"

#include "app/output.h"
#include "geometry/extent.h"
#include "inspect/health.h"
#include "inspect/holes.h"
#include "inspect/minimum_zone.h"
#include "inspect/points_to_fit.h"
#include "inspect/thickness.h"
#include "io/export_scene.h"
#include "io/file_error.h"
#include "io/section_file.h"
#include "scene/measurer.h"

#include <QCoreApplication>

#include <map>

namespace partscope {
namespace {

struct Inspect {
    Q_DECLARE_TR_FUNCTIONS(Inspect)
};

enum class Clouds { LeftOut, Wanted };

/// A file's visible parts, and what was said while it was read.
struct Subject {
    explicit Subject(const CommandInput& input, Clouds clouds = Clouds::LeftOut) {
        const OpenedScene opened = openScene(input.file, input.unit, Purpose::Measuring, terminalProgress());
        scene = Scene(opened.project.document, opened.library);
        warnings = warningsOf(opened);
        bool hasCloud = false;
        for (const Instance* instance : scene.visibleInstances()) {
            if (instance->body->mesh.isCloud() && clouds == Clouds::LeftOut) {
                hasCloud = true;
            } else {
                parts.push_back(instance->placed());
            }
        }
        if (parts.empty()) {
            throw FileError(input.file,
                            Inspect::tr("this needs a surface, and there are only points or nothing at all"));
        }
        if (hasCloud) {
            warnings.append(Inspect::tr("Point clouds were left out."));
        }
    }

    Scene scene;
    std::vector<PlacedBody> parts;
    QStringList warnings;
};

QJsonArray toJson(const glm::dvec3& vector) {
    return {vector.x, vector.y, vector.z};
}

std::vector<ResultRow> rowsOf(const Feature& feature, bool json) {
    const QStringList keys{"point", "line", "circle", "plane", "cylinder", "cone", "sphere", "surface"};
    const QStringList names{Inspect::tr("point"),  Inspect::tr("line"),     Inspect::tr("circle"),
                            Inspect::tr("plane"),  Inspect::tr("cylinder"), Inspect::tr("cone"),
                            Inspect::tr("sphere"), Inspect::tr("surface")};
    const auto number = [](const std::optional<double>& value) { return value ? *value : QJsonValue(); };
    const auto vector = [](const std::optional<glm::dvec3>& value) { return value ? toJson(*value) : QJsonValue(); };
    return {{"kind", Inspect::tr("Feature"), (json ? keys : names)[static_cast<int>(feature.kind)]},
            {"center", Inspect::tr("Centre"), vector(feature.centre), "mm"},
            {"direction", Inspect::tr("Direction"), vector(feature.direction)},
            {"diameter", Inspect::tr("Diameter"), number(feature.diameter), "mm"},
            {"length", Inspect::tr("Length"), number(feature.length), "mm"},
            {"area", Inspect::tr("Area"), number(feature.area), "mm²"},
            {"rms", Inspect::tr("RMS distance"), number(feature.rms), "mm"}};
}

QJsonValue count(std::size_t value) {
    return static_cast<qint64>(value);
}

} // namespace

ExitStatus runHealth(const CommandInput& input) {
    const Subject subject(input);
    std::map<const Body*, std::size_t> placements;
    for (const PlacedBody& part : subject.parts) {
        ++placements[part.body];
    }
    std::vector<std::pair<Health, std::size_t>> results;
    results.reserve(placements.size());
    for (const auto& [body, times] : placements) {
        results.emplace_back(healthOf(body->mesh, terminalProgress()), times);
    }
    const auto sum = [&](auto field) {
        std::size_t total = 0;
        for (const auto& [health, times] : results) {
            if constexpr (std::is_same_v<decltype(field), std::size_t Health::*>) {
                total += times * health.*field;
            } else {
                total += times * (health.*field).size();
            }
        }
        return count(total);
    };
    const std::vector<ResultRow> defects{
        {"holes", Inspect::tr("Holes"), sum(&Health::holes)},
        {"boundary_edges", Inspect::tr("Boundary edges"), sum(&Health::boundaryEdges)},
        {"non_manifold_edges", Inspect::tr("Non-manifold edges"), sum(&Health::nonManifoldEdges)},
        {"flipped_triangles", Inspect::tr("Flipped triangles"), sum(&Health::flippedTriangles)},
        {"degenerate_triangles", Inspect::tr("Degenerate triangles"), sum(&Health::degenerateTriangles)},
        {"duplicate_triangles", Inspect::tr("Duplicate triangles"), sum(&Health::duplicateTriangles)},
        {"self_intersections", Inspect::tr("Crossing triangles"), sum(&Health::crossingTriangles)}};
    std::vector<ResultRow> rows{
        {"closed", Inspect::tr("Closed"), sum(&Health::boundaryEdges) == 0 && sum(&Health::shells) != 0},
        {"shells", Inspect::tr("Shells"), sum(&Health::shells)}};
    rows.insert(rows.end(), defects.begin(), defects.end());
    printResult(rows, subject.warnings, input.json);
    return std::ranges::all_of(defects, [](const ResultRow& row) { return row.value == 0; }) ? Done : CheckFailed;
}

void runSection(const CommandInput& input, const glm::dvec3& point, const glm::dvec3& normal, const QString& output) {
    if (!output.isEmpty()) {
        requireSectionPath(output);
    }
    Subject subject(input);
    const Section section = cut(subject.parts, {point, normal}, terminalProgress());
    if (section.approximate) {
        subject.warnings.append(Inspect::tr(
            "Where the plane cuts a freeform face or grazes a curved one, the outline follows the triangles."));
    }
    if (!section.area) {
        subject.warnings.append(Inspect::tr("The cut is open, so it has no area."));
    }
    if (!output.isEmpty()) {
        requireNotASource(subject.scene, output);
        writeSection(section, output);
    }
    printResult({{"loops", Inspect::tr("Loops"), count(std::ranges::count_if(section.outlines, &Outline::closed))},
                 {"perimeter", Inspect::tr("Perimeter"), section.perimeter, "mm"},
                 {"area", Inspect::tr("Area"), section.area ? *section.area : QJsonValue(), "mm²"}},
                subject.warnings, input.json);
}

void runFit(const CommandInput& input, Primitive::Kind kind, const std::optional<glm::dvec3>& near) {
    const Subject subject(input, Clouds::Wanted);
    const Progress progress = terminalProgress();
    const std::vector<glm::dvec3> points =
        near ? pointsNear(subject.parts, *near, kind, progress) : allPointsOf(subject.parts);
    if (points.empty()) {
        throw FileError(input.file, Inspect::tr("the surface nearest to that point is not of that shape"));
    }
    const auto shape = fit(kind, points, progress);
    if (!shape) {
        throw FileError(input.file,
                        Inspect::tr("the points do not determine that shape: they are too few, in a line, or flat"));
    }
    printResult(
        {{"center", Inspect::tr("Centre"), toJson(shape->point), "mm"},
         {"direction", Inspect::tr("Direction"),
          kind == Primitive::Kind::Sphere ? QJsonValue() : toJson(canonical(shape->direction))},
         {"diameter", Inspect::tr("Diameter"), kind == Primitive::Kind::Plane ? QJsonValue() : 2 * shape->radius, "mm"},
         {"count", Inspect::tr("Points"), count(points.size())},
         {"rms", Inspect::tr("RMS distance"), rmsOf(*shape, points), "mm"},
         {"form", Inspect::tr("Form error"), minimumZone(*shape, points, progress), "mm"}},
        subject.warnings, input.json);
}

void runMeasure(const CommandInput& input, const std::vector<glm::dvec3>& points) {
    Subject subject(input, Clouds::Wanted);
    const Progress progress = terminalProgress();
    Measurer measurer;
    QList<PartAnchor> anchors;
    QJsonArray described;
    std::vector<ResultRow> rows;
    for (const glm::dvec3& point : points) {
        const Candidate candidate = *measurer.candidateAt(subject.scene, aimNear(subject.scene, point), progress);
        anchors.append(candidate.anchor);
        QJsonObject object;
        for (const ResultRow& row : rowsOf(candidate.feature, input.json)) {
            object[row.key] = row.value;
            rows.push_back(row);
        }
        described.append(object);
    }
    if (input.json) {
        rows = {{"features", {}, described}};
    }
    if (anchors.size() == 2) {
        const Reading reading = measurer.read(subject.scene, anchors, progress);
        const Reading::Figure* distance = reading.find(Quantity::Distance);
        const Reading::Figure* angle = reading.find(Quantity::Angle);
        rows.push_back({"distance", Inspect::tr("Distance"), distance ? distance->value : QJsonValue(), "mm"});
        rows.push_back(
            {"angle", Inspect::tr("Angle"), angle ? std::min(angle->value, 180 - angle->value) : QJsonValue(), "°"});
        if (!reading.problem.isEmpty()) {
            subject.warnings.append(reading.problem);
        }
        if (distance && distance->approximate) {
            subject.warnings.append(Inspect::tr("The distance is to the facets of a curved feature."));
        }
    }
    printResult(rows, subject.warnings, input.json);
}

void runHoles(const CommandInput& input) {
    Subject subject(input);
    if (!std::ranges::all_of(subject.parts, [](const PlacedBody& part) {
            return uniformScale(glm::dmat3(part.transform)).has_value();
        })) {
        subject.warnings.append(Inspect::tr("Parts that are stretched unevenly were left out."));
    }
    if (!std::ranges::all_of(subject.parts,
                             [](const PlacedBody& part) { return part.body->solidity.volume.has_value(); })) {
        subject.warnings.append(Inspect::tr("The surface does not enclose a solid, so holes may be missed."));
    }
    QJsonArray holes;
    for (const Hole& hole : holesOf(subject.parts, terminalProgress())) {
        const QJsonObject row{{"center", toJson(hole.centre)},
                              {"direction", toJson(hole.direction)},
                              {"diameter", hole.diameter},
                              {"depth", hole.depth},
                              {"through", hole.through}};
        holes.append(row);
        if (!input.json) {
            printResult((hole.through ? Inspect::tr("⌀%1 through, %2 long, at %3 along %4")
                                      : Inspect::tr("⌀%1 blind, %2 deep, at %3 along %4"))
                            .arg(textOf(row["diameter"]), textOf(row["depth"]), textOf(row["center"]),
                                 textOf(row["direction"])));
        }
    }
    printResult({{"holes", Inspect::tr("Holes"), input.json ? holes : count(holes.size())}}, subject.warnings,
                input.json);
}

ExitStatus runThickness(const CommandInput& input, std::optional<double> least) {
    Subject subject(input);
    if (!std::ranges::all_of(subject.parts,
                             [](const PlacedBody& part) { return part.body->solidity.volume.has_value(); })) {
        throw FileError(
            input.file,
            Inspect::tr("a surface that does not enclose a solid has no thickness; `partscope health` says why"));
    }
    const Thickness all = thicknessOf(subject.parts, least.value_or(0), terminalProgress());
    const auto& wall = all.thinnest;
    if (!wall) {
        subject.warnings.append(Inspect::tr("No two faces lie opposite each other, so there is no wall to measure."));
    }
    if (all.approximate) {
        subject.warnings.append(Inspect::tr("Freeform CAD faces were measured on their triangles."));
    }
    printResult({{"min", Inspect::tr("Thinnest wall"), wall ? wall->thickness : QJsonValue(), "mm"},
                 {"at", Inspect::tr("At"), wall ? toJson(wall->at) : QJsonValue(), "mm"},
                 {"thin_area", Inspect::tr("Thin area"), least ? all.thinArea : QJsonValue(), "mm²"}},
                subject.warnings, input.json);
    return all.tooThin ? CheckFailed : Done;
}

} // namespace partscope
