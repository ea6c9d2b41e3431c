#include "io/common/zip_archive.h"
#include "io/export/placed_part.h"
#include "io/export/writers.h"
#include "io/file_error.h"

#include <QDir>
#include <QTemporaryDir>

#include <bit>
#include <map>
#include <unordered_map>

namespace partscope {
namespace {

constexpr const char* xmlDeclaration = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
constexpr const char* contentTypes =
    R"(<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">)"
    R"(<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)"
    R"(<Default Extension="model" ContentType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml"/></Types>)";
constexpr const char* rootRelationships =
    R"(<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">)"
    R"(<Relationship Id="model" Target="/3D/3dmodel.model")"
    R"( Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/></Relationships>)";
constexpr const char* modelStart =
    R"(<model unit="millimeter" xmlns="http://schemas.microsoft.com/3dmanufacturing/core/2015/02")"
    R"( xmlns:m="http://schemas.microsoft.com/3dmanufacturing/material/2015/02">)"
    "\n<metadata name=\"Application\">Partscope</metadata>\n<resources>\n";

Colour cornerColour(const Mesh& mesh, std::size_t triangle, std::uint32_t vertex) {
    const Material* material = materialOf(mesh, triangle);
    const std::optional<Colour> surface = material ? material->colour : std::nullopt;
    return mesh.colours.empty() ? surface.value_or(neutralColour)
                                : product(surface.value_or(Colour()), mesh.colours[vertex]);
}

class ModelWriter {
public:
    ModelWriter(std::span<const ExportedPart> parts, OutputFile& out, const Progress& progress)
        : parts_(parts), out_(out), progress_(progress), pacer_(progress, parts) {}

    /// Returns how many triangles were left out.
    std::size_t write() {
        if (floatLoss(parts_, progress_) > tolerableFloatLoss) {
            out_.keepAllDigits();
        }
        out_ << xmlDeclaration << modelStart;
        std::map<const Mesh*, std::size_t> uses;
        for (const ExportedPart& part : parts_) {
            ++uses[part.mesh];
        }
        std::map<const Mesh*, std::size_t> sharedObjects;
        std::vector<std::size_t> items;
        for (const ExportedPart& part : parts_) {
            // Slicers differ on a mirroring transform, so a mirrored part gets a mesh of its own.
            if (uses[part.mesh] == 1 || PlacedPart(part).mirrored()) {
                items.push_back(writeMesh(part));
                continue;
            }
            if (!sharedObjects.contains(part.mesh)) {
                glm::dmat4 toOrigin(1);
                toOrigin[3] = {-part.mesh->origin, 1};
                sharedObjects[part.mesh] = writeMesh({.mesh = part.mesh, .transform = toOrigin});
            }
            items.push_back(writeInstance(part, sharedObjects[part.mesh]));
        }
        out_ << "</resources>\n<build>\n";
        for (const std::size_t object : items) {
            out_ << "<item objectid=\"" << object << "\"/>\n";
        }
        out_ << "</build>\n</model>\n";
        return degenerate_;
    }

private:
    void startObject(const QString& name) {
        out_ << "<object id=\"" << ++lastId_ << R"(" type="model")";
        if (!name.isEmpty()) {
            out_ << " name=\"" << plainName(name).toHtmlEscaped().toStdString() << "\"";
        }
    }

    std::size_t writeInstance(const ExportedPart& part, std::size_t object) {
        glm::dmat4 placement = part.transform;
        placement[3] = part.transform * glm::dvec4(part.mesh->origin, 1);
        startObject(part.name);
        out_ << "><components><component objectid=\"" << object << "\" transform=\"";
        for (int i = 0; i < 12; ++i) {
            out_ << (i > 0 ? " " : "") << placement[i / 3][i % 3];
        }
        out_ << "\"/></components></object>\n";
        return lastId_;
    }

    void writeColours(const Mesh& mesh) {
        out_ << "<m:colorgroup id=\"" << ++lastId_ << "\">\n";
        for (std::size_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
            for (const std::uint32_t vertex : mesh.triangles[triangle]) {
                const auto bytes = std::bit_cast<std::array<char, 4>>(cornerColour(mesh, triangle, vertex));
                if (colours_.try_emplace(std::bit_cast<std::uint32_t>(bytes), colours_.size()).second) {
                    out_ << "<m:color color=\"#" << QByteArray(bytes.data(), 4).toHex().toUpper().toStdString()
                         << "\"/>\n";
                }
            }
        }
        out_ << "</m:colorgroup>\n";
    }

    std::size_t writeMesh(const ExportedPart& part) {
        const Mesh& mesh = *part.mesh;
        const PlacedPart placed(part);
        const SharedVertices shared(mesh, false);
        colours_ = {};
        if (hasColours(mesh)) {
            writeColours(mesh);
        }
        const std::size_t group = lastId_;
        startObject(part.name);
        if (!colours_.empty()) {
            out_ << " pid=\"" << group << R"(" pindex="0")";
        }
        out_ << "><mesh>\n<vertices>\n";
        for (const std::uint32_t vertex : shared.kept) {
            pacer_.step();
            const glm::dvec3 point = placed.point(vertex);
            (out_ << "<vertex x=\"").coordinate(point.x);
            (out_ << "\" y=\"").coordinate(point.y);
            (out_ << "\" z=\"").coordinate(point.z) << "\"/>\n";
        }
        out_ << "</vertices>\n<triangles>\n";
        for (std::size_t triangle = 0; triangle < mesh.triangles.size(); ++triangle, pacer_.step()) {
            writeTriangle(mesh, triangle, placed.triangle(triangle), shared, group);
        }
        out_ << "</triangles>\n</mesh></object>\n";
        return lastId_;
    }

    void writeTriangle(const Mesh& mesh, std::size_t triangle, const Triangle& corners, const SharedVertices& shared,
                       std::size_t group) {
        const std::size_t a = shared.numbers[corners[0]];
        const std::size_t b = shared.numbers[corners[1]];
        const std::size_t c = shared.numbers[corners[2]];
        if (a == b || b == c || a == c) {
            ++degenerate_;
            return;
        }
        out_ << "<triangle v1=\"" << a << "\" v2=\"" << b << "\" v3=\"" << c;
        if (colours_.size() > 1) {
            out_ << "\" pid=\"" << group;
            for (std::size_t corner = 0; corner < (mesh.colours.empty() ? 1 : 3); ++corner) {
                out_ << "\" p" << corner + 1 << "=\""
                     << colours_.at(std::bit_cast<std::uint32_t>(cornerColour(mesh, triangle, corners[corner])));
            }
        }
        out_ << "\"/>\n";
    }

    std::span<const ExportedPart> parts_;
    OutputFile& out_;
    const Progress& progress_;
    Pacer pacer_;
    std::size_t lastId_ = 0;
    std::size_t degenerate_ = 0;
    /// The colour group of the mesh at hand.
    std::unordered_map<std::uint32_t, std::size_t> colours_;
};

void writeXml(const QString& path, const char* xml) {
    OutputFile out(path);
    (out << xmlDeclaration << xml).commit();
}

void appendFile(const QString& path, OutputFile& out) {
    QFile file(path);
    if (file.open(QIODevice::ReadOnly)) {
        while (!file.atEnd() && file.error() == QFile::NoError) {
            out << file.read(1 << 20).toStdString();
        }
    }
    if (file.error() != QFile::NoError) {
        throw FileError(systemError(file.errorString()));
    }
}

} // namespace

Diagnostics write3mf(std::span<const ExportedPart> parts, OutputFile& out, const Progress& progress) {
    // The XML of a large model is gigabytes, so it waits for packing on disk.
    const QTemporaryDir folder;
    if (!folder.isValid()) {
        throw FileError(systemError(folder.errorString()));
    }
    const QStringList names{"[Content_Types].xml", "_rels/.rels", "3D/3dmodel.model"};
    QDir(folder.path()).mkdir("_rels");
    QDir(folder.path()).mkdir("3D");
    writeXml(folder.filePath(names[0]), contentTypes);
    writeXml(folder.filePath(names[1]), rootRelationships);
    OutputFile model(folder.filePath(names[2]));
    const std::size_t degenerate = ModelWriter(parts, model, progress.step(0, 0.4)).write();
    model.commit();
    writeZip(folder.filePath("package"), folder.path(), names, progress.step(0.4, 1));
    appendFile(folder.filePath("package"), out);
    if (degenerate > 0) {
        return {
            Diagnostic("degenerate_not_exported", "3MF allows no triangle with two corners at one point. Left out: %1.")
                .with(degenerate)};
    }
    return {};
}

} // namespace partscope
