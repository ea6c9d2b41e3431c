#pragma once

#include "widgets/state/camera_rig.h"

#include <QSet>

namespace partscope {

/// Moves the camera, by elapsed time, while keys are held in a widget.
class KeyInput : public QObject {
public:
    KeyInput(CameraRig& rig, QWidget& widget);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void advance();

    CameraRig& rig_;
    QSet<int> held_;
    QTimer tick_;
    QElapsedTimer sinceTick_;
};

/// Whether it moves the camera or works the crosshair.
bool isViewportKey(QKeyCombination keys);

} // namespace partscope
