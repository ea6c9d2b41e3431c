#pragma once

#include "scene/roles.h"
#include "widgets/docks/panel_parts.h"
#include "widgets/state/comparer.h"
#include "widgets/tools/feature_picker.h"

#include <QComboBox>

namespace partscope {

/// Chooses how the actual is aligned, collects the faces or points that this needs, and says how well it went.
class AlignmentBox : public QWidget, public Tool {
    Q_OBJECT

public:
    explicit AlignmentBox(Session& session);

    void display();
    void stopPicking();

    void draw(OverlayPainter& pad) override;
    std::optional<Qt::CursorShape> hover(const std::optional<Pointer>& pointer) override;
    bool click(const Pointer& pointer) override;
    bool cancel() override;

private:
    [[nodiscard]] bool picksPairs() const;
    [[nodiscard]] QString advice() const;
    /// What would bring the two models to one size, if they differ by a unit.
    [[nodiscard]] std::optional<UnitChange> unitChange() const;
    void choose();
    void align();
    void addReference(const PickedFeature& picked);

    Session& session_;
    FeaturePicker picker_;
    std::vector<PickedFeature> faces_;
    /// On the nominal, and on the actual.
    std::array<std::vector<glm::dvec3>, 2> points_;

    QComboBox* method_ = new QComboBox;
    QAction* align_;
    QAction* changeUnit_ = nullptr;
    QWidget* unitButton_ = nullptr;
    QLabel* figures_ = quietLabel();
    QLabel* concerns_ = quietLabel();
};

} // namespace partscope
