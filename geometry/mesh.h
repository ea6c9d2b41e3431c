#pragma once

#include "geometry/cad_shape.h"
#include "geometry/corners.h"

#include <glm/glm.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace partscope {

/// sRGB with straight alpha; 255 is opaque.
struct Colour {
    std::uint8_t red = 255;
    std::uint8_t green = 255;
    std::uint8_t blue = 255;
    std::uint8_t alpha = 255;

    bool operator==(const Colour&) const = default;
};

/// Rows run from the top of the image down.
struct Texture {
    int width = 0;
    int height = 0;
    std::vector<Colour> pixels;
};

/// A surface's colour is the product of material colour, vertex colour and texture.
struct Material {
    /// With no colour from any of the three, the surface gets the viewer's own.
    std::optional<Colour> colour;
    std::shared_ptr<const Texture> texture;
    /// Whether the texture's alpha makes the surface see-through.
    bool textureHasAlpha = false;
};

/// Vertex numbers, anticlockwise seen from outside.
using Triangle = std::array<std::uint32_t, 3>;

/// The geometry of one part: triangles, or a point cloud when there are none.
/// Numbers are finite and indices in range. Vertices at one position need not be shared.
struct Mesh {
    /// A vertex lies at `origin + position`, so that floats keep their digits far from zero.
    glm::dvec3 origin{0};
    std::vector<glm::vec3> positions;
    std::vector<Triangle> triangles;

    // Each of these is empty or has one entry per position.
    std::vector<glm::vec3> normals;
    std::vector<Colour> colours;
    /// (0, 0) is the texture's top left corner.
    std::vector<glm::vec2> uvs;

    std::vector<Material> materials;
    /// One entry per triangle, or empty when all use the first material, if any.
    std::vector<std::uint32_t> materialOfTriangle;

    /// The exact shape that the triangles approximate, if the file had one.
    std::optional<CadShape> cad;
    /// Whether the positions, which have no triangles, are the ends of lines, two by two.
    bool isWire = false;

    [[nodiscard]] bool isCloud() const { return triangles.empty(); }

    [[nodiscard]] bool hasBareVertices() const { return normals.empty() && colours.empty() && uvs.empty(); }

    /// Relative to `origin`.
    [[nodiscard]] Corners cornersOf(const Triangle& triangle) const {
        return {positions[triangle[0]], positions[triangle[1]], positions[triangle[2]]};
    }
};

} // namespace partscope
