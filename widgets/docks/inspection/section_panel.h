#pragma once

#include "analysis/section/section_result.h"
#include "widgets/docks/inspection/tool_panel.h"
#include "widgets/docks/vector_field.h"
#include "widgets/files/project_keeper.h"
#include "widgets/tools/face_choice.h"
#include "widgets/tools/section_handles.h"

#include <QSlider>
#include <QTabBar>

namespace partscope {

/// Adds, turns and slides the section planes, and gives the figures of the current one.
class SectionPanel : public ToolPanel {
    Q_OBJECT

public:
    using Needs = Uses<Tasks, Preferences, Workspace, DisplayedScene, CameraRig, Readings, Toolbox, Messages>;

    SectionPanel(const Needs& uses, const ProjectKeeper& keeper);

protected:
    void begin() override;
    void end() override;
    void forget() override { section_.reset(); }
    void compute() override { untilStill_.start(); }
    void display() override;

private:
    [[nodiscard]] std::optional<Plane> plane() const;
    /// Through the middle of what is visible, cutting away the side that faces the camera.
    [[nodiscard]] Plane planeAcross(const glm::dvec3& axis) const;
    void makeEditor();
    void addPlane();

    bool cutBy(const SharedCandidate& picked);
    void measure();

    Needs uses_;
    SectionHandles handles_;
    FaceChoice byFace_;
    /// The plane that the figures are for, or will be.
    std::optional<Plane> measured_;
    std::shared_ptr<const SectionResult> section_;
    QTimer untilStill_;

    QTabBar* tabs_ = new QTabBar;
    QAction* add_;

    QAction* export_;
    QList<QAction*> planeActions_;
    QWidget* editor_ = new QWidget;

    NumberField* position_ = nullptr;
    QSlider* slider_ = new QSlider(Qt::Horizontal);
    VectorField* normal_ = nullptr;
    SummaryView* figures_ = new SummaryView("section");
};

} // namespace partscope
