#pragma once

#include "scene/scene.h"

namespace partscope {

/// The most design-like model as the nominal and the most scan-like as the actual: CAD, then meshes from coarse to
/// fine, then clouds. None unless there are two models and one has a surface.
std::optional<Comparison> likelyComparison(const Scene& scene);

/// Of the document's comparison, which must exist. Hidden parts take part too: hiding one is only a way to see the
/// other.
std::vector<const Instance*> nominalInstancesOf(const Scene& scene);
std::vector<const Instance*> actualInstancesOf(const Scene& scene);

/// Gives a model another role. References are faces of the nominal, so they go with it.
void assignRole(Comparison& comparison, int Comparison::*role, int model);

/// A box with some room around the nominal, to start cropping from. None if that has no parts.
std::optional<Box> usualCropOf(const Scene& scene);

struct ModelFile {
    QString path;
    Unit assumedUnit = Unit::Millimetre;
};

/// The document with another file, which must be in `library`, as one of its models. The new points are moved as the
/// old ones were, and the model stays shown or hidden.
Document withFile(const Scene& scene, int model, const ModelFile& file, const Library& library);

struct UnitChange {
    int model = 0;
    Unit unit = Unit::Millimetre;
};

/// The likeliest other unit for one of the compared files that makes the actual `factor` times as large beside the
/// nominal. A declared unit is believed.
std::optional<UnitChange> unitChangeFor(const Scene& scene, double factor);

/// The document with the comparison's two models shown or hidden as a whole.
Document withRolesShown(Document document, bool nominal, bool actual);

} // namespace partscope
