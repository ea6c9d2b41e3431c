#pragma once

#include "io/read/flat_model.h"
#include "io/read/package/3mf_properties.h"
#include "io/read/package/slicer_settings.h"

namespace partscope {

/// The mesh of a 3MF `object` element, as one mesh for each of the slicer's volumes that is part of the model.
/// Its coordinates are multiplied by `scale`.
std::vector<NamedMesh> readVolumes(const XmlDocument& document, pugi::xml_node object, const PropertyGroups& properties,
                                   const SlicerObject& settings, double scale, const Progress& progress);

/// The look that an object gives the triangles that have none.
Look defaultLook(pugi::xml_node object, const PropertyGroups& properties);

} // namespace partscope
