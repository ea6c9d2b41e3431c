#include "app/inspect_commands.h"

#include "analysis/thickness/thickness.h"
#include "app/json_values.h"
#include "app/opened_input.h"
#include "app/output.h"
#include "features/faces/points_to_fit.h"
#include "features/fit/minimum_zone.h"
#include "features/holes/holes.h"
#include "geometry/vectors.h"
#include "io/export_scene.h"
#include "io/file_error.h"
#include "io/section_file.h"
#include "scene/dimension_text.h"
#include "scene/health_counts.h"
#include "scene/hole_survey.h"
#include "scene/measurer.h"

#include <QCoreApplication>

namespace partscope {
namespace {

struct Inspect {
    Q_DECLARE_TR_FUNCTIONS(Inspect)
};

enum class Clouds { LeftOut, Wanted };

/// A file with the visible parts that a command works on.
struct Subject : OpenedInput {
    explicit Subject(const CommandInput& input, Clouds clouds = Clouds::LeftOut)
        : OpenedInput(openInput(input.file, input.unit)), instances(scene.visibleInstances()) {
        const auto isCloud = [](const Instance* instance) { return instance->body->mesh.isCloud(); };
        if (clouds == Clouds::LeftOut && std::erase_if(instances, isCloud) > 0) {
            warnings.append(Inspect::tr("Point clouds were left out."));
        }
        if (instances.empty()) {
            throw FileError(input.file,
                            Inspect::tr("this needs a surface, and there are only points or nothing at all"));
        }
        parts = placedBodiesOf(instances);
    }

    std::vector<const Instance*> instances;
    std::vector<PlacedBody> parts;
};

std::vector<ResultRow> rowsOf(const Feature& feature, bool json) {
    const QString kind = json ? featureKindKeys().at(static_cast<int>(feature.kind)) : nameOf(feature.kind).toLower();
    return {{"kind", Inspect::tr("Feature"), kind},
            {"center", Inspect::tr("Centre"), toJson(feature.centre), "mm"},
            {"direction", Inspect::tr("Direction"), toJson(feature.direction)},
            {"diameter", Inspect::tr("Diameter"), toJson(feature.diameter), "mm"},
            {"length", Inspect::tr("Length"), toJson(feature.length), "mm"},
            {"area", Inspect::tr("Area"), toJson(feature.area), "mm²"},
            {"rms", Inspect::tr("RMS distance"), toJson(feature.rms), "mm"}};
}

} // namespace

ExitStatus runHealth(const CommandInput& input) {
    const Subject subject(input);
    HealthCounts counts;
    for (const auto& [body, placements] : surfacesAmong(subject.instances)) {
        counts.add(healthOf(body->mesh, terminalProgress()), placements.size());
    }
    printResult({{"closed", Inspect::tr("Closed"), counts.isClosed()},
                 {"shells", Inspect::tr("Shells"), toJson(counts.shells)},
                 {"holes", Inspect::tr("Holes"), toJson(counts.holes)},
                 {"boundary_edges", Inspect::tr("Boundary edges"), toJson(counts.boundaryEdges)},
                 {"non_manifold_edges", Inspect::tr("Non-manifold edges"), toJson(counts.nonManifoldEdges)},
                 {"flipped_triangles", Inspect::tr("Flipped triangles"), toJson(counts.flippedTriangles)},
                 {"degenerate_triangles", Inspect::tr("Degenerate triangles"), toJson(counts.degenerateTriangles)},
                 {"duplicate_triangles", Inspect::tr("Duplicate triangles"), toJson(counts.duplicateTriangles)},
                 {"self_intersections", Inspect::tr("Crossing triangles"), toJson(counts.crossingTriangles)}},
                subject.warnings, input.json);
    return counts.hasDefects() ? CheckFailed : Done;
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
    const std::size_t loops = std::ranges::count_if(section.outlines, &Outline::closed);
    printResult({{"loops", Inspect::tr("Loops"), toJson(loops)},
                 {"perimeter", Inspect::tr("Perimeter"), section.perimeter, "mm"},
                 {"area", Inspect::tr("Area"), toJson(section.area), "mm²"}},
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
         {"count", Inspect::tr("Points"), toJson(points.size())},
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
        const auto candidate = measurer.candidateAt(subject.scene, aimNear(subject.scene, point), progress);
        if (!candidate) {
            throw FileError(input.file, Inspect::tr("there is nothing to measure near that point"));
        }
        anchors.append(candidate->anchor);
        QJsonObject object;
        for (const ResultRow& row : rowsOf(candidate->feature, input.json)) {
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
    const HoleSurvey survey = holeSurveyOf(subject.instances, terminalProgress());
    subject.warnings += survey.remarks;
    QJsonArray holes;
    for (const Hole& hole : survey.holes) {
        const QJsonObject row{{"center", toJson(hole.centre)}, {"direction", toJson(hole.direction)},
                              {"diameter", hole.diameter},     {"depth", hole.depth},
                              {"through", hole.through},       {"counterbore", hole.counterbore}};
        holes.append(row);
        if (!input.json) {
            const QString withFloor = hole.counterbore ? Inspect::tr("⌀%1 counterbore, %2 deep, at %3 along %4")
                                                       : Inspect::tr("⌀%1 blind, %2 deep, at %3 along %4");
            printResult((hole.through ? Inspect::tr("⌀%1 through, %2 long, at %3 along %4") : withFloor)
                            .arg(textOf(row["diameter"]), textOf(row["depth"]), textOf(row["center"]),
                                 textOf(row["direction"])));
        }
    }
    printResult({{"holes", Inspect::tr("Holes"), input.json ? holes : toJson(survey.holes.size())}}, subject.warnings,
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
