#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace partscope {

/// How a text table separates its cells and spells its numbers.
struct TableDialect {
    /// A space stands for any run of blanks.
    char separator = ' ';
    char decimalMark = '.';
    /// Whether the other mark separates thousands.
    bool grouped = false;
    /// Set if every comma in the sample could as well separate thousands.
    bool guessedComma = false;

    /// The cells without quotes and outer blanks; empty ones at the end are left out.
    void split(std::string_view line, std::vector<std::string_view>& cells) const;
    /// Throws a `FileError` for a number such as 1.234 in a table with decimal commas.
    [[nodiscard]] std::optional<double> number(std::string_view cell) const;
};

/// The dialect in which most of `lines` hold three numbers or more.
TableDialect dialectOf(std::span<const std::string_view> lines);

bool isComment(std::string_view line);

} // namespace partscope
