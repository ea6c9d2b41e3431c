#pragma once

#include "geometry/progress.h"

#include <map>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace partscope {

struct VrmlNode;
using VrmlNodes = std::vector<std::shared_ptr<const VrmlNode>>;

/// A node as VRML 97 writes it, whatever its type. One that `USE` repeats is shared.
struct VrmlNode {
    struct Field {
        /// TRUE is 1 and FALSE is 0. Strings are not kept.
        std::vector<double> numbers;
        VrmlNodes nodes;
    };

    std::string_view type;
    std::string_view name;
    std::map<std::string_view, Field> fields;
    /// How many levels lie below it, by way of `USE` too.
    std::size_t height = 0;

    /// Empty if it is not given.
    [[nodiscard]] const Field& operator[](std::string_view field) const;
    /// An empty node if it is not given.
    [[nodiscard]] const VrmlNode& nodeIn(std::string_view field) const;
    [[nodiscard]] double number(std::string_view field, double fallback, std::size_t index = 0) const;
};

/// A group of the file's nodes, which refer into `text`. Throws a `FileError`.
VrmlNode parseVrml(std::string_view text, const Progress& progress);

} // namespace partscope
