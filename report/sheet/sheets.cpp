#include "report/sheet/sheets.h"
#include "render/vulkan/gpu.h"
#include "report/text/report_header.h"
#include "translations/diagnostic_text.h"

#include <QDateTime>
#include <QFileInfo>

namespace partscope {

QString originText() {
    const QDateTime now = QDateTime::currentDateTime();
    return QString("Partscope %1 · %2").arg(QCoreApplication::applicationVersion(), now.toString("yyyy-MM-dd HH:mm t"));
}

Table headerTableOf(const Scene& scene, const QString& serial) {
    QMap<QString, QString> header = headerOf(scene);
    header["serial"] = serial;
    Table table{{}, {{}, {}}};
    constexpr std::size_t across = 4;
    for (std::size_t i = 0; i < across; ++i) {
        table.columns.push_back({{}, 25});
        for (std::size_t row = 0; row < 2; ++row) {
            const char* key = headerKeys[row * across + i];
            table.rows[row].push_back({header[key].isEmpty() ? "–" : header[key], headerLabelOf(key)});
        }
    }
    return table;
}

Sheet::Chapter signingChapterOf(const Scene& scene) {
    const Cell blank{"\n "};
    return {Report::tr("Signatures"),
            {Table{{{Report::tr("Role"), 18},
                    {Report::tr("Name"), 30},
                    {Report::tr("Date"), 17},
                    {Report::tr("Signature"), 35}},
                   {{{Report::tr("Inspected by")}, {headerOf(scene)["inspector"]}, {}, blank},
                    {{Report::tr("Approved by")}, {}, {}, blank}}}}};
}

Cell requirementCellOf(const CheckResult& result, const NumberFormat& format) {
    const Check& check = result.check;
    const ControlFrame frame = controlFrameOf(result, format);
    QStringList details{frame.symbol && result.count > 1 ? QString("%1×").arg(result.count) : QString(),
                        check.fit.empty() ? QString() : toleranceText(check, format)};
    details.removeAll(QString());
    return {requirementText(result, format), details.join(' '), Verdict::None,
            frame.symbol ? std::optional(frame) : std::nullopt};
}

void addPictures(Sheet& sheet, const QString& heading, const std::function<std::vector<Sheet::Picture>()>& make,
                 Diagnostics& warnings) {
    Sheet::Chapter chapter{heading};
    try {
        for (bool beside = false; Sheet::Picture & picture : make()) {
            if (!beside) {
                chapter.blocks.emplace_back(Sheet::Pictures());
            }
            beside = !beside && 2 * picture.size.width() < Sheet::width;
            std::get<Sheet::Pictures>(chapter.blocks.back()).push_back(std::move(picture));
        }
    } catch (const GpuError& error) {
        const Diagnostic lack =
            Diagnostic("no_colour_maps", "The report has no pictures of the part, as they could not be drawn: %1")
                .with(error.diagnostic);
        if (std::ranges::count(warnings, lack) == 0) {
            warnings.push_back(lack);
            chapter.blocks.emplace_back(Sheet::Paragraph{textOf(lack), true});
        }
    }
    if (!chapter.blocks.empty()) {
        sheet.chapters.push_back(std::move(chapter));
    }
}

Table fileTableOf(const Scene& scene, const QHash<int, QString>& checksums) {
    const Plan& plan = *scene.document().plan;
    Table table{{{Report::tr("Role"), 14}, {Report::tr("File"), 66}, {Report::tr("Unit"), 20}}};
    for (const auto& [role, id] :
         {std::pair(Report::tr("Nominal model"), plan.nominal), {Report::tr("Actual part"), plan.actual}}) {
        if (!checksums.contains(id)) {
            continue;
        }
        const ModelEntry& entry = *scene.document().find(id);
        const Model& file = scene.model(id)->file;
        QString source = file.unit ? Report::tr("as declared") : Report::tr("assumed");
        if (file.unit && entry.forcedUnit) {
            source = Report::tr("declared as %1").arg(*file.unit);
        }

        table.rows.push_back({{role},
                              {QFileInfo(entry.path).fileName(), checksumText(checksums[id])},
                              {unitReadAs(entry, file), source}});
    }
    return table;
}

Table methodTableOf(const Plan& plan, const NumberFormat& format) {
    QStringList datums;
    std::ranges::transform(plan.references, std::back_inserter(datums), QString::fromStdString);
    const QString none = Report::tr("None");
    const Cleaning& cleaning = plan.cleaning;
    const std::optional<Box>& crop = plan.crop;
    return {
        {{Report::tr("Setting"), 32}, {Report::tr("Value"), 68}},
        {{{Report::tr("Alignment")},
          {nameOf(plan.method), plan.method == Plan::Method::Datums ? datums.join(" | ") : QString()}},
         {{Report::tr("Standard")}, {nameOf(plan.standard)}},
         {{Report::tr("Distance limit")}, {plan.distanceLimit ? format.length(*plan.distanceLimit) : none}},
         {{Report::tr("Crop box")}, {crop ? format.point(crop->min) + " … " + format.point(crop->max) : none}},
         {{Report::tr("Stray limit")}, {Report::tr("%1 times the noise").arg(cleaning.strayLimit)}},
         {{Report::tr("Neighbours averaged")}, {QString::number(cleaning.neighbours)}},
         {{Report::tr("Edge strip")}, {Report::tr("%1 times the point spacing").arg(cleaning.edgeStrip)}},
         {{Report::tr("Match by facing")},
          {cleaning.facing ? Report::tr("Yes") : Report::tr("No"),
           cleaning.scannedFrom ? Report::tr("Scanned from %1").arg(directionText(*cleaning.scannedFrom)) : QString()}},
         {{Report::tr("Coverage needed")}, {shortText(100 * plan.coverage, 1) + '%'}}}};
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
