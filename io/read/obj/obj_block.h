#pragma once

#include "io/read/face_list.h"
#include "io/read/parse/lines.h"

#include <QStringList>

namespace partscope {

/// The statements of one stretch of an OBJ file, parsed without knowing what came before it.
struct ObjBlock {
    /// Negative numbers count back from the latest vertex. They are kept as this plus their place relative to the
    /// block's first vertex, which sets their top bit.
    static constexpr std::uint32_t relative = 3U << 30;
    static constexpr std::int64_t largestNumber = (1U << 30) - 2;

    struct Name {
        enum class Kind { Object, Group, Material };

        Kind kind;
        QString text;
        std::size_t trianglesBefore;
    };

    std::vector<glm::dvec3> positions;
    /// May stop short of the positions.
    std::vector<glm::vec4> colours;
    std::vector<glm::vec3> normals;
    std::vector<glm::vec2> uvs;
    FaceList faces;
    bool hasRelativeNumbers = false;
    std::vector<Name> names;
    QStringList libraries;
    std::uint64_t linesAndCurves = 0;
    std::uint64_t surfaces = 0;
    QStringList unknownKeywords;
};

ObjBlock parseObjBlock(Lines& lines);

} // namespace partscope
