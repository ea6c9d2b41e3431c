#include "io/import/assimp/dxf_check.h"

#include "io/common/messages.h"
#include "io/file_error.h"
#include "io/import/import_text.h"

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

} // namespace

QStringList checkDxf(QIODevice& file) {
    Blocks blocks = blocksOf(file);
    std::set<QByteArray> checked;
    for (const Insert& insert : blocks[{}].inserts) {
        const bool plain = insert.onlyShifted && blocks[insert.block].inserts.empty();
        if (!plain && checked.insert(insert.block).second && contentOf(blocks, insert.block).hasFaces) {
            throw FileError(ImportText::tr("Blocks that are rotated, scaled, nested or in arrays cannot be placed "
                                           "correctly. Explode the blocks, or export as STEP or STL."));
        }
    }
    const Block drawing = contentOf(blocks, {});
    if (drawing.unread.isEmpty()) {
        return {};
    }
    const QString cause = ImportText::tr("These DXF entities cannot be read: %1. Export them as STEP or STL.")
                              .arg(shortList(drawing.unread));
    if (!drawing.hasFaces) {
        throw FileError(cause);
    }
    return {cause};
}

} // namespace partscope
