#pragma once

#include "widgets/docks/panel_parts.h"
#include "widgets/docks/vector_field.h"
#include "widgets/state/uses.h"

#include <QCheckBox>
#include <QComboBox>

namespace partscope {

/// Shows the camera as it moves, and edits it and the way that it is steered.
class CameraPanel : public QWidget {
    Q_OBJECT

public:
    using Needs = Uses<Preferences, Workspace, CameraRig>;

    explicit CameraPanel(const Needs& uses);

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void addFields();
    void connectCameraFields();
    void connectNavigationFields();
    void refresh();
    /// An edit that would leave the camera invalid is ignored.
    void change(const std::function<void(Camera&)>& edit);
    [[nodiscard]] DepthRange depths() const;

    Needs uses_;
    QComboBox* mode_;
    QComboBox* projection_;
    QComboBox* upAxis_;

    VectorField* position_;
    VectorField* target_;
    NumberField* fieldOfView_;
    NumberField* near_;
    NumberField* far_;
    QCheckBox* automaticDepth_;
    NumberField* speed_;
    NumberField* sensitivity_;
};

} // namespace partscope
