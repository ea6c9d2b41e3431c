#include "io/export/export_parts.h"

#include "io/common/messages.h"
#include "io/export/placed_part.h"
#include "io/export/writers.h"

#include <QFileInfo>

namespace partscope {
namespace {

enum class Clouds { Never, WithoutSurfaces, Always };

struct ExportFormat {
    const char* extension;
    Diagnostics (*write)(std::span<const ExportedPart>, OutputFile&, const Progress&);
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
    throw FileError(Diagnostic("unknown_export_format", "The name must end in one of: %1.")
                        .with("." + exportExtensions().join(", .").toStdString()));
}

Diagnostics writeInFormat(std::vector<ExportedPart> parts, const QString& path, const Progress& progress) {
    const ExportFormat& format = exportFormatOf(path);
    const std::string name = QString(format.extension).toUpper().toStdString();
    const auto any = [&](auto test) {
        return std::ranges::any_of(parts, [&](const ExportedPart& part) { return test(*part.mesh); });
    };
    std::erase_if(parts, [](const ExportedPart& part) { return !part.mesh || part.mesh->positions.empty(); });
    if (parts.empty()) {
        throw FileError(Diagnostic("nothing_to_export", "There is nothing to export."));
    }
    Diagnostics warnings;
    if (any([](const Mesh& mesh) { return !mesh.isCloud(); })) {
        if (format.clouds != Clouds::Always &&
            std::erase_if(parts, [](const ExportedPart& part) { return part.mesh->isCloud(); }) > 0) {
            warnings.push_back(
                Diagnostic("clouds_not_exported", "Point clouds were left out: %1 cannot hold them beside surfaces.")
                    .with(name));
        }
    } else if (format.clouds == Clouds::Never) {
        throw FileError(
            Diagnostic("format_has_no_clouds", "%1 cannot hold point clouds. Export them to PLY.").with(name));
    }
    if (!format.colours && any(hasColours)) {
        warnings.push_back(Diagnostic("colours_not_exported", "Colours are not exported to %1.").with(name));
    }
    if (!format.textures && any(hasTextures)) {
        warnings.push_back(Diagnostic("textures_not_exported", "Textures are not exported to %1.").with(name));
    }
    progress.report(0);
    OutputFile out(path);
    addWarnings(warnings, format.write(parts, out, progress));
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
    throw FileError(Diagnostic("too_large_for_format", "The model is too large for this format."));
}

Diagnostics exportParts(std::span<const ExportedPart> parts, const QString& path, const Progress& progress) {
    return namingFile(path, [&] { return writeInFormat({parts.begin(), parts.end()}, path, progress); });
}

QStringList exportExtensions() {
    QStringList extensions;
    for (const ExportFormat& format : exportFormats) {
        extensions << format.extension;
    }
    return extensions;
}

} // namespace partscope
