#pragma once

#include "geometry/mesh.h"

#include <QByteArray>

namespace partscope {

/// For a surface with no colour, in a file where every surface needs one.
inline constexpr Colour neutralColour{200, 200, 200};

/// Null if the triangle has none.
const Material* materialOf(const Mesh& mesh, std::size_t triangle);

bool hasMaterialColours(const Mesh& mesh);
bool hasColours(const Mesh& mesh);
bool hasTextures(const Mesh& mesh);

Colour product(const Colour& one, const Colour& other);

QByteArray pngOf(const Texture& texture);

} // namespace partscope
