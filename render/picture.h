#pragma once

#include "render/colour_map.h"
#include "scene/cutaway.h"
#include "scene/draw_style.h"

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
    /// Those of the scene. Without them, what its sections cut is left open.
    std::shared_ptr<const std::vector<PartCap>> caps;
    std::optional<ColourMap> colourMap;
    TangentEdges tangentEdges = TangentEdges::Faint;

    [[nodiscard]] bool isDark() const { return background.alpha() > 0 && background.lightness() < 110; }
};

} // namespace partscope
