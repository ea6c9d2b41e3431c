#pragma once

#include "engine/inspection.h"
#include "render/annotation/dimension_drawing.h"
#include "render/render_image.h"
#include "report/text/number_format.h"

namespace partscope {

/// The picture at its pixel ratio, under what `draw` adds. Throws `GpuError`.
QImage drawnOver(Studio& studio, const Picture& picture, QSize size, const std::function<void(OverlayPainter&)>& draw,
                 const Progress& progress);

/// Whether the point is in front of the surface, or at most `slack` behind it.
bool canBeSeen(const Picture& picture, ViewSize view, const glm::dvec3& point, double slack);

/// The worst place, and the next few if they are out of tolerance.
std::span<const WorstPlace> placesWorthShowing(const Findings& findings);

struct MapLabel {
    DrawnDimension drawn;
    /// How far behind the surface its ends may lie and still count as seen.
    double slack = 0;
};

/// For those places, the checks and the document's notes.
std::vector<MapLabel> mapLabelsOf(const Inspection& inspection, const NumberFormat& format);

/// Those that can be seen. The ones that the user has not placed stand at the sides, where they hide none of the map.
void drawMapLabels(OverlayPainter& pad, const Picture& picture, const std::vector<MapLabel>& labels);

} // namespace partscope
