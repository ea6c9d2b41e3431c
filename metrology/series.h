#pragma once

#include "metrology/findings.h"

namespace partscope {

/// All that is kept of one part in a series.
struct PartResult {
    std::string file;
    /// SHA-256, in hexadecimal; empty if that is not known.
    std::string checksum;
    /// Why the file could not be read or aligned; then nothing was found.
    std::optional<Diagnostic> error;
    Findings findings;
    std::string serial;
    /// On the nominal: where the check that `worstFaultOf` gives is furthest off.
    std::optional<glm::dvec3> worstPlace;
};

/// Of the checks that fail and are not waived, the one that is furthest over its tolerance. Null if there is none.
const CheckResult* worstFaultOf(const Findings& findings);

/// Where on the nominal a check is furthest off, as far as its result shows.
std::optional<glm::dvec3> worstPlaceOf(const CheckResult& result);

/// One check across the parts. For the whole surface, the values are without their signs; a zone's are less their
/// bonus.
struct Trend {
    Check check;
    /// One for each part. A part that fitted poorly has none.
    std::vector<std::optional<double>> values;
    /// As values, not as differences from the nominal.
    std::optional<double> lowerLimit;
    std::optional<double> upperLimit;
    std::optional<double> mean;
    std::optional<double> sd;
    /// Capability: from the spread between one part and the next, which a drift does not widen.
    std::optional<double> cp;
    std::optional<double> cpk;
    /// Performance: from `sd`.
    std::optional<double> pp;
    std::optional<double> ppk;

    /// How many parts have a value.
    [[nodiscard]] std::size_t count() const { return std::ranges::count_if(values, &std::optional<double>::has_value); }
};

/// The results are of one plan.
std::vector<Trend> trendsOf(std::span<const PartResult> results);

/// `Fail` if a part fails; otherwise `NotMeasured` if one is.
Verdict verdictOf(std::span<const PartResult> results);

} // namespace partscope
