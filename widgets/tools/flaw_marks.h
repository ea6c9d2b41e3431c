#pragma once

#include "render/annotation/sketchpad.h"
#include "widgets/state/stage.h"
#include "widgets/tools/flaw_survey.h"

namespace partscope {

/// Outlines the defects; `current`, if any, boldly.
void drawFlaws(Sketchpad& pad, const FlawSurvey& survey, const FlawPlace* current, const Stage& stage);

} // namespace partscope
