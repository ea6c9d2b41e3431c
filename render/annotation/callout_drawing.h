#pragma once

#include "analysis/verdict.h"
#include "camera/camera.h"
#include "scene/pmi/placed_pmi.h"

#include <QPainter>

namespace partscope {

/// Draws an annotation as its author did, over whatever is there. One that is seen from behind, and so mirrored, is
/// faint.
void drawCallout(QPainter& painter, const Camera& camera, QSize view, const PlacedCallout& placed, QColor colour,
                 bool bold = false);

/// In the view's units.
double distanceTo(const PlacedCallout& placed, const Camera& camera, QSize view, QPointF position);

/// One that can be read on the background. Without a verdict, it is that of a drawing's ink.
QColor calloutColourOf(Verdict verdict, bool onDark);

} // namespace partscope
