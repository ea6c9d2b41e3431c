#include "report/rows/hole_rows.h"

#include "report/rows/csv.h"
#include "report/text/names.h"

namespace partscope {
namespace {

/// "5 (4 × Ø9, 1 × Ø34 mm)", of holes in order of diameter.
QString sizesOf(std::span<const Hole> holes, const NumberFormat& format) {
    QStringList sizes;
    for (auto begin = holes.begin(); begin != holes.end();) {
        const QString size = format.brief(begin->diameter);
        const auto end =
            std::find_if(begin, holes.end(), [&](const Hole& hole) { return format.brief(hole.diameter) != size; });
        sizes.append(QString("%1\u00a0×\u00a0Ø%2").arg(end - begin).arg(size));
        begin = end;
    }
    constexpr int mostListed = 12;
    const QString listed = sizes.mid(0, mostListed).join(", ") + (sizes.size() > mostListed ? ", …" : "");
    return QString("%1 (%2)").arg(holes.size()).arg(format.withSymbol(listed));
}

} // namespace

Summary summaryOf(const HolesResult& result, const NumberFormat& format) {
    Summary summary{.table = {{{"Ø", 0, true},
                               {Report::tr("Depth"), 0, true},
                               {Report::tr("Kind")},
                               {"X", 0, true},
                               {"Y", 0, true},
                               {"Z", 0, true},
                               {Report::tr("Axis")}}},
                    .warnings = result.warnings};
    QJsonArray json;
    std::vector<Hole> plain;
    std::vector<Hole> counterbores;
    for (const Hole& hole : result.holes) {
        (hole.counterbore ? counterbores : plain).push_back(hole);
        json.append(QJsonObject{{"center", jsonOf(hole.centre)},
                                {"direction", jsonOf(hole.direction)},
                                {"diameter", hole.diameter},
                                {"depth", hole.depth},
                                {"through", hole.through},
                                {"counterbore", hole.counterbore}});
        summary.table.rows.push_back({{format.brief(hole.diameter)},
                                      {format.brief(hole.depth)},
                                      {nameOf(hole)},
                                      {format.brief(hole.centre.x)},
                                      {format.brief(hole.centre.y)},
                                      {format.brief(hole.centre.z)},
                                      {directionText(hole.direction)}});
    }
    summary.rows = {
        {"holes", Report::tr("Holes"), {json, plain.empty() ? Report::tr("None") : sizesOf(plain, format)}},
        textRow(Report::tr("Counterbores"), counterbores.empty() ? QString() : sizesOf(counterbores, format))};
    return summary;
}

QString holesAsCsv(std::span<const Hole> holes, Unit unit, QChar separator) {
    Csv table(separator);
    table.row({Report::tr("Hole"), Report::tr("Diameter"), Report::tr("Depth"), Report::tr("Type"),
               Report::tr("Middle X"), Report::tr("Middle Y"), Report::tr("Middle Z"), Report::tr("Direction X"),
               Report::tr("Direction Y"), Report::tr("Direction Z"), Report::tr("Unit")});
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
        table.text(symbol(unit)).endRow();
    }
    return table.content();
}

} // namespace partscope
