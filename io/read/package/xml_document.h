#pragma once

#include "geometry/progress.h"

#include <QString>

#include <pugixml.hpp>

#include <string>
#include <vector>

namespace partscope {

/// An XML text, parsed. Every failure throws a `FileError` with the cause alone.
class XmlDocument {
public:
    /// `longLists` names elements that may have millions of children. Those stay text until `forEachItem` visits
    /// them, since their tree would be five times as large.
    explicit XmlDocument(std::string text, const std::vector<std::string>& longLists = {});

    [[nodiscard]] pugi::xml_node root() const { return document_.document_element(); }

    /// Visits in order the children of `list` that are named `item`. Each is valid during its visit only.
    void forEachItem(pugi::xml_node list, std::string_view item, const Progress& progress,
                     const std::function<void(pugi::xml_node)>& visit) const;

private:
    std::string text_;
    std::vector<std::string_view> lists_;
    pugi::xml_document document_;
};

// These go by local names, whatever the namespace prefix.
bool isNamed(pugi::xml_node node, std::string_view name);
pugi::xml_node childOf(pugi::xml_node node, std::string_view name);
std::vector<pugi::xml_node> childrenOf(pugi::xml_node node, std::string_view name);
/// Empty if there is none.
std::string_view attributeOf(pugi::xml_node node, std::string_view name);

double numberIn(std::string_view text);
/// A whole number that is not negative.
std::uint32_t indexIn(std::string_view text);

/// The length in millimetres of a unit as 3MF or AMF names it; no name is a millimetre.
double lengthOfUnit(std::string_view name);

} // namespace partscope
