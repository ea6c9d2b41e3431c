#include "tests/engine/bush.h"
#include "tests/engine/expectations.h"

namespace partscope::test {
namespace {

using namespace bush;
using enum Quantity;

constexpr double tolerance = 0.1;

/// A check, and a fault that gives it the value `size` by geometry; or, with a `drawn` value, that much more.
struct Kind {
    Quantity quantity;
    const char* feature;
    const char* datums;
    /// `at` is turned by a random angle.
    std::function<double(Face face, const glm::dvec3& at, double size)> fault;
    std::optional<double> drawn{};
};

double wave(const glm::dvec3& at, int lobes) {
    return std::cos(lobes * std::atan2(at.y, at.x));
}

auto on(Face wanted, double (*share)(const glm::dvec3&)) {
    return [=](Face face, const glm::dvec3& at, double size) { return face == wanted ? size * share(at) : 0; };
}

const std::vector<Kind> kinds{
    {Size, "barrel", "", on(Barrel, [](const glm::dvec3& at) { return wave(at, 2) / 2; }), 32},
    {Size, "bore", "", on(Bore, [](const glm::dvec3& at) { return (1 - at.z / 16) / 2; }), 12},
    {Size, "height", "", on(Head, [](const glm::dvec3&) { return 1.0; }), 32},
    {Radius, "barrel", "", on(Barrel, [](const glm::dvec3&) { return 1.0; }), 16},
    {Distance, "height", "", on(Foot, [](const glm::dvec3&) { return 1.0; }), 32},
    {Straightness, "journal", "", on(Journal, [](const glm::dvec3& at) { return 0.5 - std::pow(at.z / 10 - 1, 2); })},
    {Flatness, "head", "", on(Head, [](const glm::dvec3& at) { return (at.x * at.x - at.y * at.y) / 512; })},
    {Roundness, "barrel", "",
     on(Barrel, [](const glm::dvec3& at) { return wave(at, 3) * (0.5 - std::pow(at.z - 26, 2) / 72); })},
    {Cylindricity, "journal", "", on(Journal, [](const glm::dvec3& at) { return at.z / 20 - 0.5; })},
    {Parallelism, "head", "F", on(Head, [](const glm::dvec3& at) { return at.x / 32; })},
    {Perpendicularity, "head", "A", on(Head, [](const glm::dvec3& at) { return at.x / 32; })},
    {Perpendicularity, "bore", "F", on(Bore, [](const glm::dvec3& at) { return wave(at, 1) * at.z / 32; })},
    {Angularity, "journal", "F", on(Journal, [](const glm::dvec3& at) { return wave(at, 1) * at.z / 20; })},
    {Position, "bore", "F A", on(Bore, [](const glm::dvec3& at) { return wave(at, 1) / 2; })},
    {Concentricity, "barrel", "A", on(Barrel, [](const glm::dvec3& at) { return wave(at, 1) / 2; })},
    {Symmetry, "height", "H",
     [](Face face, const glm::dvec3& at, double size) {
         return size * (face == Head ? 0.5 : (face == Foot ? -0.5 : 0)) * wave(at, 2);
     }},
    {Profile, "barrel", "F A", on(Barrel, [](const glm::dvec3& at) { return 0.25 + wave(at, 2) / 4; })},
    {LineProfile, "barrel", "", on(Barrel, [](const glm::dvec3& at) { return wave(at, 2) / 2; })},
    {Runout, "barrel", "A", on(Barrel, [](const glm::dvec3& at) { return wave(at, 1) / 2 + (at.z - 26) / 12; })},
    {Runout, "head", "A", on(Head, [](const glm::dvec3& at) { return at.x / 32; })},
    {TotalRunout, "barrel", "A B", on(Barrel, [](const glm::dvec3& at) { return (at.z - 26) / 12; })},
};

struct Tally {
    int parts = 0;
    int goodFailed = 0;
    int uncovered = 0;
    std::string misses;
};

void tryKind(const Kind& kind, double share, Trial& trial, Source source, Random& random, Tally& tally) {
    trial.document.plan->checks.clear();
    trial.zone("check", kind.quantity, kind.feature, tolerance, kind.datums).lower =
        kind.drawn ? std::optional(-tolerance) : std::nullopt;
    const glm::dmat3 turn = matrixOf({.rotation = {0, 0, random.between(0, 360)}}, glm::dvec3(0));
    const auto fault = [&](Face face, const glm::dvec3& at) { return kind.fault(face, turn * at, share * tolerance); };
    const CheckResult result = trial.checkedOn(scanOf(fault, source, random))["check"];
    const double error = result.max.value_or(result.actual.value_or(NAN)) - kind.drawn.value_or(0) - share * tolerance;
    const std::string what = std::string(kindOf(kind.quantity).key) + " of " + kind.feature + " at " +
                             std::to_string(share) + ": off by " + std::to_string(error) + " of " +
                             std::to_string(result.uncertainty.value_or(0)) + wordsOf(result.problem) + '\n';
    if (share > 1) {
        EXPECT_EQ(result.verdict, Verdict::Fail) << what;
    }
    const bool failed = share < 1 && result.verdict != Verdict::Pass;
    const bool uncovered = !(std::abs(error) <= result.uncertainty);
    ++tally.parts;
    tally.goodFailed += failed ? 1 : 0;
    tally.uncovered += uncovered ? 1 : 0;
    tally.misses += failed || uncovered ? what : "";
}

class Verdicts : public testing::TestWithParam<std::tuple<bool, Source>> {};

/// PARTSCOPE_ROUNDS draws more parts.
TEST_P(Verdicts, BadPartsFailGoodOnesPassAndTheUncertaintyCoversTheError) {
    const auto [cad, source] = GetParam();
    Trial trial = trialOn(cad);
    Random random(cad ? 1 : 2);
    Tally tally;
    for (int round = std::max(1, qEnvironmentVariableIntValue("PARTSCOPE_ROUNDS")); round > 0; --round) {
        for (const Kind& kind : kinds) {
            tryKind(kind, 0.6, trial, source, random, tally);
            tryKind(kind, 1.5, trial, source, random, tally);
        }
    }
    RecordProperty("parts", tally.parts);
    RecordProperty("good_failed", tally.goodFailed);
    RecordProperty("uncovered", tally.uncovered);
    EXPECT_LE(100 * tally.goodFailed, tally.parts / 2) << tally.misses;
    EXPECT_LE(100 * tally.uncovered, 5 * tally.parts) << tally.misses;
}

std::string nameOfCase(const testing::TestParamInfo<std::tuple<bool, Source>>& each) {
    return std::string(std::get<0>(each.param) ? "Cad" : "Facets") +
           std::array{"Cloud", "Mesh", "Sparse"}[static_cast<int>(std::get<1>(each.param))];
}

INSTANTIATE_TEST_SUITE_P(Bush, Verdicts,
                         testing::Combine(testing::Bool(),
                                          testing::Values(Source::Cloud, Source::Mesh, Source::Sparse)),
                         nameOfCase);

} // namespace
} // namespace partscope::test
