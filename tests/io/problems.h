#pragma once

#include "io/file_error.h"

#include <gmock/gmock.h>

#include <optional>

namespace partscope {

inline std::ostream& operator<<(std::ostream& out, const Diagnostic& diagnostic) {
    return out << diagnostic.code << ": " << textOf(diagnostic).toStdString();
}

namespace test {

/// Of the `Refusal` that `work` throws, if it throws one.
template <typename Work>
std::optional<Diagnostic> problemOf(const Work& work) {
    try {
        work();
    } catch (const Refusal& error) {
        return error.diagnostic;
    }
    return std::nullopt;
}

/// The same in words; empty if there is none.
template <typename Work>
std::string messageOf(const Work& work) {
    const auto problem = problemOf(work);
    return problem ? textOf(*problem).toStdString() : std::string();
}

/// Has this code and exactly these arguments.
template <typename... Arguments>
testing::Matcher<const Diagnostic&> says(const char* code, const Arguments&... arguments) {
    return AllOf(testing::Field("code", &Diagnostic::code, code),
                 testing::Field("arguments", &Diagnostic::arguments, std::vector<Diagnostic::Argument>{arguments...}));
}

/// A problem with this cause on this line of a text.
inline testing::Matcher<const Diagnostic&> onLine(double line, const testing::Matcher<const Diagnostic&>& cause) {
    return AllOf(says("at_line", line), testing::Field("causes", &Diagnostic::causes, testing::ElementsAre(cause)));
}

} // namespace test
} // namespace partscope
