#include "io/read/cloud/table_layout.h"

#include "io/common/messages.h"
#include "io/read/parse/words.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace partscope {
namespace {

constexpr std::size_t sampledLines = 400;

struct Row {
    std::size_t line = 0;
    /// A character for each cell: 'n' for a number, else '-'.
    std::string shape;
    std::vector<double> values;
};

std::vector<Row> rowsOf(std::span<const std::string_view> lines, const TableDialect& dialect) {
    // Reading the points reports an ambiguous number, with its line.
    TableDialect lenient = dialect;
    lenient.grouped = true;
    std::vector<Row> rows;
    std::vector<std::string_view> cells;
    for (std::size_t line = 0; line < lines.size(); ++line) {
        dialect.split(lines[line], cells);
        Row row{.line = line};
        for (const std::string_view cell : cells) {
            const auto value = lenient.number(cell);
            row.shape += value ? 'n' : '-';
            row.values.push_back(value.value_or(NAN));
        }
        if (!isComment(lines[line]) && std::ranges::count(row.shape, 'n') >= 3) {
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

/// Among equally common shapes the latest, since titles come first.
std::string commonestShape(std::span<const Row> rows) {
    std::map<std::string, std::size_t> counts;
    std::string commonest;
    for (const Row& row : rows) {
        if (const std::size_t count = ++counts[row.shape]; count >= counts[commonest]) {
            commonest = row.shape;
        }
    }
    return commonest;
}

bool isWhole(double value) {
    return value == std::floor(value);
}

template <typename Test>
bool holdsIn(std::span<const Row> rows, std::size_t first, std::size_t count, const Test& test) {
    return std::ranges::all_of(rows, [&](const Row& row) {
        return first + count <= row.values.size() &&
               std::ranges::all_of(std::span(row.values).subspan(first, count), test);
    });
}

/// Whether `column` counts the points: whole numbers that rise by one, or that rise beside fractions.
bool numbersThePoints(std::span<const Row> rows, std::size_t column) {
    const std::string shape = rows.front().shape.substr(column);
    const auto rises = [&](auto by) {
        return std::ranges::adjacent_find(rows, [&](const Row& row, const Row& next) {
                   return !by(next.values[column] - row.values[column]);
               }) == rows.end();
    };
    return rows.size() >= 3 && shape.starts_with("nnnn") && holdsIn(rows, column, 1, isWhole) &&
           (rises([](double step) { return step == 1; }) ||
            (rises([](double step) { return step > 0; }) && !holdsIn(rows, column + 3, 1, isWhole) &&
             !holdsIn(rows, column + 1, 2, isWhole)));
}

bool holdsNormals(std::span<const Row> rows, std::size_t first) {
    std::size_t units = 0;
    for (const Row& row : rows) {
        const double length = std::hypot(row.values[first], row.values[first + 1], row.values[first + 2]);
        if (std::abs(length - 1) < 0.02) {
            ++units;
        } else if (length > 0) {
            return false;
        }
    }
    return 2 * units > rows.size();
}

bool holdsColours(std::span<const Row> rows, std::size_t first, std::size_t count) {
    return holdsIn(rows, first, count, [](double value) { return value >= 0 && value <= 65535 && isWhole(value); }) ||
           holdsIn(rows, first, count, [](double value) { return value >= 0 && value <= 1; });
}

/// Whether the columns from `first` on are as well explained as a point with its colour or normal, or both.
bool fitsPointWithAttributes(std::span<const Row> rows, std::size_t first) {
    const std::string shape = rows.front().shape.substr(first);
    const auto numbers = std::ranges::count(shape, 'n');
    return (numbers == 6 || numbers == 9) && shape.starts_with("nnnnnn") &&
           (holdsColours(rows, first + 3, 3) || holdsNormals(rows, first + 3));
}

/// Whether the first row is 0, 1, 2, ..., as data frames title columns that have no names.
bool numbersTheColumns(std::span<const Row> rows, std::string_view line, const TableDialect& dialect) {
    std::vector<std::string_view> cells;
    dialect.split(line, cells);
    for (std::size_t column = 0; column < cells.size(); ++column) {
        if (cells[column] != std::to_string(column)) {
            return false;
        }
    }
    return rows.size() > 1 && (dialect.separator != ' ' || !holdsIn(rows, 0, cells.size(), isWhole));
}

Columns threeFrom(std::size_t first) {
    return {first, first + 1, first + 2};
}

void guessAttributes(TableLayout& layout, std::span<const Row> rows, bool isPts) {
    std::string free = rows.front().shape;
    free.replace(0, layout.position[2] + 1, layout.position[2] + 1, '-');
    for (std::size_t first = free.find("nnn"); first != std::string::npos; first = free.find("nnn", first + 1)) {
        // A unit vector may also start one column early, at a zero, so whole groups of three come first.
        const bool aligned = (first - layout.position[0]) % 3 == 0 || first + 3 == free.size();
        if (aligned && holdsNormals(rows, first)) {
            layout.normal = threeFrom(first);
            free.replace(first, 3, "---");
            break;
        }
    }
    for (std::size_t first = free.find("nnn"); first != std::string::npos; first = free.find("nnn", first + 1)) {
        // Of four columns that could be colour, the first is an intensity unless the last is an opaque alpha.
        const bool intensityFirst =
            free.substr(first, 4) == "nnnn" && holdsColours(rows, first + 1, 3) &&
            (isPts || !holdsIn(rows, first + 3, 1, [](double value) { return value == 255 || value == 1; }));
        if (intensityFirst || holdsColours(rows, first, 3)) {
            layout.colour = threeFrom(intensityFirst ? first + 1 : first);
            break;
        }
    }
}

void guessColumns(TableLayout& layout, std::span<const Row> rows, bool isPts) {
    std::size_t first = rows.front().shape.find("nnn");
    if (first == std::string::npos) {
        throw FileError(
            Diagnostic("no_coordinate_columns",
                       "No three columns of numbers stand side by side. Add a header that names X, Y and Z."));
    }
    const bool numbered = !isPts && numbersThePoints(rows, first);
    if (numbered && fitsPointWithAttributes(rows, first)) {
        layout.warnings.push_back(Diagnostic("column_may_be_index",
                                             "Column %1 was taken for X, but may hold point numbers. To choose the "
                                             "columns, add a header that names X, Y and Z.")
                                      .with(first + 1));
    } else if (numbered) {
        ++first;
        layout.warnings.push_back(
            Diagnostic(
                "column_taken_as_index",
                "Column %1 was taken for point numbers. To choose the columns, add a header that names X, Y and Z.")
                .with(first));
    }
    layout.position = threeFrom(first);
    guessAttributes(layout, rows, isPts);
}

/// Takes the columns from the last line before `rows` that names them and fits them.
bool applyHeader(TableLayout& layout, std::span<const std::string_view> opening, const Row& row) {
    for (std::size_t line = opening.size(); line-- > 0;) {
        const std::string_view nextLine = line + 1 < opening.size() ? opening[line + 1] : std::string_view();
        const auto header = parseHeader(opening[line], nextLine, layout.dialect);
        if (!header) {
            continue;
        }
        // Words in a title or comment can look like a header, but do not match the columns.
        const bool prose = layout.dialect.separator == ' ' && header->columnCount != row.shape.size();
        if (prose || std::ranges::max(header->position) >= row.shape.size()) {
            continue;
        }
        if (layout.dialect.separator == ',' && row.shape.size() > header->columnCount &&
            std::ranges::all_of(row.values, isWhole)) {
            throw FileError(Diagnostic("more_cells_than_header",
                                       "The rows have more cells than the header. If commas are both "
                                       "separator and decimal mark, save the file with semicolons."));
        }
        layout.openingLines = line + 1;
        layout.position = header->position;
        layout.normal = header->normal;
        layout.colour = header->colour;
        layout.unit = header->unit;
        addWarnings(layout.warnings, header->warnings);
        return true;
    }
    return false;
}

} // namespace

TableLayout layoutOf(std::string_view text, bool isPts) {
    std::vector<std::string_view> lines;
    std::size_t sampled = 0;
    for (Lines all(text); !all.atEnd() && sampled < sampledLines;) {
        lines.push_back(all.next().substr(0, 4096));
        sampled += lines.back().size() >= 5 && !isComment(lines.back()) ? 1 : 0;
    }
    TableLayout layout{.dialect = dialectOf(lines)};
    if (layout.dialect.guessedComma) {
        layout.warnings.push_back(
            Diagnostic("decimal_commas", "Commas were read as decimal marks, not as thousands separators."));
    }
    std::vector<Row> rows = rowsOf(lines, layout.dialect);
    if (rows.empty()) {
        throw FileError(Diagnostic("not_a_point_table",
                                   "The text is not a table of points: it has no rows of three or more numbers."));
    }
    const std::string shape = commonestShape(rows);
    layout.columnCount = shape.size();
    // Points may have fewer or more attributes than most, but a title with numbers in it has words in other places.
    const std::size_t firstLine = std::ranges::find_if(rows, [&](const Row& row) {
                                      return shape.starts_with(row.shape) || row.shape.starts_with(shape);
                                  })->line;
    std::erase_if(rows, [&](const Row& row) { return row.shape != shape; });
    if (!applyHeader(layout, std::span(lines).first(std::min(rows.front().line, sampledLines)), rows.front())) {
        layout.openingLines = firstLine;
        if (rows.front().line == firstLine && numbersTheColumns(rows, lines[firstLine], layout.dialect)) {
            ++layout.openingLines;
            rows.erase(rows.begin());
        }
        guessColumns(layout, rows, isPts);
    }
    return layout;
}

} // namespace partscope
