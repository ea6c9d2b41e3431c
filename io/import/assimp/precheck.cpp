#include "io/import/assimp/precheck.h"

#include "io/common/assembly_graph.h"
#include "io/file_error.h"
#include "io/import/assimp/dxf_check.h"
#include "io/import/assimp/file_frame.h"
#include "io/import/assimp/gltf_json.h"
#include "io/import/import_text.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <algorithm>

namespace partscope {
namespace {

QStringList checkExtensions(const QByteArray& json) {
    const QByteArray instancing = "EXT_mesh_gpu_instancing";
    if (!json.contains("extensionsRequired") && !json.contains(instancing)) {
        return {};
    }
    const QJsonObject root = QJsonDocument::fromJson(json).object();
    // Draco is read; the others change only how a surface looks.
    const QRegularExpression harmless("_(draco|binary|materials?|texture|lights|techniques?)_");
    for (const auto& extension : root["extensionsRequired"].toArray()) {
        if (!extension.toString().contains(harmless)) {
            throw FileError(
                ImportText::tr("It needs the glTF extension %1, which is not supported.").arg(extension.toString()));
        }
    }
    if (root["extensionsUsed"].toArray().contains(QString(instancing))) {
        return {ImportText::partlyRead(instancing)};
    }
    return {};
}

void checkColladaNodes(const QByteArray& text) {
    if (!text.contains("instance_node")) {
        return;
    }
    std::map<QString, std::size_t> numberOfId;
    AssemblyGraph graph;
    std::size_t count = 0;
    const auto numbered = [&](QStringView id) {
        return id.isEmpty() ? count++ : numberOfId.emplace(id.toString(), count++).first->second;
    };
    std::vector<std::size_t> open;
    for (QXmlStreamReader xml(text); !xml.atEnd();) {
        xml.readNext();
        const bool isNode = xml.name() == u"node" || xml.name() == u"visual_scene";
        if (xml.isEndElement() && isNode) {
            open.pop_back();
        } else if (xml.isStartElement() && (isNode || xml.name() == u"instance_node")) {
            const QXmlStreamAttributes attributes = xml.attributes();
            const std::size_t node = numbered(isNode ? attributes.value("id") : attributes.value("url").mid(1));
            // Real files repeat ids, even on a node's own child, and that alone is no circle.
            if (!open.empty() && (!isNode || std::ranges::find(open, node) == open.end())) {
                graph[open.back()].push_back(node);
            }
            if (isNode) {
                open.push_back(node);
            }
        }
    }
    checkAssemblyGraph(graph);
}

} // namespace

QStringList precheck(const QString& path, const QString& format) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw FileError(ImportText::notReadable());
    }
    if (isGltf(format)) {
        return checkExtensions(gltfJson(path));
    }
    if (format == "dxf") {
        return checkDxf(file);
    }
    if (format == "dae") {
        checkColladaNodes(file.readAll());
    }
    return {};
}

} // namespace partscope
