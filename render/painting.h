#pragma once

#include "inspect/painted_mesh.h"
#include "inspect/slope.h"
#include "render/colour_scale.h"
#include "scene/scene.h"

#include <map>

namespace partscope {

/// What is drawn in place of some parts: the same surfaces, with a value at each vertex.
using Coats = std::map<PartRef, std::shared_ptr<const Detail>>;

/// `painted` is a mesh or cloud in the frame of `body`, whose edges it keeps.
std::shared_ptr<const Detail> coatOf(const Body& body, PaintedMesh painted, Purpose purpose,
                                     const Progress& progress = {});

/// A figure shown as colour on the parts. The scale can change without new coats.
struct Painting {
    std::shared_ptr<const Coats> coats;
    std::optional<Slope> slope;
    ColourScale scale;

    bool operator==(const Painting&) const = default;
};

} // namespace partscope
