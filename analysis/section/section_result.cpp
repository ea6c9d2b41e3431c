#include "analysis/section/section_result.h"

namespace partscope {

SectionResult analyseSection(const Surfaces& surfaces, const Plane& plane, const Progress& progress) {
    SectionResult result{cut(surfaces.parts, plane, progress), surfaces.warnings};
    if (result.section.approximate) {
        result.warnings.push_back(Diagnostic(
            "section_on_triangles",
            "Where the plane cuts a freeform face or grazes a curved one, the outline follows the triangles."));
    }
    if (!result.section.area) {
        result.warnings.push_back(Diagnostic("open_section", "The cut is open, so it has no area."));
    }
    return result;
}

} // namespace partscope
