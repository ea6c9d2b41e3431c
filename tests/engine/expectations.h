#pragma once

#include "metrology/check_result.h"
#include "translations/diagnostic_text.h"

#include <gmock/gmock.h>

namespace partscope::test {

inline std::string wordsOf(const std::optional<Diagnostic>& problem) {
    return problem ? textOf(*problem).toStdString() : "";
}

#define EXPECT_MEASURED(check, expected, error)                                                                        \
    EXPECT_THAT((check).actual, testing::Optional(testing::DoubleNear(expected, error))) << wordsOf((check).problem)

inline void expectNotMeasured(const CheckResult& check, const char* reason) {
    EXPECT_EQ(check.verdict, Verdict::NotMeasured) << reason;
    EXPECT_FALSE(check.actual) << reason;
    EXPECT_THAT(wordsOf(check.problem), testing::HasSubstr(reason));
}

} // namespace partscope::test
