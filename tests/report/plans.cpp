#include "tests/report/plans.h"

#include "io/open_scene.h"
#include "io/prepare_nominal.h"
#include "io/read_model.h"
#include "scene/edits.h"

namespace partscope::test {

Plan::Plan(Mesh design) : Plan(modelOf({std::move(design)})) {}

Plan::Plan(Model design)
    : library(libraryOf(std::move(design))), document(withModel(withModel({}, "/model"), "/scan")) {
    document.comparison = {.nominal = 1, .actual = 2, .method = Comparison::Method::AsPlaced};
    nominal = prepareNominal(placedBodiesOf(nominalInstancesOf(*scene())));
}

Plan::Plan(const QString& nominalFile, const QString& actualFile)
    : library{{documentPath(nominalFile), prepareModel(readModel(nominalFile), Purpose::Measuring)}},
      document(withModel(withModel({}, documentPath(nominalFile)), documentPath(actualFile))) {
    document.comparison = {.nominal = 1, .actual = 2};
    nominal = prepareNominal(placedBodiesOf(nominalInstancesOf(*scene())));
}

PartAnchor Plan::pick(const glm::dvec3& point) {
    const Scene alone(withoutModel(document, 2), library);
    return measurer.candidateAt(alone, aimNear(alone, point)).value().anchor;
}

void Plan::add(const QString& name, Quantity quantity, const QList<PartAnchor>& anchors, double tolerance) {
    document.dimensions.append({.id = static_cast<int>(document.dimensions.size()) + 1,
                                .name = name,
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
    for (const Check& check : checksOf(inspectionOf(scene(), nominal), document, measurer)) {
        checks[check.dimension.name] = check;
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
