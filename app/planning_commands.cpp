#include "app/commands.h"
#include "app/opened_input.h"
#include "app/options.h"
#include "app/output.h"
#include "app/report_options.h"
#include "io/file_error.h"
#include "io/project_file.h"
#include "metrology/plan/drawn_plan.h"
#include "metrology/plan/general_tolerances.h"
#include "report/rows/annotation_rows.h"
#include "report/text/check_text.h"
#include "report/text/names.h"
#include "scene/pmi/annotated_plan.h"
#include "translations/diagnostic_text.h"

#include "io/pack.h"
#include <QFileInfo>

namespace partscope {
namespace {

struct PlanOptions {
    QString output;
    std::optional<GeneralClass> grade;
    HeaderEntries header;
};

/// A project's nominal, or else the first.
int subjectModelOf(const Document& document, const QString& file) {
    if (document.models.isEmpty()) {
        throw FileError(file, Diagnostic("no_parts", "No part is visible."));
    }
    return document.plan ? document.plan->nominal : document.models.front().id;
}

void runPmi(const CommandInput& input) {
    const OpenedInput opened = openInput(input);
    const Model& file = opened.scene.model(subjectModelOf(opened.scene.document(), input.file))->file;
    Summary summary = summaryOf(file.pmi, formatFor(opened.scene.bounds()));
    summary.warnings = file.warnings;
    printResult(summary, input.json);
}

void runPlan(const CommandInput& input, const PlanOptions& options) {
    if (!isProjectPath(options.output) || isPackPath(options.output)) {
        throw FileError(options.output, Diagnostic("plan_name", "a plan's name must end in .partscope"));
    }
    if (QFileInfo::exists(options.output) && QFileInfo(options.output) != QFileInfo(input.file)) {
        throw FileError(
            options.output,
            Diagnostic("plan_exists", "there is such a project already; remove it first, or choose another name"));
    }
    const OpenedInput opened = openInput(input);
    Document document = opened.scene.document();
    document.plan = document.plan ? followingPmi(*document.plan, opened.scene)
                                  : newPlanFor(opened.scene, subjectModelOf(document, input.file));
    const Scene scene(document, opened.scene.library());
    const Design design = bareDesignOf(scene);
    if (options.grade) {
        aboutFile(input.file, [&] { suggestChecks(*document.plan, design, *options.grade, terminalProgress()); });
    } else if (document.plan->checks.empty()) {
        throw FileError(input.file,
                        Diagnostic("nothing_to_plan",
                                   "it has no tolerances of its own; choose a class of ISO 2768 with --general"));
    }
    writeProject({withHeader(document, options.header), opened.camera}, options.output);

    const DrawnPlan drawn = drawnPlanOf(*document.plan, design, scene.finder());
    Summary summary{.rows = {{"project", {}, {options.output}},
                             {"datums", Report::tr("Datums"), countValue(document.plan->datums.size())},
                             {"checks", Report::tr("Checks"), countValue(document.plan->checks.size())}},
                    .table = {{{Report::tr("Check")}, {Report::tr("Requirement (%1)").arg("mm")}}},
                    .warnings = opened.warnings};
    for (const Check& check : document.plan->checks) {
        const CheckResult& result = drawn.checks.at(check.id);
        summary.table.rows.push_back({{titleOf(check), result.problem ? textOf(*result.problem) : QString()},
                                      {requirementText(result, formatFor(scene.bounds()))}});
    }
    printResult(summary, input.json);
}

} // namespace

void addPlanning(CLI::App& program, CommandInput& input) {
    CLI::App& pmi = *program.add_subcommand(
        "pmi", CommandLine::tr("List the datums, tolerances and notes of a STEP file").toStdString());
    addInput(pmi, input);
    pmi.callback([&input] { runPmi(input); });

    const auto options = std::make_shared<PlanOptions>();
    CLI::App& plan =
        addCommand(program, "plan", CommandLine::tr("Write a model's inspection plan as a project"), input);
    addOption(plan, "-o,--output", "PROJECT", CommandLine::tr("The .partscope file to write"), options->output, anyText)
        ->required();
    addOption(plan, "--general", "f|m|c|v", CommandLine::tr("Suggest datums and checks, with this class of ISO 2768"),
              options->grade,
              [](const QString& text) { return static_cast<GeneralClass>(parseChoice("f|m|c|v", text)); });
    addHeaderOption(plan, options->header);
    plan.callback([&input, options] { runPlan(input, *options); });
}

} // namespace partscope
