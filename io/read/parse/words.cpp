#include "io/read/parse/words.h"

#include "io/common/messages.h"

#include <fast_float/fast_float.h>

#include <charconv>
#include <limits>

namespace partscope {

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && isBlank(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && isBlank(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

std::optional<double> parseNumber(std::string_view text, char decimalMark) {
    if (text.starts_with('+')) {
        text.remove_prefix(1);
    }
    double value = 0;
    const char* const end = text.data() + text.size();
    const auto result = fast_float::from_chars_advanced(
        text.data(), end, value, fast_float::parse_options(fast_float::chars_format::general, decimalMark));
    if (result.ec == std::errc::invalid_argument) {
        return std::nullopt;
    }
    if (result.ptr == end) {
        return value;
    }
    // Microsoft's C library prints 1.#QNAN, -1.#IND and 1.#INF.
    if (*result.ptr == '#' && result.ptr[-1] == decimalMark) {
        return std::numeric_limits<double>::quiet_NaN();
    }
    return std::nullopt;
}

std::optional<std::uint64_t> parseCount(std::string_view text) {
    std::uint64_t count = 0;
    const char* const end = text.data() + text.size();
    const auto [next, error] = std::from_chars(text.data(), end, count);
    return error == std::errc() && next == end ? std::optional(count) : std::nullopt;
}

double Words::number() {
    if (!atEnd()) {
        double value = 0;
        const auto result = fast_float::from_chars(next_, end_, value);
        if (result.ec == std::errc() && (result.ptr == end_ || isBlank(*result.ptr))) {
            next_ = result.ptr;
            return value;
        }
    }
    const std::string_view text = word();
    if (const auto value = parseNumber(text, text.find(',') == std::string_view::npos ? '.' : ',')) {
        return *value;
    }
    throw problems::notANumber(text);
}

} // namespace partscope
