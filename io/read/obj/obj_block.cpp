#include "io/read/obj/obj_block.h"

#include "io/common/messages.h"
#include "io/read/parse/words.h"

#include <charconv>

namespace partscope {
namespace {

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
            addName(ObjBlock::Name::Kind::Object, words);
        } else if (isKeyword(keyword, "g")) {
            addName(ObjBlock::Name::Kind::Group, words);
        } else if (isKeyword(keyword, "usemtl")) {
            addName(ObjBlock::Name::Kind::Material, words);
        } else if (isKeyword(keyword, "mtllib")) {
            block_.libraries << textOf(words.rest());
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

    void addName(ObjBlock::Name::Kind kind, const Words& words) {
        block_.names.push_back({kind, textOf(words.rest()), block_.faces.triangles.size()});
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
                throw Read::noSuchVertex();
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
            throw Read::invalid(excerptOf(corner));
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

} // namespace

ObjBlock parseObjBlock(Lines& lines) {
    return ObjBlockParser().parse(lines);
}

} // namespace partscope
