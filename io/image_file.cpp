#include "io/image_file.h"

#include "io/file_error.h"
#include "io/output_file.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageWriter>
#include <QPainter>

namespace partscope {
namespace {

QByteArray imageFormatOf(const QString& path) {
    return QFileInfo(path).suffix().toLower().toLatin1();
}

QImage onWhite(const QImage& image) {
    QImage opaque(image.size(), QImage::Format_RGB32);
    opaque.fill(Qt::white);
    QPainter(&opaque).drawImage(0, 0, image);
    return opaque;
}

} // namespace

void requireImagePath(const QString& path) {
    if (!QImageWriter::supportedImageFormats().contains(imageFormatOf(path))) {
        throw FileError(path, Diagnostic("unknown_image_format", "an image's name must end in .png, .jpg or the like"));
    }
}

void writeImage(const QImage& image, const QString& path) {
    requireImagePath(path);
    const QByteArray format = imageFormatOf(path);
    QBuffer buffer;
    QImageWriter writer(&buffer, format);
    if (format.startsWith("jp")) {
        writer.setQuality(93);
    }
    const bool keepsAlpha = format == "png" || format == "webp" || format.startsWith("tif");
    if (!writer.write(keepsAlpha || !image.hasAlphaChannel() ? image : onWhite(image))) {
        throw FileError(path, systemError(writer.errorString()));
    }
    replaceFile(path, buffer.data());
}

} // namespace partscope
