#pragma once

#include "scene/roles.h"
#include "widgets/docks/figure_list.h"
#include "widgets/docks/panel_parts.h"
#include "widgets/state/uses.h"
#include "widgets/tools/feature_picker.h"

#include <QComboBox>

namespace partscope {

/// Chooses how the actual is aligned, collects the faces or points that this needs, and says how well it went.
class AlignmentBox : public QWidget, public Tool {
    Q_OBJECT

public:
    using Needs = Uses<Tasks, Preferences, Workspace, DisplayedScene, CameraRig, Readings, Comparer, Toolbox, Messages>;

    explicit AlignmentBox(const Needs& uses);

    void display();
    void stopPicking();

    void draw(OverlayPainter& pad) override;
    std::optional<Qt::CursorShape> hover(const std::optional<Pointer>& pointer) override;
    bool click(const Pointer& pointer) override;
    bool cancel() override;

private:
    [[nodiscard]] bool picksPairs() const;
    [[nodiscard]] bool takesPlansDatums() const;
    [[nodiscard]] QString advice() const;
    /// What would bring the two models to one size, if they differ by a unit.
    [[nodiscard]] std::optional<UnitChange> unitChange() const;
    void choose();
    void align();
    void alignByPoints();
    void addReference(const SharedCandidate& picked);

    Needs uses_;
    FeaturePicker picker_;
    std::vector<SharedCandidate> faces_;
    /// On the nominal, and on the actual.
    std::array<std::vector<glm::dvec3>, 2> points_;

    /// The actual as point pairs last placed it, and their residual.
    std::pair<ModelEntry, double> paired_;

    QComboBox* method_ = new QComboBox;
    QAction* align_;
    QAction* changeUnit_ = nullptr;
    QWidget* unitButton_ = nullptr;
    QLabel* advice_ = quietLabel();
    SummaryView* figures_ = new SummaryView("alignment");
};

} // namespace partscope
