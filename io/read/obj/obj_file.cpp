#include "io/read/obj/obj_file.h"

#include "io/common/messages.h"
#include "io/limits.h"
#include "io/read/colour_list.h"
#include "io/read/obj/obj_block.h"
#include "io/read/parse/large_vector.h"
#include "io/read/parse/text_blocks.h"

namespace partscope {
namespace {

/// A number that counts back past the first vertex wraps round, and so ends out of range.
void resolveRelativeNumbers(std::vector<Triangle>& triangles, std::size_t countBefore) {
    for (Triangle& triangle : triangles) {
        for (std::uint32_t& number : triangle) {
            if (number > ObjBlock::largestNumber && number != noUv) {
                number += static_cast<std::uint32_t>(countBefore) - ObjBlock::relative;
            }
        }
    }
}

class ObjBlockMerger {
public:
    void add(ObjBlock& block) {
        if (std::max(obj_.positions.size() + block.positions.size(), obj_.uvs.size()) > limits::points) {
            throw Read::tooManyPoints();
        }
        if (block.hasRelativeNumbers) {
            resolveRelativeNumbers(block.faces.triangles, obj_.positions.size());
            resolveRelativeNumbers(block.faces.uvTriangles, obj_.uvs.size());
        }
        for (const ObjBlock::Name& name : block.names) {
            rename(name, obj_.faces.triangles.size() + name.trianglesBefore);
        }
        if (!block.colours.empty()) {
            colours_.padTo(obj_.positions.size());
            colours_.add(block.colours);
        }
        append(obj_.positions, block.positions);
        append(obj_.uvs, block.uvs);
        obj_.faces.add(block.faces);
        // Only a cloud keeps its normals.
        if (obj_.faces.triangles.empty()) {
            append(obj_.normals, block.normals);
        } else {
            obj_.normals = std::vector<glm::vec3>();
        }
        obj_.libraries << block.libraries;
        obj_.unknownKeywords << block.unknownKeywords;
        obj_.linesAndCurves += block.linesAndCurves;
        obj_.surfaces += block.surfaces;
    }

    ObjFile take() {
        endRun(obj_.faces.triangles.size());
        if (!colours_.empty()) {
            colours_.padTo(obj_.positions.size());
            obj_.colours = colours_.take();
        }
        for (const Triangle& triangle : obj_.faces.triangles) {
            if (std::max({triangle[0], triangle[1], triangle[2]}) >= obj_.positions.size()) {
                throw Read::noSuchVertex();
            }
        }
        obj_.libraries.removeDuplicates();
        return std::move(obj_);
    }

private:
    void endRun(std::size_t end) {
        run_.end = end;
        if (run_.end > run_.begin) {
            obj_.runs.push_back(run_);
        }
        run_.begin = end;
    }

    void rename(const ObjBlock::Name& name, std::size_t trianglesBefore) {
        endRun(trianglesBefore);
        switch (name.kind) {
        case ObjBlock::Name::Kind::Object:
            ++run_.objectNumber;
            run_.object = name.text;
            run_.group.clear();
            break;
        case ObjBlock::Name::Kind::Group:
            run_.group = name.text;
            break;
        case ObjBlock::Name::Kind::Material:
            run_.material = name.text;
            break;
        }
    }

    ObjFile obj_;
    ObjFile::Run run_;
    ColourList colours_;
};

} // namespace

ObjFile parseObj(const InputFile& file, const Progress& progress) {
    ObjBlockMerger merger;
    parseText(file, {}, progress, [&](Lines& lines, bool) -> MergeBlock {
        return [&, block = parseObjBlock(lines)](std::uint64_t) mutable { merger.add(block); };
    });
    return merger.take();
}

} // namespace partscope
