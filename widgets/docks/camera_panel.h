#pragma once

#include "widgets/docks/panel_parts.h"
#include "widgets/docks/vector_field.h"
#include "widgets/state/session.h"

#include <QCheckBox>
#include <QComboBox>

namespace partscope {

/// Shows the camera as it moves, and edits it and the way that it is steered.
class CameraPanel : public QWidget {
    Q_OBJECT

public:
    explicit CameraPanel(Session& session);

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void layOut();
    void connectCameraFields();
    void connectNavigationFields();
    void refresh();
    /// An edit that would leave the camera invalid is ignored.
    void change(const std::function<void(Camera&)>& edit);
    [[nodiscard]] DepthRange depths() const;
    [[nodiscard]] double millimetres(double shown) const;

    Session& session_;
    QComboBox* mode_;
    QComboBox* projection_;
    QComboBox* upAxis_;
    QLabel* positionCaption_ = quietLabel();
    QLabel* targetCaption_ = quietLabel();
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
