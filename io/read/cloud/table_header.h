#pragma once

#include "io/read/cloud/table_layout.h"

namespace partscope {

struct TableHeader {
    std::size_t columnCount = 0;
    Columns position{};
    std::optional<Columns> normal;
    std::optional<Columns> colour;
    std::optional<Unit> unit;
};

/// What `line` says, if it names the three coordinates.
std::optional<TableHeader> parseHeader(std::string_view line, const TableDialect& dialect);

} // namespace partscope
