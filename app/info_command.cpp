#include "app/info_command.h"

#include "app/json_values.h"
#include "app/opened_input.h"
#include "app/output.h"
#include "io/project_file.h"
#include "scene/figure_text.h"

#include <QCoreApplication>

namespace partscope {
namespace {

struct InfoCommand {
    Q_DECLARE_TR_FUNCTIONS(InfoCommand)
};

struct Info {
    QString format;
    std::optional<QString> unit;
    Figures figures;
    QStringList warnings;
};

QJsonObject infoAsJson(const Info& info) {
    const Figures& figures = info.figures;
    const auto point = [&](const glm::dvec3& at) { return figures.bounds.empty() ? QJsonValue() : toJson(at); };
    return {{"format", info.format},
            {"unit", toJson(info.unit)},
            {"parts", toJson(figures.parts)},
            {"solids", toJson(figures.solids)},
            {"triangles", toJson(figures.triangles)},
            {"points", toJson(figures.points)},
            {"min", point(figures.bounds.min)},
            {"max", point(figures.bounds.max)},
            {"size", point(figures.bounds.size())},
            {"area", toJson(figures.area)},
            {"volume", toJson(figures.volume)},
            {"warnings", QJsonArray::fromStringList(info.warnings)}};
}

void printForPeople(const Info& info, Unit assumedUnit) {
    std::vector<FigureRow> rows{
        {InfoCommand::tr("Format"), info.format},
        {InfoCommand::tr("Unit"),
         info.unit.value_or(InfoCommand::tr("not declared; taken as %1").arg(symbol(assumedUnit)))}};
    std::ranges::copy(describe(info.figures, Unit::Millimetre), std::back_inserter(rows));
    for (const FigureRow& row : rows) {
        printResult(padded(row.label, 11) + row.value);
    }
    printWarnings(info.warnings);
}

} // namespace

void runInfo(const CommandInput& input) {
    const OpenedInput opened = openInput(input.file, input.unit);
    Info info{"partscope", "mm", figuresOf(opened.scene.visibleInstances()), opened.warnings};
    if (!isProjectPath(input.file)) {
        const auto model = opened.scene.models().front();
        info.format = model->file.format;
        info.unit = model->file.unit;
    }
    if (info.figures.boundsAreApproximate || info.figures.areaIsApproximate) {
        info.warnings.append(approximationNote());
    }
    if (input.json) {
        printResult(infoAsJson(info));
    } else {
        printForPeople(info, input.unit);
    }
}

} // namespace partscope
