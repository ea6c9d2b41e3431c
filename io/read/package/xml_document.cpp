#include "io/read/package/xml_document.h"

#include "io/common/messages.h"
#include "io/read/parse/in_order.h"
#include "io/read/parse/words.h"

#include <memory>

namespace partscope {
namespace {

constexpr std::size_t pieceSize = 1 << 17;
constexpr const char* listNumber = "partscope-list";

void check(const pugi::xml_parse_result& result) {
    if (result.status == pugi::status_out_of_memory) {
        throw std::bad_alloc();
    }
    if (!result) {
        throw FileError(Diagnostic("damaged_xml", "The XML is damaged or cut short (%1).").with(result.description()));
    }
}

bool hasLocalName(std::string_view name, std::string_view local) {
    return name.ends_with(local) && (name.size() == local.size() || name[name.size() - local.size() - 1] == ':');
}

} // namespace

XmlDocument::XmlDocument(std::string text, const std::vector<std::string>& longLists) : text_(std::move(text)) {
    std::string outline;
    std::size_t copied = 0;
    for (std::size_t tag = longLists.empty() ? std::string_view::npos : text_.find('<'); tag != std::string_view::npos;
         tag = text_.find('<', tag + 1)) {
        for (const std::string& name : longLists) {
            const std::size_t nameEnd = tag + 1 + name.size();
            if (text_.compare(tag + 1, name.size(), name) != 0 || text_[nameEnd] != '>') {
                continue;
            }
            tag = std::min(text_.find("</" + name, nameEnd), text_.size());
            const std::string_view content = std::string_view(text_).substr(nameEnd + 1, tag - nameEnd - 1);
            // A list with comments cannot be cut at any tag, and stays in the tree.
            if (content.size() > pieceSize && content.find('!') == std::string_view::npos) {
                outline.append(text_, copied, nameEnd - copied);
                outline += std::string(" ") + listNumber + "='" + std::to_string(lists_.size()) + "'>";
                lists_.push_back(content);
                copied = tag;
            }
            break;
        }
    }
    if (lists_.empty()) {
        check(document_.load_buffer_inplace(text_.data(), text_.size()));
    } else {
        outline.append(text_, copied);
        check(document_.load_buffer(outline.data(), outline.size()));
    }
}

void XmlDocument::forEachItem(pugi::xml_node list, std::string_view item, const Progress& progress,
                              const std::function<void(pugi::xml_node)>& visit) const {
    const auto visitChildren = [&](pugi::xml_node parent) {
        progress.throwIfCancelled();
        for (const pugi::xml_node child : parent) {
            if (isNamed(child, item)) {
                visit(child);
            }
        }
    };
    const std::size_t number = list.attribute(listNumber).as_ullong(lists_.size());
    if (number >= lists_.size()) {
        visitChildren(list);
        return;
    }
    std::string_view rest = lists_[number];
    const std::string start = '<' + std::string(item);
    runInOrder([&]() -> Job {
        if (rest.empty()) {
            return {};
        }
        const std::string_view piece = rest.substr(0, rest.find(start, pieceSize));
        rest.remove_prefix(piece.size());
        return [&, piece]() -> Merge {
            const auto items = std::make_shared<pugi::xml_document>();
            check(items->load_buffer(piece.data(), piece.size(), pugi::parse_default | pugi::parse_fragment,
                                     pugi::encoding_utf8));
            return [&, items] { visitChildren(*items); };
        };
    });
}

bool isNamed(pugi::xml_node node, std::string_view name) {
    return hasLocalName(node.name(), name);
}

pugi::xml_node childOf(pugi::xml_node node, std::string_view name) {
    return node.find_child([&](pugi::xml_node child) { return isNamed(child, name); });
}

std::vector<pugi::xml_node> childrenOf(pugi::xml_node node, std::string_view name) {
    std::vector<pugi::xml_node> children;
    for (const pugi::xml_node child : node) {
        if (isNamed(child, name)) {
            children.push_back(child);
        }
    }
    return children;
}

std::string_view attributeOf(pugi::xml_node node, std::string_view name) {
    return node.find_attribute([&](pugi::xml_attribute attribute) { return hasLocalName(attribute.name(), name); })
        .value();
}

double numberIn(std::string_view text) {
    Words words(text);
    const double number = words.number();
    if (!words.atEnd()) {
        throw problems::notANumber(text);
    }
    return number;
}

std::uint32_t indexIn(std::string_view text) {
    text = trimmed(text);
    if (const auto index = parseCount(text); index && *index <= UINT32_MAX) {
        return static_cast<std::uint32_t>(*index);
    }
    throw text.empty() ? problems::notANumber(text) : problems::invalid(excerptOf(text));
}

double lengthOfUnit(std::string_view name) {
    using Length = std::pair<std::string_view, double>;
    for (const auto& [known, length] :
         {Length{"", 1}, Length{"micron", 0.001}, Length{"millimeter", 1}, Length{"centimeter", 10},
          Length{"meter", 1000}, Length{"inch", 25.4}, Length{"foot", 304.8}, Length{"feet", 304.8}}) {
        if (isKeyword(name, known)) {
            return length;
        }
    }
    throw problems::unsupported("unit=" + excerptOf(name));
}

} // namespace partscope
