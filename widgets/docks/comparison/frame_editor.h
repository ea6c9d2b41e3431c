#pragma once

#include "widgets/docks/number_field.h"
#include "widgets/docks/panel_parts.h"
#include "widgets/state/uses.h"

#include <QCheckBox>
#include <QComboBox>

namespace partscope {

/// The selected checks as a feature control frame, or a toleranced size, to fill in. A change goes to all of them that
/// it applies to.
class FrameEditor : public QWidget {
    Q_OBJECT

public:
    using Needs = Uses<Preferences, Workspace, PlanReadings>;

    explicit FrameEditor(const Needs& uses);

    void focusTolerance();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeZone();
    QWidget* makeLimits();
    QWidget* makeOptions();
    void display();
    void displayZone(const CheckResult& result, const Plan& plan);
    void displayLimits(const CheckResult& result);
    /// `alter` may throw `Refusal`, which is shown and changes nothing.
    void change(const std::function<void(Check&)>& alter);
    void setLimit(Limit limit, std::optional<double> value, bool ofZones);
    void setFit();
    void setDatums();

    Needs uses_;
    QLabel* symbol_ = new QLabel;
    QLabel* diameter_ = new QLabel;
    NumberField* tolerance_;
    QComboBox* modifier_ = new QComboBox;
    std::array<QComboBox*, 3> datums_{};
    std::vector<std::pair<Limit, NumberField*>> limits_;
    QLineEdit* fit_ = new QLineEdit;
    QLabel* fitCaption_ = nullptr;
    /// Each with whether it applies to a check.
    std::vector<std::tuple<bool Check::*, QCheckBox*, std::function<bool(const CheckResult&)>>> flags_;
    std::vector<std::tuple<std::optional<double> Check::*, NumberField*, std::function<bool(const CheckResult&)>>>
        lengths_;
    QCheckBox* lowerSegment_ = nullptr;
    QWidget* zoneRow_ = nullptr;
    QWidget* limitsRow_ = nullptr;

    QLabel* problem_ = quietLabel();
};

} // namespace partscope
