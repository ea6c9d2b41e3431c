#include "io/read/obj/obj_file.h"

#include "io/common/messages.h"
#include "io/limits.h"
#include "io/read/colour_list.h"
#include "io/read/parse/large_vector.h"
#include "io/read/parse/text_blocks.h"
#include "io/read/parse/words.h"

#include <charconv>

namespace partscope {
namespace {

/// The statements of one stretch of an OBJ file, parsed without knowing what came before it.
struct ObjBlock : ObjLists {
    /// Negative numbers count back from the latest vertex. They are kept as this plus their place relative to the
    /// block's first vertex, which sets their top bit.
    static constexpr std::uint32_t relative = 3U << 30;
    static constexpr std::int64_t largestNumber = (1U << 30) - 2;

    struct Name {
        /// Which of the names changes.
        QString ObjFile::Run::*kind;
        QString text;
        std::size_t trianglesBefore;
    };

    /// May stop short of the positions.
    std::vector<glm::vec4> colours;
    bool hasRelativeNumbers = false;
    std::vector<Name> names;
};

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> keywords) {
    return std::ranges::any_of(keywords, [&](std::string_view keyword) { return isKeyword(word, keyword); });
}

class ObjBlockParser {
public:
    ObjBlock parse(Lines& lines) {
        std::string joined;
        while (!lines.atEnd()) {
            std::string_view line = trimmed(lines.next());
            if (line.ends_with('\\') && !line.starts_with('#')) {
                joined = line;
                while (joined.ends_with('\\')) {
                    joined.back() = ' ';
                    joined += trimmed(lines.next());
                }
                line = joined;
            }
            if (Words words(line); !words.atComment()) {
                parseStatement(words);
            }
        }
        return std::move(block_);
    }

private:
    void parseStatement(Words& words) {
        const std::string_view keyword = words.word();
        if (isKeyword(keyword, "f") || isKeyword(keyword, "fo")) {
            parseFace(words);
        } else if (isKeyword(keyword, "v")) {
            parseVertex(words);
        } else if (isKeyword(keyword, "vt")) {
            block_.uvs.push_back(glm::vec2{words.number(), 1 - (words.atComment() ? 0 : words.number())});
        } else if (isKeyword(keyword, "vn")) {
            block_.normals.push_back(glm::vec3{words.number(), words.number(), words.number()});
        } else if (isKeyword(keyword, "o")) {
            addName(&ObjFile::Run::object, words);
        } else if (isKeyword(keyword, "g")) {
            addName(&ObjFile::Run::group, words);
        } else if (isKeyword(keyword, "usemtl")) {
            addName(&ObjFile::Run::material, words);
        } else if (isKeyword(keyword, "mtllib")) {
            block_.libraries << cleanText(words.rest());
        } else if (isOneOf(keyword, {"l", "p", "curv"})) {
            ++block_.linesAndCurves;
        } else if (isKeyword(keyword, "surf")) {
            ++block_.surfaces;
        } else if (!isOneOf(keyword, {"s",          "mg",        "vp",       "cstype",   "deg",  "bmat",   "step",
                                      "curv2",      "parm",      "trim",     "hole",     "scrv", "sp",     "end",
                                      "con",        "bevel",     "c_interp", "d_interp", "lod",  "usemap", "maplib",
                                      "shadow_obj", "trace_obj", "ctech",    "stech"}) &&
                   block_.unknownKeywords.size() < 16) {
            block_.unknownKeywords << excerptOf(keyword);
        }
    }

    void addName(QString ObjFile::Run::*kind, const Words& words) {
        block_.names.push_back({kind, cleanText(words.rest()), block_.faces.triangles.size()});
    }

    void parseVertex(Words& words) {
        block_.positions.push_back(glm::dvec3{words.number(), words.number(), words.number()});
        const glm::vec4 none(std::numeric_limits<float>::quiet_NaN());
        glm::vec4 extra = none;
        int count = 0;
        for (; count < 4 && !words.atComment(); ++count) {
            extra[count] = static_cast<float>(words.number());
        }
        // A single further number is a weight, which only freeform surfaces use.
        if (count >= 3) {
            block_.colours.resize(block_.positions.size(), none);
            block_.colours.back() = {glm::vec3(extra), none.a};
        }
    }

    /// A corner is `v`, `v/vt`, `v/vt/vn` or `v//vn`.
    void parseFace(Words& words) {
        corners_.clear();
        uvCorners_.clear();
        while (!words.atComment()) {
            const std::string_view corner = words.word();
            std::string_view rest = corner;
            corners_.push_back(takeNumber(rest, block_.positions.size(), corner));
            if (corners_.back() == noUv) {
                throw problems::noSuchVertex();
            }
            if (rest.size() > 1 && rest[1] != '/') {
                rest.remove_prefix(1);
                uvCorners_.push_back(takeNumber(rest, block_.uvs.size(), corner));
            }
        }
        if (uvCorners_.size() != corners_.size()) {
            uvCorners_.clear();
        }
        block_.faces.add(corners_, uvCorners_);
    }

    /// Gives `noUv` for a number that can refer to nothing.
    std::uint32_t takeNumber(std::string_view& text, std::size_t countSoFar, std::string_view corner) {
        std::int64_t number = 0;
        const char* const end = text.data() + text.size();
        const auto [next, error] = std::from_chars(text.data() + (text.front() == '+' ? 1 : 0), end, number);
        if (error != std::errc() || (next != end && *next != '/')) {
            throw problems::invalid(excerptOf(corner));
        }
        text = {next, end};
        if (number == 0 || number > ObjBlock::largestNumber || number < -ObjBlock::largestNumber) {
            return noUv;
        }
        if (number > 0) {
            return static_cast<std::uint32_t>(number - 1);
        }
        block_.hasRelativeNumbers = true;
        return static_cast<std::uint32_t>(ObjBlock::relative + countSoFar + number);
    }

    ObjBlock block_;
    std::vector<std::uint32_t> corners_;
    std::vector<std::uint32_t> uvCorners_;
};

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
        limits::checkPoints(std::max(obj_.positions.size() + block.positions.size(), obj_.uvs.size()));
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
                throw problems::noSuchVertex();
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
        run_.*name.kind = name.text;
        if (name.kind == &ObjFile::Run::object) {
            ++run_.objectNumber;
            run_.group.clear();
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
        return [&, block = ObjBlockParser().parse(lines)](std::uint64_t) mutable { merger.add(block); };
    });
    return merger.take();
}

} // namespace partscope
