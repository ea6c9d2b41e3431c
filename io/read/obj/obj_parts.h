#pragma once

#include "io/read/obj/obj_file.h"

namespace partscope {

struct ObjPart {
    QString name;
    std::vector<const ObjFile::Run*> runs;
};

/// One part for each object and group, except that open ones which together close a solid are one part.
std::vector<ObjPart> partsOf(const ObjFile& obj, const Progress& progress);

} // namespace partscope
