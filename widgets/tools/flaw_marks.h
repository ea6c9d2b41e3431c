#pragma once

#include "render/annotation/overlay_painter.h"
#include "report/pictures/flaw_survey.h"
#include "widgets/state/displayed_scene.h"

namespace partscope {

/// Outlines the defects; `current`, if any, boldly.
void drawFlaws(OverlayPainter& pad, const FlawSurvey& survey, const FlawPlace* current,
               const DisplayedScene& displayed);

} // namespace partscope
