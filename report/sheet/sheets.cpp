#include "report/sheet/sheets.h"

#include <QDateTime>
#include <QFileInfo>

namespace partscope {

QString originText() {
    const QDateTime now = QDateTime::currentDateTime();
    return QString("Partscope %1 · %2").arg(QCoreApplication::applicationVersion(), now.toString("yyyy-MM-dd HH:mm t"));
}

Table fileTableOf(const Scene& scene, const QHash<int, QString>& checksums) {
    const Comparison& comparison = *scene.document().comparison;
    Table table{{{Report::tr("Role"), 14}, {Report::tr("File"), 66}, {Report::tr("Unit"), 20}}};
    for (const auto& [role, id] :
         {std::pair(Report::tr("Nominal model"), comparison.nominal), {Report::tr("Actual part"), comparison.actual}}) {
        if (!checksums.contains(id)) {
            continue;
        }
        const ModelEntry& entry = *scene.document().find(id);
        const std::optional<QString>& declared = scene.model(id)->file.unit;

        table.rows.push_back({{role},
                              {QFileInfo(entry.path).fileName(), checksumText(checksums[id])},
                              {declared.value_or(symbol(entry.assumedUnit)),
                               declared ? Report::tr("as declared") : Report::tr("assumed")}});
    }
    return table;
}

Table methodTableOf(const Comparison& comparison, const NumberFormat& format) {
    const QString none = Report::tr("None");
    const std::optional<Box>& crop = comparison.crop;
    return {
        {{Report::tr("Setting"), 32}, {Report::tr("Value"), 68}},
        {{{Report::tr("Alignment")}, {nameOf(comparison.method)}},
         {{Report::tr("Surface tolerance")},
          {std::isfinite(comparison.tolerance) ? "±" + format.length(comparison.tolerance) : none}},
         {{Report::tr("Distance limit")}, {comparison.distanceLimit ? format.length(*comparison.distanceLimit) : none}},
         {{Report::tr("Crop box")}, {crop ? format.point(crop->min) + " … " + format.point(crop->max) : none}}}};
}

void addNotes(Sheet& sheet, const Document& document) {
    Sheet::Chapter notes{Report::tr("Notes")};
    for (const Dimension& dimension : document.dimensions) {
        if (dimension.quantity == Quantity::Note) {
            notes.blocks.emplace_back(
                Sheet::Paragraph{QString::number(notes.blocks.size() + 1) + ". " + titleOf(dimension)});
        }
    }
    if (!notes.blocks.empty()) {
        sheet.chapters.push_back(std::move(notes));
    }
}

} // namespace partscope
