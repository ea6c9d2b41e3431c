#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace partscope {

/// Spaces, tabs, line ends and the padding that some programs leave.
inline bool isBlank(char character) {
    return static_cast<unsigned char>(character) <= ' ';
}

std::string_view trimmed(std::string_view text);

/// Whether `word` is `keyword`, which is in lower case, in any letter case.
inline bool isKeyword(std::string_view word, std::string_view keyword) {
    if (word.size() != keyword.size()) {
        return false;
    }
    for (std::size_t i = 0; i < word.size(); ++i) {
        if ((word[i] >= 'A' && word[i] <= 'Z' ? word[i] + ('a' - 'A') : word[i]) != keyword[i]) {
            return false;
        }
    }
    return true;
}

/// The whole of `text` as a number, whatever the locale. It may be infinite or not a number.
std::optional<double> parseNumber(std::string_view text, char decimalMark = '.');

/// The whole of `text` as a count, if it is one.
std::optional<std::uint64_t> parseCount(std::string_view text);

/// The words of a line, taken one by one.
class Words {
public:
    explicit Words(std::string_view line) : next_(line.data()), end_(line.data() + line.size()) {}

    [[nodiscard]] bool atEnd() {
        while (next_ != end_ && isBlank(*next_)) {
            ++next_;
        }
        return next_ == end_;
    }

    /// Whether nothing but a comment is left.
    [[nodiscard]] bool atComment() { return atEnd() || *next_ == '#'; }

    /// Empty at the end of the line.
    std::string_view word() {
        if (atEnd()) {
            return {};
        }
        const char* const first = next_;
        while (next_ != end_ && !isBlank(*next_)) {
            ++next_;
        }
        return {first, next_};
    }

    /// The next word as a number with a decimal point or comma. Throws a `FileError` if it is none.
    double number();

    [[nodiscard]] std::string_view rest() const { return trimmed({next_, end_}); }

private:
    const char* next_;
    const char* end_;
};

} // namespace partscope
