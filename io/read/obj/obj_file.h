#pragma once

#include "io/read/face_list.h"
#include "io/read/input_file.h"

#include <QStringList>

namespace partscope {

/// What the statements of an OBJ file say. Every triangle's vertex numbers are in range.
struct ObjFile {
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

    std::vector<glm::dvec3> positions;
    /// Empty, or one for each position.
    std::vector<Colour> colours;
    std::vector<glm::vec3> normals;
    std::vector<glm::vec2> uvs;
    FaceList faces;
    std::vector<Run> runs;
    /// What follows each `mtllib`.
    QStringList libraries;
    std::uint64_t linesAndCurves = 0;
    std::uint64_t surfaces = 0;
    QStringList unknownKeywords;
};

ObjFile parseObj(const InputFile& file, const Progress& progress);

} // namespace partscope
