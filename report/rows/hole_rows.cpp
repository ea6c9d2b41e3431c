#include "report/rows/hole_rows.h"

#include "report/rows/csv.h"
#include "report/text/names.h"

namespace partscope {
namespace {

QString stepText(const HoleCallout::Step& step, const NumberFormat& format) {
    const QString text =
        step.angle ? Report::tr("countersink Ø%1 × %2°").arg(format.brief(step.diameter), shortText(*step.angle, 1))
                   : Report::tr("counterbore Ø%1 × %2").arg(format.brief(step.diameter), format.brief(step.depth));
    return step.isOnFarSide ? Report::tr("%1 far side").arg(text) : text;
}

QString threadText(const HoleCallout& callout, const NumberFormat& format) {
    const QString name = QString::fromStdString(callout.thread->name);
    if (callout.thread->source == Thread::Source::TapDrill) {
        return Report::tr("%1 tap drill?").arg(name);
    }
    return name.isEmpty() ? Report::tr("thread of pitch %1").arg(format.brief(*callout.pitch))
                          : Report::tr("thread %1").arg(name);
}

QJsonObject calloutToJson(const HoleCallout& callout, std::size_t number, const NumberFormat& format) {
    const auto step = [&](bool isCone, auto figure) {
        const auto found = std::ranges::find(callout.steps, isCone,
                                             [](const HoleCallout::Step& each) { return each.angle.has_value(); });
        return found == callout.steps.end() ? QJsonValue() : jsonOf(std::optional<double>((*found).*figure));
    };
    const auto thread = [&](bool isGuess) {
        const bool has = callout.thread && (callout.thread->source == Thread::Source::TapDrill) == isGuess;
        const QString name = has ? QString::fromStdString(callout.thread->name) : QString();
        return has ? QJsonValue(name.isEmpty() ? QString("Ø%1×%2").arg(shortText(callout.diameter, 3),
                                                                       shortText(*callout.pitch, 3))
                                               : name)
                   : QJsonValue();
    };
    QJsonArray entries;
    QJsonArray directions;
    for (const HoleCallout::Entry& entry : callout.entries) {
        entries.append(jsonOf(entry.point));
        directions.append(jsonOf(entry.direction));
    }
    return {{"tag", tagOf(number)},
            {"count", entries.size()},
            {"diameter", callout.diameter},
            {"depth", jsonOf(callout.depth)},
            {"through", !callout.depth},
            {"counterbore_diameter", step(false, &HoleCallout::Step::diameter)},
            {"counterbore_depth", step(false, &HoleCallout::Step::depth)},
            {"countersink_diameter", step(true, &HoleCallout::Step::diameter)},
            {"countersink_angle", step(true, &HoleCallout::Step::angle)},
            {"point_angle", jsonOf(callout.pointAngle)},
            {"thread", thread(false)},
            {"thread_guess", thread(true)},
            {"text", textOf(callout, format)},
            {"entries", entries},
            {"directions", directions}};
}

std::vector<Row> machiningRowsOf(const Machining& machining, const NumberFormat& format) {
    const auto size = [&](const std::optional<Machining::Spot>& spot, Quantity quantity) {
        return figureValue(quantity, spot ? std::optional(spot->size) : std::nullopt, format,
                           spot && spot->isApproximate);
    };
    return {{"smallest_inside_radius", Report::tr("Smallest inside radius"),
             size(machining.smallestRadius, Quantity::Radius)},
            {"sharp_inside_edges", Report::tr("Sharp inside edges"), countValue(machining.sharpEdges)},
            {"sharp_inside_corners", Report::tr("Sharp inside corners"), countValue(machining.sharpCorners.size())},
            {"deepest_pocket", Report::tr("Deepest pocket"), size(machining.deepestPocket, Quantity::Length)}};
}

} // namespace

QString tagOf(std::size_t callout) {
    constexpr std::size_t letters = 26;
    return (callout < letters ? QString() : tagOf(callout / letters - 1)) +
           QChar(static_cast<int>('A' + callout % letters));
}

QString textOf(const HoleCallout& callout, const NumberFormat& format) {
    const QString size = format.brief(callout.diameter);
    QStringList clauses{(callout.entries.size() > 1 ? QString("%1× ").arg(callout.entries.size()) : QString()) +
                        (callout.depth ? Report::tr("Ø%1 × %2 deep").arg(size, format.brief(*callout.depth))
                                       : Report::tr("Ø%1 thru").arg(size))};
    if (callout.pointAngle) {
        clauses.append(Report::tr("%1° point").arg(shortText(*callout.pointAngle, 1)));
    }
    for (const HoleCallout::Step& step : callout.steps) {
        clauses.append(stepText(step, format));
    }
    for (const Groove& groove : callout.grooves) {
        clauses.append(Report::tr("groove Ø%1 × %2").arg(format.brief(groove.diameter), format.brief(groove.width)));
    }
    if (callout.thread) {
        clauses.append(threadText(callout, format));
    }
    return clauses.join(", ");
}

Table entryTableOf(const HoleCallout& callout, std::size_t number, const NumberFormat& format) {
    Table table{
        {{Report::tr("Tag"), 25}, {"X", 16, true}, {"Y", 16, true}, {"Z", 16, true}, {Report::tr("Axis"), 27, true}}};
    for (const auto& [point, direction, holes] : callout.entries) {
        table.rows.push_back({{tagOf(number) + QString::number(table.rows.size() + 1)},
                              {format.brief(point.x)},
                              {format.brief(point.y)},
                              {format.brief(point.z)},
                              {directionText(direction)}});
    }
    return table;
}

Summary summaryOf(const HolesResult& result, const NumberFormat& format) {
    Summary summary{.table = {{{Report::tr("Tag"), 12}, {Report::tr("Callout (%1)").arg(format.symbol()), 88}}},
                    .warnings = result.warnings};
    QJsonArray holes;
    for (const Hole& hole : result.holes) {
        holes.append(QJsonObject{{"center", jsonOf(hole.centre)},
                                 {"direction", jsonOf(hole.direction)},
                                 {"diameter", hole.diameter},
                                 {"depth", hole.depth},
                                 {"through", hole.through},
                                 {"counterbore", hole.counterbore}});
    }
    QJsonArray callouts;
    std::size_t count = 0;
    for (const HoleCallout& callout : result.callouts) {
        callouts.append(calloutToJson(callout, summary.table.rows.size(), format));
        summary.table.rows.push_back({{tagOf(summary.table.rows.size())}, {textOf(callout, format)}});
        count += callout.entries.size();
    }
    summary.rows = machiningRowsOf(result.machining, format);
    summary.rows.insert(summary.rows.begin(),
                        {{"holes", Report::tr("Holes"), {holes, count == 0 ? Report::tr("None") : countText(count)}},
                         {"callouts", {}, {callouts}}});
    return summary;
}

QString holesAsCsv(std::span<const Hole> holes, Unit unit, QChar separator) {
    Csv table(separator);
    table.row({Report::tr("Hole"), Report::tr("Diameter"), Report::tr("Depth"), Report::tr("Type"),
               Report::tr("Middle X"), Report::tr("Middle Y"), Report::tr("Middle Z"), Report::tr("Direction X"),
               Report::tr("Direction Y"), Report::tr("Direction Z"), Report::tr("Unit"), Report::tr("Tag"),
               Report::tr("Callout"), Report::tr("Entry X"), Report::tr("Entry Y"), Report::tr("Entry Z")});
    // By hole: its tag, its callout and its entry.
    std::vector<std::tuple<QString, QString, glm::dvec3>> called(holes.size());
    for (std::size_t number = 0; const HoleCallout& callout : calloutsOf(holes)) {
        const QString text = textOf(callout, {unit});
        for (int entry = 0; const HoleCallout::Entry& each : callout.entries) {
            const QString tag = tagOf(number) + QString::number(++entry);
            std::ranges::for_each(each.holes, [&](std::size_t hole) { called[hole] = {tag, text, each.point}; });
        }
        ++number;
    }
    const double scale = millimetresPer(unit);
    for (double number = 0; const Hole& hole : holes) {
        // Past six digits of a hole's size there is only the rounding of its vertices.
        const double step = std::pow(10, std::floor(std::log10(std::max(hole.diameter, hole.depth) / scale)) - 5);
        const auto length = [&](double millimetres) { return std::round(millimetres / scale / step) * step; };
        table.number(++number).number(length(hole.diameter)).number(length(hole.depth));
        table.text(nameOf(hole));
        table.number(length(hole.centre.x)).number(length(hole.centre.y)).number(length(hole.centre.z));
        const glm::dvec3 direction = glm::round(hole.direction * 1e6) / 1e6;
        table.number(direction.x).number(direction.y).number(direction.z);
        const auto& [tag, text, entry] = called[&hole - holes.data()];
        table.text(symbol(unit)).text(tag).text(text);
        table.number(length(entry.x)).number(length(entry.y)).number(length(entry.z)).endRow();
    }
    return table.content();
}

} // namespace partscope
