#pragma once

#include "io/read/face_list.h"
#include "io/read/input_file.h"

#include <QStringList>

namespace partscope {

/// The lists and counts that the statements of an OBJ file, or of a stretch of it, add up to.
struct ObjLists {
    std::vector<glm::dvec3> positions;
    std::vector<glm::vec3> normals;
    std::vector<glm::vec2> uvs;
    FaceList faces;
    /// What follows each `mtllib`.
    QStringList libraries;

    std::uint64_t linesAndCurves = 0;
    std::uint64_t surfaces = 0;
    QStringList unknownKeywords;
};

/// What the statements of an OBJ file say. Every triangle's vertex numbers are in range.
struct ObjFile : ObjLists {
    /// Consecutive triangles with the same names; never empty.
    struct Run {
        /// Each `o` statement starts a new object, whatever its name.
        std::size_t objectNumber = 0;
        QString object;
        QString group;
        QString material;
        std::size_t begin = 0;
        std::size_t end = 0;
    };

    /// Empty, or one for each position.
    std::vector<Colour> colours;
    std::vector<Run> runs;
};

ObjFile parseObj(const InputFile& file, const Progress& progress);

} // namespace partscope
