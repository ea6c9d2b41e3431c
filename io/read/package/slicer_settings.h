#pragma once

#include "io/common/zip_archive.h"
#include "io/read/package/xml_document.h"

#include <map>

namespace partscope {

/// A piece of an object: part of the model, or a modifier, negative volume, support blocker or enforcer.
struct SlicerVolume {
    QString name;
    bool isModel = true;
    bool isNegative = false;
};

/// What a slicer says about one object of a 3MF file's root part.
struct SlicerObject {
    struct Stretch {
        SlicerVolume volume;
        std::uint32_t lastTriangle = 0;
    };

    QString name;
    /// PrusaSlicer's volumes, by their first triangle.
    std::map<std::uint32_t, Stretch> stretches;
    /// Bambu Studio's and OrcaSlicer's, by the id of the component's object.
    std::multimap<std::uint32_t, SlicerVolume> components;
};

/// By object id.
std::map<std::uint32_t, SlicerObject> readSlicerSettings(ZipArchive& archive, const Progress& progress);

/// Whether the object's type, or Cura's settings in it, say that it only helps the print.
bool isPrintingAid(pugi::xml_node object);

} // namespace partscope
