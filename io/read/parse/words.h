#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace partscope {

/// The lines of a text, taken one by one. They end in LF or CRLF, or in a text without LF, in CR.
class Lines {
public:
    explicit Lines(std::string_view text) : rest_(text), lineEnd_(lineEndOf(text)) {}

    static char lineEndOf(std::string_view text) { return text.find('\n') == std::string_view::npos ? '\r' : '\n'; }

    [[nodiscard]] bool atEnd() const { return rest_.empty(); }
    /// How many have been taken, which is the number of the last one.
    [[nodiscard]] std::size_t count() const { return count_; }
    [[nodiscard]] std::string_view rest() const { return rest_; }

    /// May end in the CR of a CRLF.
    std::string_view next() {
        const std::string_view line = rest_.substr(0, rest_.find(lineEnd_));
        rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
        ++count_;
        return line;
    }

private:
    std::string_view rest_;
    char lineEnd_;
    std::size_t count_ = 0;
};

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
