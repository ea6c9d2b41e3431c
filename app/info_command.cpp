#include "app/info_command.h"

#include "app/output.h"
#include "scene/figure_text.h"

#include <QCoreApplication>

namespace partscope {
namespace {

struct Message {
    Q_DECLARE_TR_FUNCTIONS(Info)
};

struct Info {
    QString format;
    std::optional<QString> unit;
    Figures figures;
    QStringList warnings;
};

template <typename Value>
QJsonValue orNull(const std::optional<Value>& value) {
    return value ? QJsonValue(*value) : QJsonValue();
}

QJsonObject toJson(const Info& info) {
    const Figures& figures = info.figures;
    const auto point = [&](const glm::dvec3& at) {
        return figures.bounds.empty() ? QJsonValue() : QJsonArray{at.x, at.y, at.z};
    };
    return {{"format", info.format},
            {"unit", orNull(info.unit)},
            {"parts", static_cast<qint64>(figures.parts)},
            {"solids", static_cast<qint64>(figures.solids)},
            {"triangles", static_cast<qint64>(figures.triangles)},
            {"points", static_cast<qint64>(figures.points)},
            {"min", point(figures.bounds.min)},
            {"max", point(figures.bounds.max)},
            {"size", point(figures.bounds.size())},
            {"area", orNull(figures.area)},
            {"volume", orNull(figures.volume)},
            {"warnings", QJsonArray::fromStringList(info.warnings)}};
}

void printForPeople(const Info& info, Unit assumedUnit) {
    std::vector<FigureRow> rows{
        {Message::tr("Format"), info.format},
        {Message::tr("Unit"), info.unit.value_or(Message::tr("not declared; taken as %1").arg(symbol(assumedUnit)))}};
    std::ranges::copy(describe(info.figures, Unit::Millimetre), std::back_inserter(rows));
    for (const FigureRow& row : rows) {
        printResult(row.label.leftJustified(11) + row.value);
    }
    printWarnings(info.warnings);
}

} // namespace

void runInfo(const CommandInput& input) {
    const OpenedScene opened = openScene(input.file, input.unit, Purpose::Measuring, terminalProgress());
    const Scene scene(opened.project.document, opened.library);
    Info info{"partscope", "mm", figuresOf(scene.visibleInstances()), warningsOf(opened)};
    if (!isProjectPath(input.file)) {
        info.format = (*opened.library.begin())->file.format;
        info.unit = (*opened.library.begin())->file.unit;
    }
    if (info.figures.boundsAreApproximate || info.figures.areaIsApproximate) {
        info.warnings.append(approximationNote());
    }
    if (input.json) {
        printResult(toJson(info));
    } else {
        printForPeople(info, input.unit);
    }
}

} // namespace partscope
