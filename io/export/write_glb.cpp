// glTF 2.0 in its binary container.
#include "io/common/colour.h"
#include "io/common/gltf_up.h"
#include "io/export/placed_part.h"
#include "io/export/writers.h"
#include "io/output_file.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <bit>
#include <cmath>
#include <map>
#include <span>

namespace partscope {
namespace {

/// The binary chunk of a GLB file, with the views and accessors that describe it.
class GlbBuffer {
public:
    enum Target { None = 0, Vertices = 34962, Indices = 34963 };
    enum Component { UnsignedShort = 5123, UnsignedInt = 5125, Float = 5126 };

    /// This and `addAccessor` return the number of what they add.
    qsizetype addView(std::span<const std::byte> bytes, Target target) {
        QJsonObject view{{"buffer", 0}, {"byteOffset", size_}, {"byteLength", static_cast<qint64>(bytes.size())}};
        if (target != None) {
            view["target"] = target;
        }
        views_ << view;
        std::string& chunk = chunks_.emplace_back(reinterpret_cast<const char*>(bytes.data()), bytes.size());
        chunk.append(-bytes.size() % 4, '\0');
        size_ += std::ssize(chunk);
        if (size_ > UINT32_MAX) {
            throwTooLarge();
        }
        return views_.size() - 1;
    }

    template <typename T>
    qsizetype addAccessor(const std::vector<T>& values, Component component, const char* type,
                          QJsonObject accessor = {}) {
        accessor["bufferView"] =
            addView(std::as_bytes(std::span(values)), component == UnsignedInt ? Indices : Vertices);
        accessor["componentType"] = component;
        accessor["type"] = type;
        accessor["count"] = static_cast<qint64>(values.size());
        accessors_ << accessor;
        return accessors_.size() - 1;
    }

    /// Writes the whole file; `document` holds all but the buffer, its views and the accessors.
    void write(QJsonObject document, OutputFile& out) const {
        document["buffers"] = QJsonArray{QJsonObject{{"byteLength", size_}}};
        document["bufferViews"] = views_;
        document["accessors"] = accessors_;
        std::string json = QJsonDocument(document).toJson(QJsonDocument::Compact).toStdString();
        json.append(-json.size() % 4, ' ');
        const std::uint64_t length = 28 + json.size() + size_;
        if (length > UINT32_MAX) {
            throwTooLarge();
        }
        out << "glTF";
        out.put(std::uint32_t{2}, static_cast<std::uint32_t>(length), static_cast<std::uint32_t>(json.size()));
        out << "JSON" << json;
        out.put(static_cast<std::uint32_t>(size_));
        out << std::string_view("BIN\0", 4);
        for (const std::string& chunk : chunks_) {
            out << chunk;
        }
    }

private:
    std::vector<std::string> chunks_;
    qint64 size_ = 0;
    QJsonArray views_;
    QJsonArray accessors_;
};

static_assert(std::endian::native == std::endian::little, "Arrays go into the file as they lie in memory.");

constexpr double metresPerMillimetre = 0.001;

/// A node's matrix must be a rotation after a scale.
bool fitsANode(const glm::dmat3& matrix) {
    const auto square = [&](int a, int b) {
        return std::abs(glm::dot(matrix[a], matrix[b])) < 1e-6 * glm::length(matrix[a]) * glm::length(matrix[b]);
    };
    return square(0, 1) && square(1, 2) && square(0, 2);
}

class GlbWriter {
public:
    explicit GlbWriter(Axis up) : up_(up) {}

    /// Instances share a mesh. glTF itself turns the winding of a mirrored node.
    void add(const ExportedPart& part) {
        const glm::dmat3 turn(part.transform);
        const bool instance = fitsANode(turn);
        qsizetype mesh = meshes_.size();
        if (instance) {
            mesh = meshNumbers_.try_emplace(part.mesh, mesh).first->second;
        }
        if (mesh == meshes_.size()) {
            glm::dmat4 baked((instance ? glm::dmat3(1) : turn) * metresPerMillimetre);
            baked[3] -= baked * glm::dvec4(part.mesh->origin, 0);
            addMesh({part.name, part.mesh, baked});
        }
        glm::dmat4 placement(instance ? turn : glm::dmat3(1));
        placement[3] = {glm::dvec3(part.transform * glm::dvec4(part.mesh->origin, 1)) * metresPerMillimetre, 1};
        placement = turnToYUp(up_) * placement;
        QJsonObject node{{"name", part.name}, {"mesh", mesh}};
        if (placement != glm::dmat4(1)) {
            QJsonArray matrix;
            for (int i = 0; i < 16; ++i) {
                matrix << placement[i / 4][i % 4];
            }
            node["matrix"] = matrix;
        }
        roots_ << nodes_.size();
        nodes_ << node;
    }

    void write(OutputFile& out) const {
        QJsonObject document{
            {"asset", QJsonObject{{"version", "2.0"},
                                  {"generator", "Partscope"},
                                  {"extras",
                                   QJsonObject{{gltfUpKey.toString(), QString(QChar("xyz"[static_cast<int>(up_)]))}}}}},
            {"scene", 0},
            {"scenes", QJsonArray{QJsonObject{{"nodes", roots_}}}},
            {"nodes", nodes_},
            {"meshes", meshes_}};
        if (!materials_.isEmpty()) {
            document["materials"] = materials_;
        }
        if (!images_.isEmpty()) {
            document["images"] = images_;
            document["textures"] = textures_;
        }
        buffer_.write(document, out);
    }

private:
    void addMesh(const ExportedPart& part) {
        const Mesh& mesh = *part.mesh;
        const PlacedPart placed(part);
        const QJsonObject attributes = addAttributes(mesh, placed);
        const bool seeThrough =
            std::ranges::any_of(mesh.colours, [](const Colour& colour) { return colour.alpha < 255; });
        std::map<const Material*, std::vector<std::uint32_t>> indices;
        for (std::size_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
            std::ranges::copy(placed.triangle(triangle), std::back_inserter(indices[materialOf(mesh, triangle)]));
        }
        if (mesh.isCloud()) {
            indices[materialOf(mesh, 0)];
        }
        QJsonArray primitives;
        for (const auto& [material, corners] : indices) {
            QJsonObject primitive{{"attributes", attributes}, {"mode", mesh.isCloud() ? 0 : 4}};
            if (!corners.empty()) {
                primitive["indices"] = buffer_.addAccessor(corners, GlbBuffer::UnsignedInt, "SCALAR");
            }
            if (!mesh.colours.empty() || (material && (material->colour || material->texture))) {
                primitive["material"] = addMaterial(material ? *material : Material(), hasTextures(mesh), seeThrough);
            }
            primitives << primitive;
        }
        meshes_ << QJsonObject{{"name", part.name}, {"primitives", primitives}};
    }

    QJsonObject addAttributes(const Mesh& mesh, const PlacedPart& placed) {
        std::vector<glm::vec3> vectors(mesh.positions.size());
        glm::vec3 low(placed.point(0));
        glm::vec3 high = low;
        for (std::size_t vertex = 0; vertex < vectors.size(); ++vertex) {
            vectors[vertex] = placed.point(vertex);
            low = glm::min(low, vectors[vertex]);
            high = glm::max(high, vectors[vertex]);
        }
        const QJsonObject range{{"min", QJsonArray{low.x, low.y, low.z}}, {"max", QJsonArray{high.x, high.y, high.z}}};
        QJsonObject attributes{{"POSITION", buffer_.addAccessor(vectors, GlbBuffer::Float, "VEC3", range)}};
        for (std::size_t vertex = 0; vertex < vectors.size(); ++vertex) {
            vectors[vertex] = placed.normal(vertex);
        }
        // glTF allows no normal of zero length.
        if (std::ranges::find(vectors, glm::vec3(0)) == vectors.end()) {
            attributes["NORMAL"] = buffer_.addAccessor(vectors, GlbBuffer::Float, "VEC3");
        }
        if (!mesh.colours.empty()) {
            std::vector<glm::u16vec4> colours(mesh.colours.size());
            std::ranges::transform(mesh.colours, colours.begin(), [](const Colour& colour) {
                return glm::u16vec4(linearLightOf(colour) * 65535.0 + 0.5);
            });
            attributes["COLOR_0"] =
                buffer_.addAccessor(colours, GlbBuffer::UnsignedShort, "VEC4", {{"normalized", true}});
        }
        if (hasTextures(mesh)) {
            attributes["TEXCOORD_0"] = buffer_.addAccessor(mesh.uvs, GlbBuffer::Float, "VEC2");
        }
        return attributes;
    }

    qsizetype addMaterial(const Material& material, bool hasUvs, bool seeThrough) {
        const glm::dvec4 colour = linearLightOf(material.colour.value_or(Colour()));
        QJsonObject surface{{"baseColorFactor", QJsonArray{colour.r, colour.g, colour.b, colour.a}},
                            {"metallicFactor", 0},
                            {"roughnessFactor", 0.6}};
        if (material.texture && hasUvs) {
            surface["baseColorTexture"] = QJsonObject{{"index", addTexture(*material.texture)}};
        }
        const bool blend = seeThrough || colour.a < 1 || material.textureHasAlpha;
        materials_ << QJsonObject{
            {"pbrMetallicRoughness", surface}, {"alphaMode", blend ? "BLEND" : "OPAQUE"}, {"doubleSided", true}};
        return materials_.size() - 1;
    }

    qsizetype addTexture(const Texture& texture) {
        const auto [entry, fresh] = textureNumbers_.try_emplace(&texture, textures_.size());
        if (fresh) {
            const QByteArray png = pngOf(texture);
            textures_ << QJsonObject{{"source", images_.size()}};
            images_ << QJsonObject{
                {"bufferView", buffer_.addView(std::as_bytes(std::span(png.data(), png.size())), GlbBuffer::None)},
                {"mimeType", "image/png"}};
        }
        return entry->second;
    }

    Axis up_;
    GlbBuffer buffer_;
    QJsonArray roots_;
    QJsonArray nodes_;
    QJsonArray meshes_;
    QJsonArray materials_;
    QJsonArray textures_;
    QJsonArray images_;
    std::map<const Mesh*, qsizetype> meshNumbers_;
    std::map<const Texture*, qsizetype> textureNumbers_;
};

} // namespace

Diagnostics writeGlb(Axis up, std::span<const ExportedPart> parts, OutputFile& out, const Progress& progress) {
    GlbWriter writer(up);
    for (std::size_t part = 0; part < parts.size(); ++part) {
        writer.add(parts[part]);
        progress.report(static_cast<double>(part + 1) / static_cast<double>(parts.size()));
    }
    writer.write(out);
    return {};
}

} // namespace partscope
