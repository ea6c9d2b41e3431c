#include "io/read/ply/ply_header.h"

#include "io/common/messages.h"
#include "io/read/parse/words.h"

#include <algorithm>
#include <array>

namespace partscope {
namespace {

constexpr std::size_t longestHeader = 1 << 20;

Scalar plyTypeNamed(std::string_view word) {
    static constexpr std::array<std::array<std::string_view, 2>, 10> names{{{"char", "int8"},
                                                                            {"uchar", "uint8"},
                                                                            {"short", "int16"},
                                                                            {"ushort", "uint16"},
                                                                            {"int", "int32"},
                                                                            {"uint", "uint32"},
                                                                            {"long", "int64"},
                                                                            {"ulong", "uint64"},
                                                                            {"float", "float32"},
                                                                            {"double", "float64"}}};
    for (std::size_t type = 0; type < names.size(); ++type) {
        if (isKeyword(word, names[type][0]) || isKeyword(word, names[type][1])) {
            return static_cast<Scalar>(type);
        }
    }
    throw problems::invalid(excerptOf(word));
}

std::optional<std::endian> orderNamed(std::string_view word) {
    if (isKeyword(word, "ascii")) {
        return std::nullopt;
    }
    if (!isKeyword(word, "binary_little_endian") && !isKeyword(word, "binary_big_endian")) {
        throw problems::invalid(excerptOf(word));
    }
    return isKeyword(word, "binary_big_endian") ? std::endian::big : std::endian::little;
}

PlyElement parseElement(Words& words) {
    const QString name = cleanText(words.word()).toLower();
    const std::string_view word = words.word();
    if (const auto count = parseCount(word)) {
        return {.name = name, .count = *count};
    }
    throw problems::notANumber(word);
}

PlyProperty parseProperty(Words& words) {
    PlyProperty property;
    std::string_view type = words.word();
    if (isKeyword(type, "list")) {
        property.lengthType = plyTypeNamed(words.word());
        type = words.word();
    }
    property.type = plyTypeNamed(type);
    property.name = cleanText(words.rest()).toLower();
    return property;
}

/// Lines of other kinds are comments, even without the keyword.
void parseHeaderLine(std::string_view keyword, Words& words, PlyHeader& header) {
    if (isKeyword(keyword, "format")) {
        header.order = orderNamed(words.word());
    } else if (isKeyword(keyword, "element")) {
        header.elements.push_back(parseElement(words));
    } else if (isKeyword(keyword, "property")) {
        if (header.elements.empty()) {
            throw problems::invalid("property");
        }
        header.elements.back().properties.push_back(parseProperty(words));
    } else if (isKeyword(keyword, "comment") && isKeyword(words.word(), "texturefile")) {
        header.textureFiles << cleanText(words.rest());
    }
}

} // namespace

bool PlyElement::hasLists() const {
    return std::ranges::any_of(properties, [](const PlyProperty& property) { return property.lengthType.has_value(); });
}

std::optional<std::size_t> PlyElement::find(std::initializer_list<const char*> names, bool list) const {
    for (const char* wanted : names) {
        for (std::size_t number = 0; number < properties.size(); ++number) {
            if (properties[number].name == wanted && properties[number].lengthType.has_value() == list) {
                return number;
            }
        }
    }
    return std::nullopt;
}

PlyHeader readPlyHeader(const InputFile& file) {
    const std::string head = textHead(file, longestHeader);
    // Binary data may hold any byte, so only the first lines say how lines end.
    const char lineEnd = Lines::lineEndOf(std::string_view(head).substr(0, 16));
    PlyHeader header;
    for (std::size_t begin = 0; begin < head.size();) {
        const std::size_t end = std::min(head.find(lineEnd, begin), head.size());
        Words words(std::string_view(head).substr(begin, end - begin));
        begin = std::min(end + 1, head.size());
        header.data = {.offset = begin, .linesBefore = header.data.linesBefore + 1};
        const std::string_view keyword = words.word();
        if (isKeyword(keyword, "end_header")) {
            std::erase_if(header.elements, [](const PlyElement& element) {
                return (element.count == 0 && element.name != "vertex") || element.properties.empty();
            });
            return header;
        }
        try {
            parseHeaderLine(keyword, words, header);
        } catch (const FileError& error) {
            throw FileError(atLine(header.data.linesBefore, error.diagnostic));
        }
    }
    throw problems::missing("end_header");
}

} // namespace partscope
