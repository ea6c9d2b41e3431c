#pragma once

#include "scene/scene.h"

namespace partscope {

/// The most design-like model as the nominal and the most scan-like as the actual: CAD, then meshes from coarse to
/// fine, then clouds. None unless there are two models and one has a surface.
std::optional<Plan> likelyComparison(const Scene& scene);

/// The document comparing those two, or its plan's nominal with the likeliest other model. None if there is none.
std::optional<Document> withComparison(const Scene& scene);

/// Of the document's plan, which must exist. Hidden parts take part too: hiding one is only a way to see the
/// other.
std::vector<const Instance*> nominalInstancesOf(const Scene& scene);
std::vector<const Instance*> actualInstancesOf(const Scene& scene);

/// Gives a model another role. Throws `Refusal` if that would take checks from their nominal.
void assignRole(Plan& plan, int Plan::*role, int model);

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
