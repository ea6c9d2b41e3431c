#include "metrology/checks/evaluation.h"

#include "metrology/measure/separation.h"

namespace partscope {

double orientationOf(Evaluation& check) {
    check.find(Evaluation::Wanted::Place);
    Feature feature = check.features[1].feature;
    feature.length = check.nominal.features[1].length;
    if (feature.kind == FeatureKind::Plane) {
        check.requireWholeFace();
        // The points stop short of the face's border, but the zone must hold all of it.
        const PartAnchor& anchor = check.dimension.anchors[1];
        const std::optional<PartFace> face =
            check.design.measurer->faceOf(*check.design.partOf(anchor), anchor.anchor, check.progress);
        for (const glm::dvec3& point : face->rim) {
            feature.outermost.push_back(check.actual.placeOn(feature, point));
        }
    }
    const std::optional<Orientation> orientation = orientationOf(feature, check.features[0].feature);
    if (!orientation) {
        throw unmeasurable::askew();
    }
    return orientation->zone;
}

} // namespace partscope
