#pragma once

#include "engine/batch.h"
#include "metrology/plan/plan_edits.h"
#include "tests/compare/made_scans.h"

#include <QMap>

namespace partscope::test {

/// A nominal with a plan, to try scans on.
class Trial {
public:
    /// Compared as placed.
    explicit Trial(Mesh nominal);
    explicit Trial(Model nominal);
    Trial(const QString& nominalFile, const QString& actualFile);

    /// What a click there takes.
    PartAnchor pick(const glm::dvec3& point);
    /// With limits of ±`tolerance`, or only the upper one for a zone.
    void add(const QString& name, Quantity quantity, const std::vector<PartAnchor>& anchors, double tolerance = 1);

    /// A feature as a script names it.
    void name(const std::string& feature, const std::vector<glm::dvec3>& points,
              PlanFeature::Form form = PlanFeature::Form::At);
    /// A zone on a named feature, with datums such as "A B(M)". The reference holds until the next check is added.
    Check& zone(const std::string& name, Quantity quantity, const std::string& feature, double tolerance,
                const QString& datums = {});
    Check& size(const std::string& name, const std::string& feature, double lower, double upper);

    [[nodiscard]] std::shared_ptr<const Scene> scene() const;
    [[nodiscard]] std::shared_ptr<const Inspection> inspected() const { return inspect(scene(), {.design = design}); }

    /// By name; the first is "Whole surface".
    QMap<QString, CheckResult> checkedOn(PointSpan points);
    QMap<QString, CheckResult> checkedOn(Mesh actual);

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
