#pragma once

#include "analysis/slope/slope.h"
#include "geometry/scalar_field.h"
#include "render/colour_scale.h"
#include "scene/scene.h"

#include <map>

namespace partscope {

/// What is drawn in place of some parts: the same surfaces, with a value at each vertex.
using DrawnFields = std::map<PartRef, std::shared_ptr<const Detail>>;

/// `field` is a mesh or cloud in the frame of `body`, whose edges it keeps.
std::shared_ptr<const Detail> drawnFieldOf(const Body& body, ScalarField field, Purpose purpose,
                                           const Progress& progress = {});

/// A figure shown as colour on the parts. The scale can change without new fields.
struct ColourMap {
    std::shared_ptr<const DrawnFields> fields;
    std::optional<Slope> slope;
    ColourScale scale;
    /// Whether just the parts that have fields are drawn, hidden or not.
    bool isolates = false;

    bool operator==(const ColourMap&) const = default;
};

} // namespace partscope
