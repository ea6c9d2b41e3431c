#include "io/export/appearance.h"

#include <QBuffer>
#include <QImage>

#include <algorithm>

namespace partscope {

const Material* materialOf(const Mesh& mesh, std::size_t triangle) {
    if (mesh.materials.empty()) {
        return nullptr;
    }
    return &mesh.materials[mesh.materialOfTriangle.empty() ? 0 : mesh.materialOfTriangle[triangle]];
}

bool hasMaterialColours(const Mesh& mesh) {
    return std::ranges::any_of(mesh.materials, [](const Material& material) { return material.colour.has_value(); });
}

bool hasColours(const Mesh& mesh) {
    return !mesh.colours.empty() || hasMaterialColours(mesh);
}

bool hasTextures(const Mesh& mesh) {
    return !mesh.uvs.empty() &&
           std::ranges::any_of(mesh.materials, [](const Material& material) { return material.texture != nullptr; });
}

Colour product(const Colour& one, const Colour& other) {
    const auto times = [](int a, int b) { return static_cast<std::uint8_t>((a * b + 127) / 255); };
    return {times(one.red, other.red), times(one.green, other.green), times(one.blue, other.blue),
            times(one.alpha, other.alpha)};
}

QByteArray pngOf(const Texture& texture) {
    const QImage image(reinterpret_cast<const uchar*>(texture.pixels.data()), texture.width, texture.height,
                       QImage::Format_RGBA8888);
    QBuffer buffer;
    if (!image.save(&buffer, "png")) {
        throw std::bad_alloc();
    }
    return buffer.data();
}

} // namespace partscope
