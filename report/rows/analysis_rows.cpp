#include "report/rows/analysis_rows.h"

#include "report/text/names.h"
#include <QJsonArray>
#include <QJsonObject>

namespace partscope {
namespace {

QString headlineOf(Verdict verdict, const QString& passed, const QString& failed) {
    return verdict == Verdict::None ? QString() : (verdict == Verdict::Pass ? passed : failed);
}

/// One that was counted by facets or samples, of which few digits hold.
Value roughAreaValue(const std::optional<double>& area, const NumberFormat& format) {
    Value value = figureValue(Quantity::Area, area, format);
    if (area) {
        const double rounded = QString::number(*area / value.scale, 'g', 4).toDouble();
        value.text = roughly(*area > 0, format.withSymbol(sixDigitText(rounded), Quantity::Area));
    }
    return value;
}

} // namespace

Summary summaryOf(const HealthResult& result, const NumberFormat& /*format*/) {
    return {
        .verdict = result.verdict,
        .headline =
            headlineOf(result.verdict, Report::tr("Closed and free of defects"), Report::tr("The surface has defects")),
        .rows = {{"closed", {}, {result.isClosed()}},
                 {"boundary_edges", {}, countValue(result.boundaryEdges)},
                 {"holes", Report::tr("Holes in the surface"), countValue(result.holes)},
                 {"non_manifold_edges", Report::tr("Non-manifold edges"), countValue(result.nonManifoldEdges)},
                 {"flipped_triangles", Report::tr("Flipped triangles"), countValue(result.flippedTriangles)},
                 {"degenerate_triangles", Report::tr("Degenerate triangles"), countValue(result.degenerateTriangles)},
                 {"duplicate_triangles", Report::tr("Duplicate triangles"), countValue(result.duplicateTriangles)},
                 {"self_intersections", Report::tr("Crossing triangles"), countValue(result.crossingTriangles)},
                 {"shells", Report::tr("Shells"), countValue(result.shells)}},
        .warnings = result.warnings};
}

Summary summaryOf(const SectionResult& result, const NumberFormat& format) {
    const Section& section = result.section;
    const bool rough = section.approximate;
    return {
        .rows = {{"area", Report::tr("Area"), figureValue(Quantity::Area, section.area, format, rough)},
                 {"perimeter", Report::tr("Perimeter"),
                  figureValue(Quantity::Length, section.perimeter, format, rough)},
                 {"loops", Report::tr("Loops"), countValue(std::ranges::count_if(section.outlines, &Outline::closed))}},
        .warnings = result.warnings};
}

Summary summaryOf(const ThicknessResult& result, const NumberFormat& format) {
    const std::optional<ThinPlace>& wall = result.thinnest;
    const auto thinnest = wall ? std::optional(wall->thickness) : std::nullopt;
    const auto thinArea = result.least ? std::optional(result.thinArea) : std::nullopt;
    Table table{{{Report::tr("Thin region")}, {Report::tr("Least"), 0, true}, {Report::tr("Area"), 0, true}}};
    QJsonArray regions;
    for (const ThinPlace& place : result.regions) {
        const Value thickness = figureValue(Quantity::Length, place.thickness, format, result.approximate);
        const Value area = roughAreaValue(place.area, format);
        regions << QJsonObject{{"kind", place.isFeatherEdge ? "feather_edge" : "wall"},
                               {"min", thickness.json},
                               {"area", area.json},
                               {"at", jsonOf(place.at)},
                               {"fails", place.fails}};
        table.rows.push_back({{place.isFeatherEdge ? Report::tr("Feather edge") : Report::tr("Wall"),
                               {},
                               place.fails ? Verdict::Fail : Verdict::None},
                              {thickness.text},
                              {area.text}});
    }
    const bool onlyEdges = std::ranges::all_of(result.regions, &ThinPlace::isFeatherEdge);
    return {.verdict = result.verdict,
            .headline = headlineOf(result.verdict, Report::tr("All walls are thick enough"),
                                   onlyEdges ? Report::tr("A feather edge is too slim")
                                             : Report::tr("Some walls are too thin")),
            .rows = {{"min", Report::tr("Thinnest wall"),
                      figureValue(Quantity::Length, thinnest, format, result.approximate)},
                     {"at", Report::tr("At"), pointValue(wall ? std::optional(wall->at) : std::nullopt, format)},
                     {"thin_area", regions.isEmpty() ? QString() : Report::tr("Thin area"),
                      roughAreaValue(thinArea, format)},
                     {"regions", {}, {regions}}},
            .table = regions.isEmpty() ? Table() : table,
            .warnings = result.warnings};
}

Summary summaryOf(const SlopeResult& result, const NumberFormat& format) {
    const auto areaRow = [&](const QString& key, const QString& label, double area) {
        return Row{key, label, roughAreaValue(area, format)};
    };
    Summary summary{.verdict = result.verdict, .warnings = result.warnings};
    if (result.undercutArea) {
        summary.headline = headlineOf(result.verdict, Report::tr("Every face has enough draft"),
                                      result.area > 0 ? Report::tr("Some faces have too little draft")
                                                      : Report::tr("Some faces are undercut"));
        summary.rows = {areaRow("area", Report::tr("Too little draft"), result.area),
                        areaRow("undercut_area", Report::tr("Undercut"), *result.undercutArea)};
    } else {
        summary.headline =
            headlineOf(result.verdict, Report::tr("No face needs support"), Report::tr("Some faces need support"));
        summary.rows = {areaRow("area", Report::tr("Needs support"), result.area)};
    }
    return summary;
}

Summary summaryOf(const Clearance& clearance, const NumberFormat& format) {
    if (clearance.contact == Clearance::Contact::Interfering) {
        Value depth = figureValue(Quantity::Distance, clearance.depth, format, clearance.approximate);
        depth.text = clearance.depth ? Report::tr("at least %1").arg(depth.text) : QString();
        return {Verdict::Fail, Report::tr("The parts interfere"), {{"depth", Report::tr("Depth"), depth}}};
    }
    const bool apart = clearance.contact == Clearance::Contact::Apart;
    return {apart ? Verdict::Pass : Verdict::None,
            apart ? Report::tr("The parts are apart") : Report::tr("The parts touch"),
            {{"distance", Report::tr("Least distance"),
              figureValue(Quantity::Distance, clearance.distance, format, clearance.approximate)}}};
}

} // namespace partscope
