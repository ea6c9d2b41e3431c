#include "tests/engine/trial.h"

#include "engine/snapping.h"
#include "io/open_scene.h"
#include "io/read_model.h"
#include "scene/edits.h"

namespace partscope::test {

Trial::Trial(Mesh nominal) : Trial(modelOf({std::move(nominal)})) {}

Trial::Trial(Model nominal)
    : library(libraryOf(std::move(nominal))), document(withModel(withModel({}, "/model"), "/scan")) {
    document.plan = {.nominal = 1, .actual = 2, .method = Plan::Method::AsPlaced};
    setSurfaceTolerance(*document.plan, usualTolerance);
    design = designOf(*scene());
}

Trial::Trial(const QString& nominalFile, const QString& actualFile)
    : library{{documentPath(nominalFile), prepareModel(readModel(nominalFile), Purpose::Measuring)}},
      document(withModel(withModel({}, documentPath(nominalFile)), documentPath(actualFile))) {
    document.plan = {.nominal = 1, .actual = 2};
    setSurfaceTolerance(*document.plan, usualTolerance);
    design = designOf(*scene());
}

PartAnchor Trial::pick(const glm::dvec3& point) {
    const Scene alone(withoutModel(document, 2), library);
    const auto [part, aim] = aimNear(alone, point).value();
    return design->measurer->candidateAt(part, aim).value().anchor;
}

void Trial::add(const QString& name, Quantity quantity, const std::vector<PartAnchor>& anchors, double tolerance) {
    addCheck(*document.plan, Dimension{.name = name.toStdString(),
                                       .quantity = quantity,
                                       .anchors = anchors,
                                       .lower = isZone(quantity) ? std::nullopt : std::optional(-tolerance),
                                       .upper = tolerance});
}

void Trial::name(const std::string& feature, const std::vector<glm::dvec3>& points, PlanFeature::Form form) {
    document.plan->features[feature] = {form, {points.begin(), points.end()}};
}

Check& Trial::zone(const std::string& name, Quantity quantity, const std::string& feature, double tolerance,
                   const QString& datums) {
    Check check{.name = name, .quantity = quantity, .features = {feature}, .upper = tolerance};
    for (const QString& datum : datums.split(' ', Qt::SkipEmptyParts)) {
        check.datums.push_back(datumIn(*document.plan, datum.toStdString()).value());
    }
    addCheck(*document.plan, check);
    return document.plan->checks.back();
}

Check& Trial::size(const std::string& name, const std::string& feature, double lower, double upper) {
    Check& check = zone(name, Quantity::Size, feature, upper);
    check.lower = lower;
    return check;
}

std::shared_ptr<const Scene> Trial::scene() const {
    return std::make_shared<Scene>(document, library);
}

QMap<QString, CheckResult> Trial::checkedOn(PointSpan points) {
    return checkedOn(Mesh{.positions = {points.begin(), points.end()}});
}

QMap<QString, CheckResult> Trial::checkedOn(Mesh actual) {
    library["/scan"] = prepareModel(modelOf({std::move(actual)}), Purpose::Measuring);
    QMap<QString, CheckResult> checks;
    const auto inspection = inspected();
    for (const CheckResult& result : inspection->findings.checks) {
        checks[result.check.isWholeSurface() ? "Whole surface" : QString::fromStdString(result.check.name)] = result;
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
