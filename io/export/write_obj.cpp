#include "io/export/placed_part.h"
#include "io/export/writers.h"
#include "io/material_table.h"

#include <QDir>
#include <QFileInfo>

#include <map>

namespace partscope {
namespace {

float fraction(std::uint8_t channel) {
    return static_cast<float>(channel) / 255;
}

void writeColour(OutputFile& out, const Colour& colour) {
    out << " " << fraction(colour.red) << " " << fraction(colour.green) << " " << fraction(colour.blue);
}

/// The material library and textures beside an OBJ file. Their names start with the file's whole name, so that they
/// do not replace those of another model.
class MtlLibrary {
public:
    explicit MtlLibrary(const QFileInfo& model) : folder_(model.dir()), stem_(plainName(model.fileName())) {
        // A space would start the name of a second library.
        stem_.replace(' ', '_').replace('/', '_');
    }

    [[nodiscard]] QString name() const { return stem_ + ".mtl"; }

    std::size_t numberOf(const Material* material) {
        return table_.numberOf(material, material ? material->colour : std::nullopt);
    }

    void write() const {
        OutputFile out(folder_.filePath(name()));
        std::map<const Texture*, QString> images;
        for (std::size_t number = 0; number < table_.materials().size(); ++number) {
            const Material& material = table_.materials()[number];
            const Colour colour = material.colour.value_or(material.texture ? Colour() : neutralColour);
            out << "newmtl material" << number << "\nKd";
            writeColour(out, colour);
            out << "\nd " << fraction(colour.alpha) << "\n";
            if (material.texture) {
                const auto [image, fresh] =
                    images.try_emplace(material.texture.get(), stem_ + '.' + QString::number(images.size()) + ".png");
                if (fresh) {
                    OutputFile png(folder_.filePath(image->second));
                    png << pngOf(*material.texture).toStdString();
                    png.commit();
                }
                out << "map_Kd " << image->second.toStdString() << "\n";
            }
        }
        out.commit();
    }

private:
    QDir folder_;
    QString stem_;
    MaterialTable table_;
};

class ObjWriter {
public:
    ObjWriter(std::span<const ExportedPart> parts, OutputFile& out, const Progress& progress)
        : parts_(parts), out_(out), progress_(progress), pacer_(progress, parts) {}

    void write() {
        if (floatLoss(parts_, progress_) > tolerableFloatLoss) {
            out_.keepAllDigits();
        }
        out_ << "# Partscope, millimetres\n";
        for (const ExportedPart& part : parts_) {
            const Mesh& mesh = *part.mesh;
            normals_ |= mesh.isCloud() && !mesh.normals.empty();
            if (!library_ && !mesh.isCloud() && (hasMaterialColours(mesh) || hasTextures(mesh))) {
                out_ << "mtllib " << library_.emplace(QFileInfo(out_.path())).name().toStdString() << "\n";
            }
        }
        for (const ExportedPart& part : parts_) {
            writePart(part);
        }
        if (library_) {
            library_->write();
        }
    }

private:
    /// Many programs merge objects of one name.
    QString uniqueName(const QString& wanted) {
        const QString name = plainName(wanted).isEmpty() ? "part" : plainName(wanted);
        const int uses = ++names_[name];
        return uses == 1 ? name : name + QString(" (%1)").arg(uses);
    }

    void writePart(const ExportedPart& part) {
        const Mesh& mesh = *part.mesh;
        const PlacedPart placed(part);
        const SharedVertices shared(mesh, mesh.isCloud() || !mesh.colours.empty());
        out_ << "o " << uniqueName(part.name).toStdString() << "\n";
        for (const std::uint32_t vertex : shared.kept) {
            pacer_.step();
            out_ << "v" << placed.point(vertex);
            if (!mesh.colours.empty()) {
                writeColour(out_, mesh.colours[vertex]);
            }
            if (normals_) {
                const glm::vec3 normal = placed.normal(vertex);
                out_ << "\nvn " << normal.x << " " << normal.y << " " << normal.z;
            }
            out_ << "\n";
        }
        const std::span uvs = hasTextures(mesh) ? std::span(mesh.uvs) : std::span<const glm::vec2>();
        for (const glm::vec2& uv : uvs) {
            out_ << "vt " << uv.x << " " << 1 - uv.y << "\n";
        }
        writeFaces(mesh, placed, shared, !uvs.empty());
        firstVertex_ += shared.kept.size();
        firstUv_ += uvs.size();
    }

    void writeFaces(const Mesh& mesh, const PlacedPart& placed, const SharedVertices& shared, bool withUvs) {
        for (std::size_t triangle = 0; triangle < mesh.triangles.size(); ++triangle, pacer_.step()) {
            if (library_ && (triangle == 0 || materialOf(mesh, triangle) != materialOf(mesh, triangle - 1))) {
                out_ << "usemtl material" << library_->numberOf(materialOf(mesh, triangle)) << "\n";
            }
            out_ << "f";
            for (const std::uint32_t vertex : placed.triangle(triangle)) {
                out_ << " " << firstVertex_ + shared.numbers[vertex];
                if (withUvs) {
                    out_ << "/" << firstUv_ + vertex;
                }
            }
            out_ << "\n";
        }
    }

    std::span<const ExportedPart> parts_;
    OutputFile& out_;
    const Progress& progress_;
    Pacer pacer_;
    std::optional<MtlLibrary> library_;
    std::map<QString, int> names_;
    bool normals_ = false;
    std::size_t firstVertex_ = 1;
    std::size_t firstUv_ = 1;
};

} // namespace

Diagnostics writeObj(std::span<const ExportedPart> parts, OutputFile& out, const Progress& progress) {
    ObjWriter(parts, out, progress).write();
    return {};
}

} // namespace partscope
