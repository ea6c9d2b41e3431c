#include "report/rows/review_rows.h"

#include "report/rows/analysis_rows.h"
#include "report/rows/csv.h"
#include "report/rows/size_rows.h"

namespace partscope {

namespace {

std::optional<double> gramsOf(const ListedPart& part) {
    return part.volume && part.density ? std::optional(*part.volume * *part.density / 1000) : std::nullopt;
}

QString materialOf(const ListedPart& part) {
    const auto* stock = std::ranges::find(stockMaterials, part.density, &StockMaterial::density);
    if (stock != stockMaterials.end()) {
        return QCoreApplication::translate("Material", stock->name);
    }
    return part.density ? shortText(*part.density, 4) + " g/cm³" : QString();
}

QString holeChangeText(const Change& change, const NumberFormat& format) {
    const Hole& hole = change.after ? *change.after : *change.before;
    const QString name =
        (hole.counterbore ? Report::tr("counterbore Ø%1") : Report::tr("hole Ø%1")).arg(format.brief(hole.diameter));
    if (!change.before || !change.after) {
        return (change.after ? Report::tr("%1 added") : Report::tr("%1 removed")).arg(name);
    }
    const Hole& was = *change.before;
    QStringList clauses;
    const auto compare = [&](const QString& label, const auto& describe) {
        if (describe(was) != describe(hole)) {
            clauses.append(label.arg(describe(was) + " → " + describe(hole)));
        }
    };
    compare(hole.counterbore ? Report::tr("counterbore %1") : Report::tr("hole %1"),
            [&](const Hole& each) { return "Ø" + format.brief(each.diameter); });
    const bool keepsSize = clauses.isEmpty();
    compare(Report::tr("depth %1"),
            [&](const Hole& each) { return each.through ? Report::tr("thru") : format.brief(each.depth); });
    compare(Report::tr("countersink %1"), [&](const Hole& each) {
        QStringList sizes;
        for (const std::optional<Countersink>& sink : each.sinks) {
            sizes += sink ? QStringList{"Ø" + format.brief(sink->diameter)} : QStringList();
        }
        return sizes.isEmpty() ? Report::tr("none") : sizes.join(" / ");
    });
    if (change.distance > leastChange) {
        clauses.append(Report::tr("moved %1").arg(format.withSymbol(format.brief(change.distance))));
    }
    if (!was.through && !hole.through && glm::dot(was.direction, hole.direction) < 0) {
        clauses.append(Report::tr("now from the other side"));
    }
    if (clauses.isEmpty()) {
        clauses.append(
            Report::tr("floor moved %1").arg(format.withSymbol(format.brief(glm::distance(was.end(1), hole.end(1))))));
    }
    return (keepsSize ? name + ' ' : QString()) + clauses.join(", ");
}

QString regionText(const Change& change, const NumberFormat& format) {
    const auto kind = static_cast<std::size_t>(change.kind);
    if (change.resizing) {
        const auto size = [&](double radius) {
            return change.resizing->keepsAxis ? "Ø" + format.brief(2 * radius) : 'R' + format.brief(radius);
        };
        return size(change.resizing->radii.x) + " → " + size(change.resizing->radii.y);
    }
    if (change.distance == 0) {
        return std::array{Report::tr("material added"), Report::tr("material removed"),
                          Report::tr("shape changed")}[kind];
    }
    return std::array{Report::tr("material added, %1 thick"), Report::tr("material removed, %1 deep"),
                      Report::tr("shape changed by %1")}[kind]
        .arg(format.withSymbol(format.brief(change.distance)));
}

QString changeText(const Change& change, bool namesPart, const NumberFormat& format) {
    const QString part = QString::fromStdString(change.part);
    const QString distance = format.withSymbol(format.brief(change.distance));
    if (change.subject != Change::Subject::Part) {
        const QString text =
            change.subject == Change::Subject::Hole ? holeChangeText(change, format) : regionText(change, format);
        return namesPart ? part + ": " + text : text;
    }
    if (change.kind != Change::Kind::Moved) {
        return (change.kind == Change::Kind::Added ? Report::tr("%1 added") : Report::tr("%1 removed")).arg(part);
    }
    const QString degrees = shortText(change.degrees, 2);
    if (degrees == "0") {
        return Report::tr("%1 moved %2").arg(part, distance);
    }
    return change.distance > leastChange ? Report::tr("%1 moved %2 and turned %3°").arg(part, distance, degrees)
                                         : Report::tr("%1 turned %2°").arg(part, degrees);
}

} // namespace

Summary summaryOf(const PartsList& list, const NumberFormat& format) {
    Summary summary{.table = {{{Report::tr("Part and size"), 42},
                               {Report::tr("Count"), 12, true},
                               {Report::tr("Material"), 26},
                               {Report::tr("Mass each"), 20, true}}}};
    QJsonArray json;
    std::size_t count = 0;
    std::optional<double> total = 0;
    for (const ListedPart& part : list.rows) {
        const std::optional<double> grams = gramsOf(part);
        json.append(QJsonObject{{"name", part.name},
                                {"count", static_cast<qint64>(part.parts.size())},
                                {"volume", jsonOf(part.volume)},
                                {"density", jsonOf(part.density)},
                                {"mass", jsonOf(grams)},
                                {"size", jsonOf(part.size)}});
        summary.table.rows.push_back({{part.name, format.point(part.size, " × ")},
                                      {countText(part.parts.size())},
                                      {part.density ? materialOf(part) : "–"},
                                      {grams ? massValue(grams, format).text : "–"}});
        count += part.parts.size();
        total = total && grams ? std::optional(*total + *grams * static_cast<double>(part.parts.size())) : std::nullopt;
    }
    summary.rows = {{"parts",
                     Report::tr("Parts"),
                     {json, Report::tr("%1, of %2 kinds").arg(countText(count), countText(list.rows.size()))}},
                    {"mass", Report::tr("Mass"), massValue(total, format)}};
    return summary;
}

QString partsAsCsv(const PartsList& list, Unit unit, QChar separator) {
    Csv table(separator);
    const double scale = millimetresPer(unit);
    table.row({Report::tr("Part"), Report::tr("Count"), Report::tr("Material"), Report::tr("Density (g/cm³)"),
               Report::tr("Volume"), Report::tr("Mass each (g)"), Report::tr("Size X"), Report::tr("Size Y"),
               Report::tr("Size Z"), Report::tr("Unit")});
    for (const ListedPart& part : list.rows) {
        table.text(part.name)
            .number(static_cast<double>(part.parts.size()))
            .text(materialOf(part))
            .number(part.density);
        table.number(part.volume, scale * scale * scale).number(gramsOf(part));
        // Past this there is only a CAD file's tolerance.
        const glm::dvec3 size = glm::round(part.size / scale * 1e6) / 1e6;
        table.number(size.x).number(size.y).number(size.z).text(symbol(unit)).endRow();
    }
    return table.content();
}

Summary summaryOf(const ClashList& list, const NumberFormat& format) {
    Summary summary{.verdict = list.clashes.empty() ? Verdict::Pass : Verdict::Fail,
                    .table = {{{Report::tr("Part"), 35}, {Report::tr("With"), 35}, {Report::tr("Clash"), 30, true}}},
                    .warnings = list.warnings};
    QJsonArray json;
    std::size_t interfering = 0;
    for (const auto& [first, second, clearance] : list.clashes) {
        const bool interferes = clearance.contact == Clearance::Contact::Interfering;
        interfering += interferes ? 1 : 0;
        const Value size = figureValue(Quantity::Distance, interferes ? clearance.depth : clearance.distance, format,
                                       clearance.approximate);
        json.append(QJsonObject{{"a", list.names[static_cast<qsizetype>(first)]},
                                {"b", list.names[static_cast<qsizetype>(second)]},
                                {"depth", jsonOf(clearance.depth)},
                                {"distance", clearance.distance},
                                {"at", jsonOf((clearance.onFirst + clearance.onSecond) / 2.0)}});
        const QString text = interferes
                                 ? (clearance.depth ? Report::tr("%1 deep").arg(size.text) : Report::tr("overlap"))
                                 : Report::tr("%1 gap").arg(size.text);
        summary.table.rows.push_back({{list.names[static_cast<qsizetype>(first)]},
                                      {list.names[static_cast<qsizetype>(second)]},
                                      {text, {}, interferes ? Verdict::Fail : Verdict::NotMeasured}});
    }
    summary.headline = list.clashes.empty() ? Report::tr("No parts clash")
                                            : (interfering > 0 ? Report::tr("Some parts interfere")
                                                               : Report::tr("Some parts are too close"));
    summary.rows = {{"clashes", {}, {json}},
                    textRow(Report::tr("Interfering pairs"), countText(interfering)),
                    textRow(Report::tr("Gaps under %1").arg(format.length(list.gap)),
                            list.gap > 0 ? countText(list.clashes.size() - interfering) : QString())};
    return summary;
}

Summary summaryOf(const ChangeList& list, const NumberFormat& format) {
    const Changes& changes = list.changes;
    Summary summary{.verdict = changes.list.empty() ? Verdict::Pass : Verdict::Fail,
                    .headline = changes.list.empty() ? Report::tr("The two are the same")
                                                     : Report::tr("Changes: %1").arg(countText(changes.list.size())),
                    .table = {{{Report::tr("Change"), 65}, {Report::tr("At"), 35}}},
                    .warnings = list.warnings};
    QJsonArray json;
    for (const Change& change : changes.list) {
        const QString what = changeText(change, list.isAssembly, format);
        json.append(QJsonObject{
            {"kind", std::array{"added", "removed", "changed", "moved"}[static_cast<std::size_t>(change.kind)]},
            {"what", what},
            {"at", jsonOf(change.at)}});
        summary.table.rows.push_back({{what}, {format.point(change.at)}});
    }
    // With both, rays share the difference out between them.
    const bool isSampled = changes.added > 0 && changes.removed > 0;
    const auto volume = [&](const std::optional<double>& exact) {
        Value value =
            volumeValue(exact && isSampled ? QString::number(*exact, 'g', 3).toDouble() : exact, format, isSampled);
        value.json = jsonOf(exact);
        return value;
    };
    Value mass = massValue(list.massGained, format);
    mass.text = withTrueMinus((list.massGained > 0 ? "+" : "") + mass.text);
    summary.rows = {
        {"added", Report::tr("Material added"), volume(changes.added)},
        {"removed", Report::tr("Material removed"), volume(changes.removed)},
        {"mass_change", Report::tr("Change in mass"), mass},
        {"realigned",
         Report::tr("Origin"),
         {changes.motion.has_value(), changes.motion ? Report::tr("differs; the two were aligned") : QString()}},
        {"changes", {}, {json}}};
    return summary;
}

std::vector<Row> rowsOf(const Mending& mending) {
    const auto count = [](const QString& key, const QString& label, std::size_t number) {
        return Row{key, number > 0 ? label : QString(), countValue(number)};
    };
    return {count("welded_vertices", Report::tr("Vertices welded"), mending.weldedVertices),
            count("dropped_duplicates", Report::tr("Duplicates dropped"), mending.duplicates),
            count("dropped_slivers", Report::tr("Slivers dropped"), mending.slivers),
            count("turned_triangles", Report::tr("Triangles turned"), mending.turned.size()),
            count("filled_holes", Report::tr("Holes filled"), mending.filledHoles),
            textRow(Report::tr("Changed"), mending.isEmpty() ? Report::tr("nothing") : QString())};
}

Summary summaryOf(const RepairResult& result, const NumberFormat& format) {
    Summary summary = summaryOf(result.left, format);
    const std::vector<Row> done = rowsOf(result.mending);
    summary.rows.insert(summary.rows.begin(), done.begin(), done.end());
    summary.headline = passes(summary.verdict) ? summary.headline : Report::tr("Some defects are left");
    return summary;
}

} // namespace partscope
