#include "metrology/plan/iso_fit.h"

#include <gtest/gtest.h>

namespace partscope::test {
namespace {

/// In micrometres, as ISO 286-2 lists them.
TEST(IsoFit, GivesThePublishedLimits) {
    for (const auto& [fit, size, lower, upper] : std::vector<std::tuple<const char*, double, double, double>>{
             {"H7", 10, 0, 15},   {"H7", 10.01, 0, 18}, {"H11", 8, 0, 90},       {"h6", 25, -13, 0},
             {"g6", 25, -20, -7}, {"f7", 50, -50, -25}, {"s6", 50, 43, 59},      {"k6", 30, 2, 15},
             {"js6", 40, -8, 8},  {"j6", 20, -4, 9},    {"c11", 45, -290, -130}, {"K7", 20, -15, 6},
             {"M7", 20, -21, 0},  {"N7", 20, -28, -7},  {"P7", 20, -35, -14},    {"N9", 8, -36, 0},
             {"P9", 8, -51, -15}, {"J7", 20, -9, 12},   {"F8", 100, 36, 90},     {"H13", 12, 0, 270}}) {
        const FitLimits limits = limitsOfFit(fit, size).value_or(FitLimits{1, 1});
        EXPECT_NEAR(1000 * limits.lower, lower, 1e-9) << fit;
        EXPECT_NEAR(1000 * limits.upper, upper, 1e-9) << fit;
    }
}

TEST(IsoFit, RefusesWhatTheStandardDoesNotHave) {
    for (const char* fit : {"", "H", "7", "H0", "H19", "Q7", "H7x", "HH7", "t6", "j9", "孔7", "H-7"}) {
        EXPECT_FALSE(limitsOfFit(fit, 20)) << fit;
    }
    EXPECT_FALSE(limitsOfFit("H7", 501));
}

} // namespace
} // namespace partscope::test
