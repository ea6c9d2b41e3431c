#include "analysis/section/section_result.h"
#include "analysis/clearance/clearance.h"

namespace partscope {

SectionResult analyseSection(const Surfaces& surfaces, const Plane& plane, const Progress& progress) {
    SectionResult result{cut(surfaces.parts, plane, progress), surfaces.warnings};
    if (result.section.approximate) {
        result.warnings.push_back(Diagnostic(
            "section_on_triangles",
            "Where the plane cuts a freeform face or grazes a curved one, the outline follows the triangles."));
    }
    std::vector<PlacedBody> cutParts;
    for (std::size_t last = SIZE_MAX; const Outline& outline : result.section.outlines) {
        if (std::exchange(last, outline.part) != outline.part) {
            cutParts.push_back(surfaces.parts[outline.part]);
        }
    }
    std::ranges::copy(overlapAmong(cutParts, progress.silent()), std::back_inserter(result.warnings));
    if (!result.section.area) {
        result.warnings.push_back(Diagnostic("open_section", "The cut is open, so it has no area."));
    }
    return result;
}

} // namespace partscope
