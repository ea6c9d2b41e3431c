#pragma once

#include <stdexcept>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace partscope {

/// A warning, or the reason why something has no answer. It becomes words only where it is shown: see `textOf`.
struct Diagnostic {
    using Argument = std::variant<double, std::string>;

    /// Both must be literals: tools/translations.py collects the patterns from these calls, and files them by code.
    Diagnostic(std::string itsCode, std::string english) : code(std::move(itsCode)), pattern(std::move(english)) {}

    /// What scripts and tests go by, such as "open_section".
    std::string code;
    /// In English. Its %1, %2… stand for the arguments and then the causes.
    std::string pattern;
    std::vector<Argument> arguments;
    std::vector<Diagnostic> causes;
    /// The file that it is about, where that needs saying.
    std::string file;

    template <typename Number>
        requires std::is_arithmetic_v<Number>
    [[nodiscard]] Diagnostic with(Number number) && {
        arguments.emplace_back(static_cast<double>(number));
        return std::move(*this);
    }

    /// In UTF-8. It is never translated.
    [[nodiscard]] Diagnostic with(std::string text) && {
        arguments.emplace_back(std::move(text));
        return std::move(*this);
    }

    [[nodiscard]] Diagnostic with(Diagnostic cause) && {
        causes.push_back(std::move(cause));
        return std::move(*this);
    }

    [[nodiscard]] Diagnostic about(std::string path) const {
        Diagnostic named = *this;
        named.file = std::move(path);
        return named;
    }

    bool operator==(const Diagnostic&) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

/// Thrown where work cannot give its answer. `what` is only the code.
class Refusal : public std::runtime_error {
public:
    explicit Refusal(Diagnostic why) : std::runtime_error(why.code), diagnostic(std::move(why)) {}

    Diagnostic diagnostic;
};

/// Marks a text for tools/translations.py where there is no Qt. Whoever shows it translates it in `context`.
constexpr const char* englishName(const char* /*context*/, const char* text) {
    return text;
}

} // namespace partscope
