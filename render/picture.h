#pragma once

#include "render/draw_style.h"
#include "scene/scene.h"

#include <QColor>

namespace partscope {

/// All that decides what an image shows.
struct Picture {
    std::shared_ptr<const Scene> scene;
    Camera camera;
    DrawStyle style = DrawStyle::Shaded;
    QColor background = Qt::white;
    bool ground = false;
    /// Empty, or one flag for each of the scene's instances.
    std::vector<bool> highlighted;
    /// Lines and points are this many pixels where they would be one.
    double pixelRatio = 1;
};

} // namespace partscope
