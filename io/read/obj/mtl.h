#pragma once

#include "io/read/companion_loader.h"
#include "io/read/obj/obj_file.h"

namespace partscope {

/// The materials that the faces use, by name, from the libraries of the OBJ file at `path`.
std::map<QString, Material> readMaterials(const ObjFile& obj, const QString& path, CompanionLoader& companions,
                                          const Progress& progress);

} // namespace partscope
