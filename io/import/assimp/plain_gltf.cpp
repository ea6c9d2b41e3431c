#include "io/import/assimp/plain_gltf.h"

#include "io/common/messages.h"
#include "io/import/assimp/file_frame.h"
#include "io/limits.h"

#include <QJsonDocument>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

namespace partscope {
namespace {

class PlainScene {
public:
    PlainScene(const QJsonObject& root, GltfData& data)
        : data_(data), nodes_(root["nodes"].toArray()), meshes_(root["meshes"].toArray()),
          skins_(root["skins"].toArray()) {
        for (int node = 0; node < nodes_.size(); ++node) {
            for (const auto& child : nodes_.at(node)["children"].toArray()) {
                parents_[child.toInt()] = node;
            }
        }
    }

    void writeTo(QJsonObject& root) {
        for (QJsonValueRef mesh : meshes_) {
            mesh = withFloats(mesh.toObject());
        }
        const QJsonArray unposed = meshes_;
        for (qsizetype i = 0; i < meshes_.size(); ++i) {
            meshes_[i] = posed(unposed.at(i).toObject(), unposed.at(i)["weights"].toArray(), {});
        }
        for (int number = 0, count = static_cast<int>(nodes_.size()); number < count; ++number) {
            QJsonObject node = nodes_.at(number).toObject();
            const QJsonValue mesh = unposed.at(node.value("mesh").toInt(-1));
            if (mesh.isObject() && (node.contains("skin") || node.contains("weights"))) {
                meshes_ << posed(mesh.toObject(), node.value("weights").toArray(mesh["weights"].toArray()),
                                 jointsOf(number));
                node["mesh"] = meshes_.size() - 1;
            }
            node.remove("skin");
            node.remove("weights");
            spellOutInstances(node);
            nodes_[number] = node;
        }
        root["nodes"] = nodes_;
        root["meshes"] = meshes_;
        root.remove("skins");
        root.remove("animations");
    }

private:
    /// Calls `change` with each primitive and its attributes. Draco keeps its numbers to itself.
    template <typename Change>
    static QJsonObject changed(QJsonObject mesh, const Change& change) {
        QJsonArray primitives;
        for (const auto& each : mesh.value("primitives").toArray()) {
            QJsonObject primitive = each.toObject();
            QJsonObject attributes = primitive.value("attributes").toObject();
            if (!primitive.value("extensions")["KHR_draco_mesh_compression"].isObject()) {
                change(primitive, attributes);
            }
            primitive["attributes"] = attributes;
            primitives << primitive;
        }
        mesh["primitives"] = primitives;
        return mesh;
    }

    QJsonObject withFloats(const QJsonObject& mesh) {
        return changed(mesh, [&](QJsonObject& /*primitive*/, QJsonObject& attributes) {
            attributes.remove("TANGENT");
            for (const QString& name : attributes.keys()) {
                const std::size_t width =
                    name == "POSITION" || name == "NORMAL" ? 3 : (name.startsWith("TEXCOORD") ? 2 : 0);
                if (const QJsonValue accessor = attributes.value(name); width > 0 && !data_.holdsFloats(accessor)) {
                    const auto [known, isNew] = floats_.try_emplace(accessor.toInt());
                    known->second = isNew ? data_.add(data_.numbersOf(accessor, width), width) : known->second;
                    attributes[name] = known->second;
                }
            }
        });
    }

    std::vector<double> numbersFor(std::size_t count, const QJsonValue& accessor, std::size_t width) {
        std::vector<double> numbers = data_.numbersOf(accessor, width);
        if (numbers.size() < count * width) {
            throw problems::damaged();
        }
        return numbers;
    }

    QJsonObject posed(QJsonObject mesh, const QJsonArray& weights, std::span<const glm::dmat4> joints) {
        const bool isMorphed =
            std::any_of(weights.begin(), weights.end(), [](const auto& weight) { return weight.toDouble() != 0; });
        mesh.remove("weights");
        return changed(mesh, [&](QJsonObject& primitive, QJsonObject& attributes) {
            const QJsonArray targets = primitive.take("targets").toArray();
            if ((!isMorphed && joints.empty()) || !attributes.contains("POSITION")) {
                return;
            }
            std::vector<double> places = data_.numbersOf(attributes.value("POSITION"), 3);
            for (qsizetype i = 0; i < targets.size(); ++i) {
                const double weight = weights.at(i).toDouble();
                if (const QJsonValue moves = targets.at(i)["POSITION"]; weight != 0 && !moves.isUndefined()) {
                    std::ranges::transform(places, numbersFor(places.size() / 3, moves, 3), places.begin(),
                                           [&](double place, double move) { return place + weight * move; });
                }
            }
            if (!joints.empty() && attributes.contains("JOINTS_0")) {
                places = skinned(places, attributes, joints);
            }
            attributes["POSITION"] = data_.add(places, 3);
            attributes.remove("NORMAL");
        });
    }

    std::vector<double> skinned(std::span<const double> places, const QJsonObject& attributes,
                                std::span<const glm::dmat4> joints) {
        std::vector<glm::dvec4> sums(places.size() / 3, glm::dvec4(0));
        for (int set = 0; attributes.contains(QString("JOINTS_%1").arg(set)); ++set) {
            const std::vector<double> numbers = numbersFor(sums.size(), attributes[QString("JOINTS_%1").arg(set)], 4);
            const std::vector<double> weights = numbersFor(sums.size(), attributes[QString("WEIGHTS_%1").arg(set)], 4);
            for (std::size_t i = 0; i < 4 * sums.size(); ++i) {
                if (numbers[i] >= 0 && numbers[i] < static_cast<double>(joints.size())) {
                    sums[i / 4] += weights[i] * (joints[static_cast<std::size_t>(numbers[i])] *
                                                 glm::dvec4(glm::make_vec3(&places[i / 4 * 3]), 1));
                }
            }
        }
        std::vector<double> moved(places.size());
        for (std::size_t i = 0; i < moved.size(); ++i) {
            const glm::dvec4& sum = sums[i / 3];
            moved[i] = sum.w > 0 ? sum[static_cast<int>(i % 3)] / sum.w : places[i];
        }
        return moved;
    }

    [[nodiscard]] glm::dmat4 placementOf(int node, std::size_t depth = 0) const {
        limits::checkNesting(depth);
        const glm::dmat4 own = gltfTransformOf(nodes_.at(node));
        return parents_.contains(node) ? placementOf(parents_.at(node), depth + 1) * own : own;
    }

    /// Only its joints place a skinned mesh, so each takes back the placement of the mesh's own node.
    std::vector<glm::dmat4> jointsOf(int node) {
        const QJsonValue skin = skins_.at(nodes_.at(node)["skin"].toInt(-1));
        const QJsonArray numbers = skin["joints"].toArray();
        const auto count = static_cast<std::size_t>(numbers.size());
        const QJsonValue bound = skin["inverseBindMatrices"];
        const std::vector<double> inverses = bound.isUndefined() ? std::vector<double>() : numbersFor(count, bound, 16);
        const glm::dmat4 back = glm::inverse(placementOf(node));
        std::vector<glm::dmat4> joints;
        for (const auto& joint : numbers) {
            joints.push_back(back * placementOf(joint.toInt()) *
                             (inverses.empty() ? glm::dmat4(1) : glm::make_mat4(&inverses[16 * joints.size()])));
        }
        return joints;
    }

    void spellOutInstances(QJsonObject& node) {
        const QJsonObject attributes = node.value("extensions")["EXT_mesh_gpu_instancing"]["attributes"].toObject();
        std::vector<QJsonObject> instances;
        for (const auto& [name, width] :
             {std::pair("translation", 3U), std::pair("rotation", 4U), std::pair("scale", 3U)}) {
            const std::vector<double> numbers = data_.numbersOf(attributes[QString(name).toUpper()], width);
            limits::checkNodes(numbers.size() / width);
            instances.resize(std::max(instances.size(), numbers.size() / width));
            for (std::size_t i = 0; i < numbers.size(); i += width) {
                QJsonArray values;
                std::ranges::for_each(std::span(numbers).subspan(i, width), [&](double number) { values << number; });
                instances[i / width][name] = values;
            }
        }
        if (instances.empty()) {
            return;
        }
        QJsonArray children = node.value("children").toArray();
        const QJsonValue mesh = node.take("mesh");
        for (QJsonObject& instance : instances) {
            instance.insert("mesh", mesh);
            children << nodes_.size();
            nodes_ << instance;
        }
        node["children"] = children;
    }

    GltfData& data_;
    QJsonArray nodes_;
    QJsonArray meshes_;
    QJsonArray skins_;
    std::map<int, int> parents_;
    /// For an accessor of integers, the one that has them as floats.
    std::map<int, int> floats_;
};

} // namespace

std::optional<QByteArray> plainGltf(const QByteArray& json, const std::function<QByteArray()>& binary,
                                    const CompanionReader& companions) {
    const std::array signs{"KHR_mesh_quantization", "EXT_meshopt_compression", "EXT_mesh_gpu_instancing", "\"skin\"",
                           "\"weights\""};
    if (std::ranges::none_of(signs, [&](const char* sign) { return json.contains(sign); })) {
        return std::nullopt;
    }
    QJsonObject root = QJsonDocument::fromJson(json).object();
    if (!root.value("asset")["version"].toString().startsWith('2')) {
        return std::nullopt;
    }
    GltfData data(root, binary(), companions);
    PlainScene(root, data).writeTo(root);
    data.writeTo(root);
    return QJsonDocument(root).toJson(QJsonDocument::Compact);
}

} // namespace partscope
