#include "io/import/assimp/precheck.h"

#include "io/common/assembly_tree.h"
#include "io/common/messages.h"
#include "io/import/assimp/file_frame.h"
#include "io/import/assimp/model_bytes.h"

#include <QFile>
#include <QIODevice>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <algorithm>
#include <map>
#include <set>

namespace partscope {
namespace {

struct Entity {
    QByteArray type;
    /// By group code.
    std::map<int, QByteArray> values;

    [[nodiscard]] QByteArray name() const { return values.contains(2) ? values.at(2).toUpper() : QByteArray(); }
    [[nodiscard]] double number(int code, double fallback = 0) const {
        return values.contains(code) ? values.at(code).toDouble() : fallback;
    }
};

struct Insert {
    QByteArray block;
    bool onlyShifted = true;
};

struct Block {
    bool hasFaces = false;
    QStringList unread;
    std::vector<Insert> inserts;
};

/// By name; the drawing's own entities have none.
using Blocks = std::map<QByteArray, Block>;

Insert insertOf(const Entity& entity) {
    const bool scaled = entity.number(41, 1) != 1 || entity.number(42, 1) != 1 || entity.number(43, 1) != 1;
    const bool turned =
        entity.number(50) != 0 || entity.number(210) != 0 || entity.number(220) != 0 || entity.number(230, 1) < 0;
    const bool array = entity.number(70) > 1 || entity.number(71) > 1;
    return {entity.name(), !scaled && !turned && !array};
}

void addTo(Block& block, const Entity& entity) {
    constexpr int polygonMesh = 16;
    constexpr int polyfaceMesh = 64;
    const int flags = entity.type == "POLYLINE" && entity.values.contains(70) ? entity.values.at(70).toInt() : 0;
    if (entity.type == "INSERT") {
        block.inserts.push_back(insertOf(entity));
    } else if (entity.type == "3DFACE" || (flags & polyfaceMesh) != 0) {
        block.hasFaces = true;
    } else if (entity.type == "3DSOLID" || entity.type == "BODY" || entity.type == "REGION" || entity.type == "MESH" ||
               entity.type.endsWith("SURFACE") || (flags & polygonMesh) != 0) {
        block.unread << QString::fromUtf8(entity.type);
    }
}

/// A DXF file is pairs of lines, code and value, and code 0 starts an entity.
Blocks blocksOf(QIODevice& file) {
    Blocks blocks;
    Block* open = nullptr;
    for (Entity entity; !entity.type.startsWith("EOF");) {
        const bool atEnd = file.atEnd();
        const int code = file.readLine().trimmed().toInt();
        const QByteArray value = file.readLine().trimmed();
        if (code != 0) {
            entity.values[code] = value;
            continue;
        }
        if (entity.type == "BLOCK") {
            open = &blocks[entity.name()];
        } else if (entity.type == "SECTION" || entity.type == "ENDBLK") {
            open = entity.name() == "ENTITIES" ? &blocks[{}] : nullptr;
        } else if (open != nullptr) {
            addTo(*open, entity);
        }
        entity = {atEnd ? QByteArray("EOF") : value};
    }
    return blocks;
}

/// What a block holds, with all that it inserts.
Block contentOf(Blocks& blocks, const QByteArray& name) {
    Block content;
    std::set<QByteArray> seen{name};
    for (QByteArrayList open{name}; !open.isEmpty();) {
        const Block& block = blocks[open.takeLast()];
        content.hasFaces |= block.hasFaces;
        content.unread << block.unread;
        for (const Insert& insert : block.inserts) {
            if (seen.insert(insert.block).second) {
                open << insert.block;
            }
        }
    }
    content.unread.removeDuplicates();
    return content;
}

/// Throws a `FileError` for surfaces in blocks that Assimp would misplace or drop. Returns a warning about the solids
/// that it skips.
Diagnostics checkDxf(QIODevice& file) {
    Blocks blocks = blocksOf(file);
    std::set<QByteArray> checked;
    for (const Insert& insert : blocks[{}].inserts) {
        const bool plain = insert.onlyShifted && blocks[insert.block].inserts.empty();
        if (!plain && checked.insert(insert.block).second && contentOf(blocks, insert.block).hasFaces) {
            throw FileError(Diagnostic("dxf_blocks_unsupported",
                                       "Blocks that are rotated, scaled, nested or in arrays cannot be placed "
                                       "correctly. Explode the blocks, or export as STEP or STL."));
        }
    }
    const Block drawing = contentOf(blocks, {});
    if (drawing.unread.isEmpty()) {
        return {};
    }
    const auto cause =
        Diagnostic("dxf_entities_unread", "These DXF entities cannot be read: %1. Export them as STEP or STL.")
            .with(shortList(drawing.unread));
    if (!drawing.hasFaces) {
        throw FileError(cause);
    }
    return {cause};
}

Diagnostics checkExtensions(const QByteArray& json) {
    if (!json.contains("extensionsRequired")) {
        return {};
    }
    const QJsonObject root = QJsonDocument::fromJson(json).object();
    // The first four are read; the others change only how a surface looks.
    const QRegularExpression harmless("_draco_|KHR_mesh_quantization|EXT_meshopt_compression|EXT_mesh_gpu_instancing|_("
                                      "binary|materials?|texture|lights|techniques?)_");
    for (const auto& extension : root["extensionsRequired"].toArray()) {
        if (!extension.toString().contains(harmless)) {
            throw FileError(
                Diagnostic("gltf_extension_unsupported", "It needs the glTF extension %1, which is not supported.")
                    .with(extension.toString().toStdString()));
        }
    }
    if (root.contains("skins") && json.contains("KHR_draco_mesh_compression")) {
        return {problems::partlyRead().with(std::string("skins"))};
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

Diagnostics precheck(const QString& path, const QString& format) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw problems::notReadable();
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
