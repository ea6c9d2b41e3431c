#pragma once

#include "geometry/progress.h"
#include "io/read/colour_list.h"
#include "io/read/input_file.h"
#include "io/read/parse/scalar.h"

#include <array>
#include <optional>
#include <vector>

namespace partscope {

struct Field {
    Scalar type = Scalar::Float64;
    std::size_t offset = 0;
};

template <std::size_t Count>
using Fields = std::array<std::optional<Field>, Count>;

/// Where a point's values lie in a record of fixed size. An attribute is read if its first field is there.
struct PointLayout {
    std::size_t recordSize = 0;
    std::endian order = std::endian::native;
    Fields<3> position;
    Fields<3> normal;
    Fields<4> colour;
    /// Counted from the bottom of the texture.
    Fields<2> uv;
    /// A point lies at `position * scale + shift`.
    glm::dvec3 scale{1};
    glm::dvec3 shift{0};
    /// A binary record is left out if its byte at `flags` has one of these bits.
    std::uint8_t withheld = 0;
    std::size_t flags = 0;
};

struct PointBatch {
    std::vector<glm::dvec3> positions;
    std::vector<glm::vec3> normals;
    std::vector<glm::vec4> colours;
    std::vector<glm::vec2> uvs;
};

PointBatch decodePoints(std::span<const std::byte> records, const PointLayout& layout);

/// Collects the vertices of one mesh or cloud.
class PointList {
public:
    explicit PointList(const PointLayout& layout, float leastColourScale = 1);

    void add(const PointBatch& batch);
    /// Adds a record of a layout whose fields are all doubles.
    void addRow(std::span<const double> row);
    /// Adds `count` records of a binary file, decoded on all cores.
    void addFrom(const InputFile& file, std::uint64_t offset, std::uint64_t count, const Progress& progress);

    [[nodiscard]] Mesh take();

private:
    void flushRows();

    PointLayout layout_;
    Mesh mesh_;
    ColourList colours_;
    std::vector<double> rows_;
};

} // namespace partscope
