#include "io/import/assimp/file_frame.h"

#include "io/common/gltf_up.h"
#include "io/common/messages.h"
#include "io/import/assimp/model_bytes.h"
#include "scene/unit.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QXmlStreamReader>

#include <assimp/commonMetaData.h>
#include <assimp/scene.h>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace partscope {
namespace {

FileFrame inUnit(double millimetres, Axis up, const glm::dmat4& root = glm::dmat4(1)) {
    if (!std::isfinite(millimetres) || millimetres <= 0) {
        return {std::nullopt, up, root};
    }
    // A named unit gets its exact length back from Assimp's float.
    const QString name = unitName(millimetres);
    const std::optional<Unit> named = unitWithSymbol(name);
    return {name, up, glm::dmat4(glm::dmat3(named ? millimetresPer(*named) : millimetres)) * root};
}

/// For formats whose root has no transform of its own, so that Assimp's holds just its change to metres and Y up.
FileFrame fromConversion(const glm::dmat4& conversion) {
    const auto becomesY = [&](int axis) { return std::abs(conversion[axis].y) > glm::length(conversion[axis]) / 2; };
    const Axis up = becomesY(0) ? Axis::X : becomesY(2) ? Axis::Z : Axis::Y;
    return inUnit(1000 * glm::length(conversion[0]), up);
}

/// An FBX root has no transform of its own either, but what Assimp puts there depends on its version.
FileFrame fromFbxSettings(const aiScene& scene) {
    std::int32_t up = 1;
    float centimetres = 1;
    if (scene.mMetaData != nullptr) {
        scene.mMetaData->Get("UpAxis", up);
        if (double precise = 1; scene.mMetaData->Get("UnitScaleFactor", precise)) {
            centimetres = static_cast<float>(precise);
        }
        scene.mMetaData->Get("UnitScaleFactor", centimetres);
    }
    return inUnit(10.0 * centimetres, up == 0 ? Axis::X : up == 2 ? Axis::Z : Axis::Y);
}

/// It comes as .dae, .zae or .xml.
bool isCollada(const aiScene& scene) {
    aiString reader;
    return scene.mMetaData != nullptr && scene.mMetaData->Get(AI_METADATA_SOURCE_FORMAT, reader) &&
           std::string_view(reader.C_Str()).starts_with("Collada");
}

/// The length of the header's $INSUNITS, which Assimp ignores, or 0. A DXF file is pairs of lines: code and value.
double dxfUnit(const QString& path) {
    const std::map<int, double> millimetres{{1, 25.4}, {2, 304.8},  {3, 1609344}, {4, 1},      {5, 10},  {6, 1000},
                                            {7, 1e6},  {9, 0.0254}, {10, 914.4},  {13, 0.001}, {14, 100}};
    QFile file(path);
    const auto nextValue = [&] {
        file.readLine();
        return file.readLine().trimmed();
    };
    for (const bool open = file.open(QIODevice::ReadOnly); open && !file.atEnd();) {
        const QByteArray value = nextValue();
        if (value == "$INSUNITS") {
            const auto found = millimetres.find(nextValue().toInt());
            return found == millimetres.end() ? 0 : found->second;
        }
        if (value == "ENDSEC") {
            break;
        }
    }
    return 0;
}

/// The length of the head's <unit>, which Assimp ignores, or 0.
double x3dUnit(const QString& path) {
    QFile file(path);
    double millimetres = 0;
    const bool open = file.open(QIODevice::ReadOnly);
    for (QXmlStreamReader xml(&file); open && !xml.atEnd() && xml.name() != u"Scene"; xml.readNext()) {
        if (xml.isStartElement() && xml.name() == u"unit") {
            const QXmlStreamAttributes attributes = xml.attributes();
            const double factor = attributes.value("conversionFactor").toDouble();
            if (attributes.value("category") == u"length") {
                millimetres = 1000 * factor;
            } else if (attributes.value("category") == u"angle" && factor != 1) {
                throw FileError(
                    Diagnostic("angle_unit_unsupported", "Angles in another unit than radians are not supported."));
            }
        }
    }
    return millimetres;
}

glm::dvec4 vectorOf(const QJsonValue& array, const glm::dvec4& fallback) {
    return {array[0].toDouble(fallback.x), array[1].toDouble(fallback.y), array[2].toDouble(fallback.z),
            array[3].toDouble(fallback.w)};
}

} // namespace

glm::dmat4 gltfTransformOf(const QJsonValue& node) {
    glm::dmat4 transform(1);
    if (const QJsonArray matrix = node["matrix"].toArray(); matrix.size() == 16) {
        for (int i = 0; i < 16; ++i) {
            transform[i / 4][i % 4] = matrix[i].toDouble();
        }
        return transform;
    }
    const glm::dvec4 turn = vectorOf(node["rotation"], {0, 0, 0, 1});
    transform = glm::scale(glm::mat4_cast(glm::normalize(glm::dquat(turn.w, turn.x, turn.y, turn.z))),
                           glm::dvec3(vectorOf(node["scale"], glm::dvec4(1))));
    transform[3] = {glm::dvec3(vectorOf(node["translation"], glm::dvec4(0))), 1};
    return transform;
}

FileFrame fileFrame(const aiScene& scene, const glm::dmat4& root, const QString& path, const QString& format) {
    if (isGltf(format)) {
        const QJsonValue was = QJsonDocument::fromJson(gltfJson(path))["asset"]["extras"][gltfUpKey];
        const Axis up = was == "x" ? Axis::X : was == "z" ? Axis::Z : Axis::Y;
        return inUnit(1000, up, glm::transpose(turnToYUp(up)) * root);
    }
    if (format == "x3d") {
        return inUnit(x3dUnit(path), Axis::Z, root);
    }
    if (format == "fbx") {
        return fromFbxSettings(scene);
    }
    if (isCollada(scene) || format == "ifc" || format == "ifczip") {
        return fromConversion(root);
    }
    if (QStringList{"3ds", "prj", "ase", "ask", "dxf", "md3", "md5mesh"}.contains(format)) {
        return inUnit(format == "dxf" ? dxfUnit(path) : 0, Axis::Z, glm::transpose(turnToYUp(Axis::Z)) * root);
    }
    return {std::nullopt, Axis::Z, root};
}

NodeTransforms::NodeTransforms(const aiNode& root, const QString& path, const QString& format) {
    if (!isGltf(format)) {
        return;
    }
    const QJsonDocument json = QJsonDocument::fromJson(gltfJson(path));
    const QJsonArray nodes = json["nodes"].toArray();
    const QJsonArray roots = json["scenes"][json["scene"].toInt()]["nodes"].toArray();
    if (roots.isEmpty()) {
        return;
    }
    // Assimp keeps the order of children, and puts a node of its own above several roots.
    std::vector<std::pair<const aiNode*, QJsonValue>> open{
        {&root, roots.size() == 1 ? nodes.at(roots[0].toInt()) : QJsonValue(QJsonObject{{"children", roots}})}};
    while (!open.empty()) {
        const auto [node, source] = std::move(open.back());
        open.pop_back();
        const QJsonArray children = source["children"].toArray();
        if (node == nullptr || children.size() != node->mNumChildren) {
            continue;
        }
        precise_[node] = gltfTransformOf(source);
        for (unsigned child = 0; child < node->mNumChildren; ++child) {
            open.emplace_back(node->mChildren[child], nodes.at(children[child].toInt()));
        }
    }
}

glm::dmat4 NodeTransforms::of(const aiNode& node) const {
    const auto found = precise_.find(&node);
    return found != precise_.end() ? found->second
                                   : glm::transpose(glm::dmat4(glm::make_mat4(&node.mTransformation.a1)));
}

} // namespace partscope
