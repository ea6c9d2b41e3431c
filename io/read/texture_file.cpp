#include "io/read/texture_file.h"

#include <QBuffer>
#include <QImage>
#include <QImageReader>

#include <algorithm>
#include <cstring>
#include <mutex>

namespace partscope {
namespace {

constexpr int longestSide = 8192;
constexpr int mostMegabytes = 1024;

Material decodeImage(QImageReader& reader) {
    // Vector formats can refer to further files, and are not textures.
    if (reader.format().startsWith("svg")) {
        return {};
    }
    // The limit is one unguarded variable, and textures are decoded on several threads.
    static std::once_flag limited;
    std::call_once(limited, QImageReader::setAllocationLimit, mostMegabytes);
    const QSize size = reader.size();
    if (std::max(size.width(), size.height()) > longestSide) {
        reader.setScaledSize(size.scaled(longestSide, longestSide, Qt::KeepAspectRatio).expandedTo({1, 1}));
    }
    const QImage image = reader.read().convertToFormat(QImage::Format_RGBA8888);
    if (image.isNull()) {
        return {};
    }
    Texture texture{.width = image.width(), .height = image.height()};
    texture.pixels.resize(static_cast<std::size_t>(image.width()) * image.height());
    std::memcpy(static_cast<void*>(texture.pixels.data()), image.constBits(), texture.pixels.size() * sizeof(Colour));
    return materialShowing(std::move(texture));
}

Material decodeImage(const QByteArray& bytes, const QByteArray& format) {
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer, format);
    return decodeImage(reader);
}

} // namespace

Material decodeTexture(const QByteArray& bytes) {
    const Material material = decodeImage(bytes, {});
    // TGA has no signature to be known by.
    return material.texture ? material : decodeImage(bytes, "tga");
}

Material readTexture(const QString& path) {
    QImageReader reader(path);
    return decodeImage(reader);
}

Material materialShowing(Texture texture) {
    const bool hasAlpha = std::ranges::any_of(texture.pixels, [](const Colour& pixel) { return pixel.alpha < 255; });
    return {.texture = std::make_shared<const Texture>(std::move(texture)), .textureHasAlpha = hasAlpha};
}

} // namespace partscope
