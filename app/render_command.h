#pragma once

#include "app/command.h"
#include "render/draw_style.h"

#include <QColor>
#include <QSize>

#include <glm/glm.hpp>

namespace partscope {

struct RenderOptions {
    QString output;
    QSize size{1280, 960};
    QColor background = Qt::white;
    DrawStyle style = DrawStyle::Shaded;
    bool orthographic = false;
    /// A standard view's name or a saved viewpoint's. Unused if there is an eye.
    QString view = "iso";
    /// Instead, an image for each saved viewpoint.
    bool allViews = false;
    std::optional<glm::dvec3> eye;
    std::optional<glm::dvec3> target;
    std::optional<glm::dvec3> up;
    std::optional<double> fieldOfView;
};

/// Draws a file into an image.
void runRender(const CommandInput& input, const RenderOptions& options);

} // namespace partscope
