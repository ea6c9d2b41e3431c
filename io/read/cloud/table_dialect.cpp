#include "io/read/cloud/table_dialect.h"

#include "io/common/messages.h"
#include "io/read/parse/words.h"

#include <algorithm>
#include <string>

namespace partscope {
namespace {

char otherMark(char mark) {
    return mark == '.' ? ',' : '.';
}

bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

bool endsInDecimals(std::string_view text) {
    return text.find('.') != std::string_view::npos && isDigit(text.back());
}

/// With the typographic minus and no-break spaces of spreadsheets in their plain forms.
std::string plainSpelling(std::string_view cell) {
    using Spelling = std::pair<std::string_view, std::string_view>;
    std::string text(cell);
    for (const auto& [fancy, plain] : {Spelling{"\u2212", "-"}, Spelling{"\u00a0", " "}, Spelling{"\u202f", " "},
                                       Spelling{"\u2019", " "}, Spelling{"'", " "}, Spelling{"\ufeff", ""}}) {
        for (std::size_t at = text.find(fancy); at != std::string_view::npos; at = text.find(fancy, at)) {
            text.replace(at, fancy.size(), plain);
        }
    }
    return std::string(trimmed(text));
}

/// `text` without the `mark` between its thousands, if it has such marks and they stand where they should.
std::optional<std::string> ungrouped(std::string text, char mark) {
    const std::size_t first = text.find_first_not_of("+-");
    std::size_t at = text.find(mark);
    if (at == std::string_view::npos || at <= first || at > first + 3 || text[first] == '0' ||
        !std::all_of(&text[first], &text[at], isDigit)) {
        return std::nullopt;
    }
    for (; at < text.size() && text[at] == mark; at += 3) {
        text.erase(at, 1);
        if (std::min(text.find_first_not_of("0123456789", at), text.size()) != at + 3) {
            return std::nullopt;
        }
    }
    return text;
}

/// What a cell is if `decimalMark` is the decimal mark.
struct CellValue {
    std::optional<double> value;
    bool grouped = false;
};

CellValue cellValueOf(std::string_view cell, char decimalMark) {
    // Longer than any number, and so spared the work.
    if (cell.empty() || cell.size() > 64 || cell.ends_with(',')) {
        return {};
    }
    std::string text = plainSpelling(cell);
    text = ungrouped(text, ' ').value_or(text);
    const auto bare = ungrouped(text, otherMark(decimalMark));
    return {parseNumber(bare.value_or(text), decimalMark), bare.has_value()};
}

bool isNumber(std::string_view cell) {
    return cellValueOf(cell, '.').value || cellValueOf(cell, ',').value;
}

char separatorOf(std::span<const std::string_view> lines) {
    char best = ' ';
    std::pair<std::size_t, std::ptrdiff_t> bestScore;
    std::vector<std::string_view> cells;
    for (const char separator : {';', '\t', ',', '|', ' '}) {
        // The most rows of numbers, and among equals the fewest cells that are something else.
        std::pair<std::size_t, std::ptrdiff_t> score;
        for (const std::string_view line : lines) {
            TableDialect{.separator = separator}.split(line, cells);
            if (const auto numbers = std::ranges::count_if(cells, isNumber); numbers >= 3) {
                ++score.first;
                score.second -= std::ssize(cells) - numbers;
            }
        }
        if (score > bestScore) {
            best = separator;
            bestScore = score;
        }
    }
    return best;
}

} // namespace

bool isComment(std::string_view line) {
    line = trimmed(line);
    return line.starts_with('#') || line.starts_with("//") || line.starts_with('%');
}

void TableDialect::split(std::string_view line, std::vector<std::string_view>& cells) const {
    cells.clear();
    const bool blanks = separator == ' ';
    for (std::size_t at = 0; at < line.size(); ++at) {
        while (at < line.size() && isBlank(line[at]) && (blanks || line[at] != separator)) {
            ++at;
        }
        std::size_t begin = at;
        const std::size_t closing =
            at < line.size() && line[at] == '"' ? line.find('"', at + 1) : std::string_view::npos;
        at = closing == std::string_view::npos ? at : closing;
        while (at < line.size() && (blanks ? !isBlank(line[at]) : line[at] != separator)) {
            if (blanks && line[at] == '-' && closing == std::string_view::npos &&
                endsInDecimals(line.substr(begin, at - begin))) {
                // In columns of a fixed width, a minus sign can take the last blank.
                cells.push_back(line.substr(begin, at - begin));
                begin = at;
            }
            ++at;
        }
        const std::string_view cell = closing == std::string_view::npos ? line.substr(begin, at - begin)
                                                                        : line.substr(begin + 1, closing - begin - 1);
        cells.push_back(blanks && closing == std::string_view::npos ? cell : trimmed(cell));
    }
    while (!cells.empty() && cells.back().empty()) {
        cells.pop_back();
    }
}

std::optional<double> TableDialect::number(std::string_view cell) const {
    if (const auto value = parseNumber(cell, decimalMark)) {
        return value;
    }
    if (std::ranges::none_of(cell, isDigit)) {
        return std::nullopt;
    }
    const CellValue usual = cellValueOf(cell, decimalMark);
    const CellValue other = cellValueOf(cell, otherMark(decimalMark));
    if (usual.grouped && usual.value && other.value && !grouped) {
        throw FileError(Diagnostic("ambiguous_decimal", "\"%1\" could be a decimal or a number of thousands. Save the "
                                                        "file with one decimal mark and no thousands separators.")
                            .with(excerptOf(cell).toStdString()));
    }
    return usual.value ? usual.value : other.value;
}

TableDialect dialectOf(std::span<const std::string_view> lines) {
    TableDialect dialect{.separator = separatorOf(lines)};
    struct Evidence {
        std::size_t certain = 0;
        std::size_t possible = 0;
        bool grouped = false;
    } point, comma;
    std::vector<std::string_view> cells;
    for (const std::string_view line : lines) {
        dialect.split(line, cells);
        if (std::ranges::count_if(cells, isNumber) < 3) {
            continue;
        }
        for (const std::string_view cell : cells) {
            const CellValue withPoint = cellValueOf(cell, '.');
            const CellValue withComma = cellValueOf(cell, ',');
            if (withPoint.value.has_value() != withComma.value.has_value()) {
                Evidence& evidence = withPoint.value ? point : comma;
                ++evidence.certain;
                evidence.grouped |= withPoint.value ? withPoint.grouped : withComma.grouped;
            } else if (withPoint.value && withPoint.grouped != withComma.grouped) {
                ++(withPoint.grouped ? comma : point).possible;
            }
        }
    }
    const bool commas = std::pair(comma.certain, comma.possible) > std::pair(point.certain, point.possible);
    dialect.decimalMark = commas ? ',' : '.';
    dialect.grouped = (commas ? comma : point).grouped;
    dialect.guessedComma = commas && comma.certain == 0;
    return dialect;
}

} // namespace partscope
