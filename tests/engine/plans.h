#pragma once

#include "engine/batch.h"
#include "tests/compare/made_scans.h"

#include <QMap>

namespace partscope::test {

/// A nominal with dimensions picked on it, as in the window.
class Plan {
public:
    /// Compared as placed.
    explicit Plan(Mesh nominal);
    explicit Plan(Model nominal);
    Plan(const QString& nominalFile, const QString& actualFile);

    /// What a click there takes.
    PartAnchor pick(const glm::dvec3& point);
    /// With limits of ±`tolerance`, or only the upper one for a zone.
    void add(const QString& name, Quantity quantity, const std::vector<PartAnchor>& anchors, double tolerance = 1);

    [[nodiscard]] std::shared_ptr<const Scene> scene() const;
    [[nodiscard]] std::shared_ptr<const Inspection> inspected() const { return inspect(scene(), {.design = design}); }

    /// By name; the first is "Whole surface".
    QMap<QString, Check> checkedOn(PointSpan points);
    QMap<QString, Check> checkedOn(Mesh actual);

    Library library;
    Document document;
    std::shared_ptr<const Design> design;
};

/// `place(u, v)` for a grid of cell middles from 0 to 1, added to `points`.
void addGrid(std::vector<glm::dvec3>& points, int steps, const std::function<glm::dvec3(double u, double v)>& place);

/// All six faces of the box from the origin to `size`.
std::vector<glm::dvec3> boxPoints(const glm::dvec3& size, int steps = 50);

QByteArray xyzOf(PointSpan points);

} // namespace partscope::test
