#include "io/export/export_parts.h"

#include "io/common/messages.h"
#include "io/export/placed_part.h"
#include "io/export/writers.h"

#include <QFileInfo>
#include <functional>

namespace partscope {
namespace {

enum class Clouds { Never, WithoutSurfaces, Always };

struct ExportFormat {
    const char* extension;
    std::function<Diagnostics(std::span<const ExportedPart>, OutputFile&, const Progress&)> write;
    Clouds clouds;
    bool colours;
    bool textures;
    bool names;
};

// Readers of OBJ and PLY drop the vertices that no face uses, unless there is no face.
std::array<ExportFormat, 5> exportFormats(Axis up = Axis::Z) {
    return {{{"stl", writeStl, Clouds::Never, false, false, false},
             {"obj", writeObj, Clouds::WithoutSurfaces, true, true, true},
             {"ply", writePly, Clouds::WithoutSurfaces, true, false, false},
             {"glb", std::bind_front(writeGlb, up), Clouds::Always, true, true, true},
             {"3mf", write3mf, Clouds::Never, true, false, true}}};
}

ExportFormat exportFormatOf(const QString& path, Axis up) {
    for (const ExportFormat& format : exportFormats(up)) {
        if (QFileInfo(path).suffix().toLower() == format.extension) {
            return format;
        }
    }
    throw FileError(Diagnostic("unknown_export_format", "The name must end in one of: %1.")
                        .with("." + exportExtensions().join(", .").toStdString()));
}

Diagnostics writeInFormat(std::vector<ExportedPart> parts, const QString& path, Axis up, const Progress& progress) {
    const ExportFormat format = exportFormatOf(path, up);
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
    if (!format.names && parts.size() > 1) {
        warnings.push_back(
            Diagnostic("names_not_exported", "%1 holds one mesh, so the parts lose their names and are joined.")
                .with(name));
    }
    QStringList open;
    for (const ExportedPart& part : parts) {
        if (part.isOpen && name == "3MF") {
            open << part.name;
        }
    }
    warnOf(warnings,
           Diagnostic("open_mesh_in_3mf",
                      "3MF is meant for closed solids, and a slicer may refuse or alter these parts: %1."),
           open);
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

Diagnostics exportParts(std::span<const ExportedPart> parts, const QString& path, Axis up, const Progress& progress) {
    return namingFile(path, [&] { return writeInFormat({parts.begin(), parts.end()}, path, up, progress); });
}

QStringList exportExtensions() {
    QStringList extensions;
    for (const ExportFormat& format : exportFormats()) {
        extensions << format.extension;
    }
    return extensions;
}

} // namespace partscope
