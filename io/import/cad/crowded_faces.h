#pragma once

#include <BRepMesh_Context.hxx>

namespace partscope::cad {

// Open CASCADE's time to heal and to mesh a face grows with the square of its holes. These two go round that where the
// face is flat.

/// From now on, healing leaves out its slow steps on such faces.
void healCrowdedFacesQuickly();

/// The mesher's usual steps, except that such faces are triangulated as polygons.
Handle(BRepMesh_Context) meshingContext();

} // namespace partscope::cad
