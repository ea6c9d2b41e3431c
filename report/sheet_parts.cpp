#include "report/sheet_parts.h"

#include "render/annotation/dimension_drawing.h"
#include "report/checksum.h"
#include "scene/inspection_text.h"

#include <QDateTime>
#include <QFileInfo>

namespace partscope {

Sheet::Cell cellOf(Verdict verdict, const QString& detail) {
    return {verdict == Verdict::None ? "–" : markOf(verdict) + nameOf(verdict), detail, verdict};
}

QString originText() {
    const QDateTime now = QDateTime::currentDateTime();
    return QString("Partscope %1 · %2").arg(QCoreApplication::applicationVersion(), now.toString("yyyy-MM-dd HH:mm t"));
}

Sheet::Table fileTableOf(const Scene& scene, const std::vector<std::pair<QString, int>>& rolesAndModels,
                         const Progress& progress) {
    Sheet::Table table{{{Report::tr("Role"), 14}, {Report::tr("File"), 66}, {Report::tr("Unit"), 20}}};
    for (const auto& [role, id] : rolesAndModels) {
        const ModelEntry& entry = *scene.document().find(id);
        const std::optional<QString>& declared = scene.model(id)->file.unit;
        const QString checksum = checksumOf(entry.path, progress);
        table.rows.push_back({{role},
                              {QFileInfo(entry.path).fileName(),
                               checksum.isEmpty() ? Report::tr("The file can no longer be read, so it has no checksum.")
                                                  : "SHA-256 " + checksum},
                              {declared.value_or(symbol(entry.assumedUnit)),
                               declared ? Report::tr("as declared") : Report::tr("assumed")}});
    }
    return table;
}

Sheet::Table methodTableOf(const Comparison& comparison, const NumberFormat& format) {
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
                Sheet::Paragraph{QString::number(notes.blocks.size() + 1) + ". " + dimension.name});
        }
    }
    if (!notes.blocks.empty()) {
        sheet.chapters.push_back(std::move(notes));
    }
}

} // namespace partscope
