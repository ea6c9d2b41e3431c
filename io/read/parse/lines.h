#pragma once

#include <algorithm>
#include <cstddef>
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

} // namespace partscope
