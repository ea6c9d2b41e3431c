#include "metrology/measure/measurer.h"
#include "report/pictures/review_scenes.h"
#include "report/pictures/viewpoint_pictures.h"
#include "report/rows/analysis_rows.h"
#include "report/rows/feature_rows.h"
#include "report/rows/hole_rows.h"
#include "report/rows/review_rows.h"
#include "report/rows/size_rows.h"
#include "report/sheet/sheets.h"
#include "report/text/check_text.h"
#include "scene/edits.h"
#include "translations/diagnostic_text.h"

namespace partscope {

namespace {

/// A longer table is cut short.
constexpr std::size_t mostSheetRows = 200;

void addTable(Sheet::Chapter& chapter, Table table) {
    const std::size_t count = table.rows.size();
    table.rows.resize(std::min(count, mostSheetRows));
    if (count > 0) {
        chapter.blocks.emplace_back(table);
    }
    if (count > mostSheetRows) {
        const QString rest = Report::tr("And %1 more.").arg(countText(count - mostSheetRows));
        chapter.blocks.emplace_back(Sheet::Paragraph{rest});
    }
}

Sheet::Chapter chapterOf(const QString& heading, const Summary& summary) {
    Sheet::Chapter chapter{heading};
    Table figures{{{{}, 35}, {{}, 65}}};
    if (!summary.headline.isEmpty()) {
        figures.rows.push_back({{Report::tr("Result")}, {summary.headline, {}, summary.verdict}});
    }
    for (const Row& row : summary.rows) {
        if (row.isShown()) {
            figures.rows.push_back({{row.label}, {row.value.text}});
        }
    }
    addTable(chapter, figures);
    addTable(chapter, summary.table);
    for (const QString& warning : textsOf(summary.warnings)) {
        chapter.blocks.emplace_back(Sheet::Paragraph{warning, true});
    }
    return chapter;
}

Summary sizeAndMassOf(const Scene& scene, const NumberFormat& format, const Progress& progress) {
    Summary summary = summaryOf(figuresOf(scene.countedInstances(), progress.step(0, 0.2)), format);
    const Summary mass = summaryOf(massIn(scene, {}, {}, progress.step(0.2, 1)), format);
    std::erase_if(summary.rows, [](const Row& row) {
        return !QStringList{"size", "area", "volume", "points"}.contains(row.key);
    });
    std::ranges::copy_if(mass.rows, std::back_inserter(summary.rows), [&](const Row& row) {
        const bool isStock = row.key.endsWith("_stock") || row.key.endsWith("_removed");
        return row.key == "mass" || (isStock && scene.countedInstances().size() == 1 &&
                                     !scene.countedInstances().front()->body->mesh.isCloud());
    });
    std::ranges::copy(mass.warnings, std::back_inserter(summary.warnings));
    return summary;
}

void addHoles(Sheet& sheet, Studio& studio, const Scene& scene, Axis up, const NumberFormat& format,
              Diagnostics& warnings, const Progress& progress) {
    const HolesResult holes = holesIn(scene, progress);
    Sheet::Chapter& chapter =
        sheet.chapters.emplace_back(chapterOf(Report::tr("Holes and machining"), summaryOf(holes, format)));
    const std::vector<const Instance*> instances = scene.countedInstances();
    Table entries;
    for (std::size_t number = 0; number < holes.callouts.size(); ++number) {
        Table own = entryTableOf(holes.callouts[number], number, format);
        entries.columns = own.columns;
        for (std::size_t row = 0; row < own.rows.size() && instances.size() > 1; ++row) {
            own.rows[row][0].detail =
                scene.nameOf(instances[holes.holes[holes.callouts[number].entries[row].holes.front()].part]->part);
        }
        std::ranges::move(own.rows, std::back_inserter(entries.rows));
    }
    addTable(chapter, entries);
    addPictures(
        sheet, {}, [&] { return holePicturesOf(studio, scene, up, holes, progress.silent()); }, warnings);
}

Table dimensionTableOf(std::span<const CheckResult> answers, const NumberFormat& format) {
    Table table{{{Report::tr("Dimension"), 40},
                 {Report::tr("Value"), 22, true},
                 {Report::tr("Nominal"), 16, true},
                 {Report::tr("Tolerance"), 22, true}}};
    for (const CheckResult& answer : answers) {
        if (const Check& check = answer.check; check.quantity != Quantity::Note) {
            table.rows.push_back({{QString::fromStdString(check.name)},
                                  cellOf(answer, format),
                                  {valueText(check.quantity, check.nominal, format)},
                                  {toleranceText(check, format)}});
        }
    }
    return table;
}

Sheet revisionSheetOf(const Scene& scene, const RevisionPair& pair, Axis up, Unit unit, Diagnostics& warnings,
                      const Progress& progress) {
    Document document = scene.document();
    document.viewpoints.clear();
    document.dimensions.clear();
    const NumberFormat format = formatFor(scene.bounds(), unit);
    const ChangeList list =
        changesIn({scene, {{pair.earlier, 0}}}, {scene, {{pair.later, 0}}}, {}, Skins::Made, progress.step(0, 0.5));
    const Scene blend =
        blendOf({document, scene.library()}, shownRevisionsOf(pair, list.changes, progress.silent()), 0.5);
    Sheet changes;
    changes.chapters.push_back(
        chapterOf(Report::tr("Changes from %1").arg(scene.nameOf({pair.earlier, 0})), summaryOf(list, format)));
    changes.chapters.back().blocks.emplace_back(Sheet::Paragraph{Report::tr("Green was added, and red was removed.")});
    Studio studio;
    addPictures(
        changes, {}, [&] { return viewpointPicturesOf(studio, blend, up, {}, format, progress.silent()); }, warnings);
    Sheet sheet = summarySheetOf({withHidden(scene, {{pair.earlier, 0}}), scene.library()}, up, unit, warnings,
                                 progress.step(0.5, 1));
    sheet.chapters.insert(sheet.chapters.begin(), changes.chapters.begin(), changes.chapters.end());
    return sheet;
}

} // namespace

Sheet summarySheetOf(const Scene& scene, Axis up, Unit unit, Diagnostics& warnings, const Progress& progress,
                     const std::optional<RevisionPair>& revisions) {
    if (revisions) {
        return revisionSheetOf(scene, *revisions, up, unit, warnings, progress);
    }
    const NumberFormat format = formatFor(scene.bounds(), unit);
    const std::vector<const Instance*> instances = scene.countedInstances();
    QStringList names;
    for (const ModelEntry& entry : scene.document().models) {
        names += scene.isShown({entry.id, 0}) ? QStringList{scene.nameOf({entry.id, 0})} : QStringList();
    }
    Sheet sheet{Report::tr("Summary"), names.join(", "), originText()};
    const Summary size = sizeAndMassOf(scene, format, progress.step(0, 0.15));

    Measurer measurer;
    std::vector<CheckResult> answers;
    for (const Dimension& dimension : scene.document().dimensions) {
        answers.push_back(resultOf(dimension, measurer.read(scene.finder(), dimension.anchors, progress.silent())));
    }
    Studio studio;
    addPictures(
        sheet, {}, [&] { return viewpointPicturesOf(studio, scene, up, answers, format, progress.step(0.15, 0.45)); },
        warnings);
    addNotes(sheet, scene.document());
    sheet.chapters.push_back(chapterOf(Report::tr("Size and mass"), size));
    if (const Table dimensions = dimensionTableOf(answers, format); !dimensions.rows.empty()) {
        addTable(sheet.chapters.emplace_back(Sheet::Chapter{Report::tr("Dimensions")}), dimensions);
    }
    if (std::ranges::all_of(instances, [](const Instance* instance) { return instance->body->mesh.isCloud(); })) {
        return sheet;
    }
    if (instances.size() > 1) {
        sheet.chapters.push_back(
            chapterOf(Report::tr("Parts"), summaryOf(partsListOf(scene, {}, progress.silent()), format)));
        sheet.chapters.push_back(
            chapterOf(Report::tr("Clashes"), summaryOf(clashesIn(scene, 0, progress.step(0.45, 0.65)), format)));
    }
    addHoles(sheet, studio, scene, up, format, warnings, progress.step(0.65, 0.85));
    // A CAD solid is closed by its nature.
    if (!std::ranges::all_of(instances, [](const Instance* instance) {
            return instance->body->mesh.cad && instance->body->solidity.volume;
        })) {
        sheet.chapters.push_back(
            chapterOf(Report::tr("Health"),
                      summaryOf(analyseHealth(Surfaces(placedBodiesOf(instances)), progress.step(0.85, 1)), format)));
    }
    return sheet;
}

} // namespace partscope
