#pragma once

#include "io/read/cloud/table_layout.h"

namespace partscope {

struct TableHeader {
    std::size_t columnCount = 0;
    Columns position{};
    std::optional<Columns> normal;
    std::optional<Columns> colour;
    /// In millimetres.
    std::optional<double> unit;
    /// As spelt, if a coordinate has one. There is no `unit` then.
    QString unknownUnit;
};

/// What `line` says, if it names the three coordinates. `nextLine` may hold their units.
std::optional<TableHeader> parseHeader(std::string_view line, std::string_view nextLine, const TableDialect& dialect);

} // namespace partscope
