#include "io/export/export_parts.h"

#include "io/export/appearance.h"
#include "io/export/writers.h"
#include "io/file_error.h"

#include <QFileInfo>

namespace partscope {
namespace {

enum class Clouds { Never, WithoutSurfaces, Always };

struct ExportFormat {
    const char* extension;
    QStringList (*write)(std::span<const ExportedPart>, OutputFile&, const Progress&);
    Clouds clouds;
    bool colours;
    bool textures;
};

// Readers of OBJ and PLY drop the vertices that no face uses, unless there is no face.
constexpr std::array<ExportFormat, 5> exportFormats{{{"stl", writeStl, Clouds::Never, false, false},
                                                     {"obj", writeObj, Clouds::WithoutSurfaces, true, true},
                                                     {"ply", writePly, Clouds::WithoutSurfaces, true, false},
                                                     {"glb", writeGlb, Clouds::Always, true, true},
                                                     {"3mf", write3mf, Clouds::Never, true, false}}};

const ExportFormat& exportFormatOf(const QString& path) {
    for (const ExportFormat& format : exportFormats) {
        if (QFileInfo(path).suffix().toLower() == format.extension) {
            return format;
        }
    }
    throw FileError(Export::tr("The name must end in one of: %1.").arg("." + exportExtensions().join(", .")));
}

QStringList writeInFormat(std::vector<ExportedPart> parts, const QString& path, const Progress& progress) {
    const ExportFormat& format = exportFormatOf(path);
    const QString name = QString(format.extension).toUpper();
    const auto any = [&](auto test) {
        return std::ranges::any_of(parts, [&](const ExportedPart& part) { return test(*part.mesh); });
    };
    std::erase_if(parts, [](const ExportedPart& part) { return !part.mesh || part.mesh->positions.empty(); });
    if (parts.empty()) {
        throw FileError(Export::tr("There is nothing to export."));
    }
    QStringList warnings;
    if (any([](const Mesh& mesh) { return !mesh.isCloud(); })) {
        if (format.clouds != Clouds::Always &&
            std::erase_if(parts, [](const ExportedPart& part) { return part.mesh->isCloud(); }) > 0) {
            warnings << Export::tr("Point clouds were left out: %1 cannot hold them beside surfaces.").arg(name);
        }
    } else if (format.clouds == Clouds::Never) {
        throw FileError(Export::tr("%1 cannot hold point clouds. Export them to PLY.").arg(name));
    }
    if (!format.colours && any(hasColours)) {
        warnings << Export::tr("Colours are not exported to %1.").arg(name);
    }
    if (!format.textures && any(hasTextures)) {
        warnings << Export::tr("Textures are not exported to %1.").arg(name);
    }
    progress.report(0);
    OutputFile out(path);
    warnings << format.write(parts, out, progress);
    out.commit();
    return warnings;
}

} // namespace

QString plainName(QString name) {
    for (QChar& character : name) {
        if (character.category() == QChar::Other_Control || character.isNonCharacter()) {
            character = ' ';
        } else if (character == '\\') {
            character = '/';
        }
    }
    return name.simplified();
}

void throwTooLarge() {
    throw FileError(Export::tr("The model is too large for this format."));
}

QStringList exportParts(std::span<const ExportedPart> parts, const QString& path, const Progress& progress) {
    try {
        return writeInFormat({parts.begin(), parts.end()}, path, progress);
    } catch (const FileError& error) {
        throw FileError(path, error.message());
    } catch (const std::bad_alloc&) {
        throw FileError(path, Export::tr("There is not enough memory to write the file."));
    }
}

QStringList exportExtensions() {
    QStringList extensions;
    for (const ExportFormat& format : exportFormats) {
        extensions << format.extension;
    }
    return extensions;
}

} // namespace partscope
