#pragma once

#include "geometry/diagnostic.h"
#include "io/read/cloud/table_dialect.h"

#include <QString>

#include <array>

namespace partscope {

using Columns = std::array<std::size_t, 3>;

/// What the columns of a text cloud mean.
struct TableLayout {
    TableDialect dialect;
    /// The title and header, which come before the points.
    std::size_t openingLines = 0;
    std::size_t columnCount = 0;
    Columns position{0, 1, 2};
    std::optional<Columns> normal;
    std::optional<Columns> colour;
    /// In millimetres, as the header states it: "X [mm]".
    std::optional<double> unit;
    /// The guesses that the user should know of.
    Diagnostics warnings;
};

/// From a header if `text`, the start of the file, has one; else from what the numbers look like.
/// A PTS file has no column of point numbers, and its intensity before its colour.
TableLayout layoutOf(std::string_view text, bool isPts);

/// The columns and the unit that `line` gives, if it names the three coordinates. `nextLine` may hold their units.
std::optional<TableLayout> parseHeader(std::string_view line, std::string_view nextLine, const TableDialect& dialect);

} // namespace partscope
