#include "tests/engine/plans.h"

#include "engine/snapping.h"
#include "io/open_scene.h"
#include "io/read_model.h"
#include "scene/edits.h"

namespace partscope::test {

Plan::Plan(Mesh nominal) : Plan(modelOf({std::move(nominal)})) {}

Plan::Plan(Model nominal)
    : library(libraryOf(std::move(nominal))), document(withModel(withModel({}, "/model"), "/scan")) {
    document.comparison = {.nominal = 1, .actual = 2, .method = Comparison::Method::AsPlaced};
    design = designOf(*scene());
}

Plan::Plan(const QString& nominalFile, const QString& actualFile)
    : library{{documentPath(nominalFile), prepareModel(readModel(nominalFile), Purpose::Measuring)}},
      document(withModel(withModel({}, documentPath(nominalFile)), documentPath(actualFile))) {
    document.comparison = {.nominal = 1, .actual = 2};
    design = designOf(*scene());
}

PartAnchor Plan::pick(const glm::dvec3& point) {
    const Scene alone(withoutModel(document, 2), library);
    const auto [part, aim] = aimNear(alone, point).value();
    return design->measurer->candidateAt(part, aim).value().anchor;
}

void Plan::add(const QString& name, Quantity quantity, const std::vector<PartAnchor>& anchors, double tolerance) {
    document.dimensions.append({.id = static_cast<int>(document.dimensions.size()) + 1,
                                .name = name.toStdString(),
                                .quantity = quantity,
                                .anchors = anchors,
                                .lower = isZone(quantity) ? std::nullopt : std::optional(-tolerance),
                                .upper = tolerance});
}

std::shared_ptr<const Scene> Plan::scene() const {
    return std::make_shared<Scene>(document, library);
}

QMap<QString, Check> Plan::checkedOn(PointSpan points) {
    return checkedOn(Mesh{.positions = {points.begin(), points.end()}});
}

QMap<QString, Check> Plan::checkedOn(Mesh actual) {
    library["/scan"] = prepareModel(modelOf({std::move(actual)}), Purpose::Measuring);
    QMap<QString, Check> checks;
    const auto inspection = inspected();
    for (const Check& check : inspection->findings.checks) {
        checks[check.dimension.isWholeSurface() ? "Whole surface" : QString::fromStdString(check.dimension.name)] =
            check;
    }
    return checks;
}

void addGrid(std::vector<glm::dvec3>& points, int steps, const std::function<glm::dvec3(double, double)>& place) {
    for (int i = 0; i < steps; ++i) {
        for (int k = 0; k < steps; ++k) {
            points.push_back(place((i + 0.5) / steps, (k + 0.5) / steps));
        }
    }
}

std::vector<glm::dvec3> boxPoints(const glm::dvec3& size, int steps) {
    std::vector<glm::dvec3> points;
    for (const double side : {0, 1}) {
        addGrid(points, steps, [&](double u, double v) { return size * glm::dvec3(side, u, v); });
        addGrid(points, steps, [&](double u, double v) { return size * glm::dvec3(u, side, v); });
        addGrid(points, steps, [&](double u, double v) { return size * glm::dvec3(u, v, side); });
    }
    return points;
}

QByteArray xyzOf(PointSpan points) {
    QByteArray text;
    for (const glm::dvec3& point : points) {
        text += QByteArray::number(point.x, 'f') + ' ' + QByteArray::number(point.y, 'f') + ' ' +
                QByteArray::number(point.z, 'f') + '\n';
    }
    return text;
}

} // namespace partscope::test
