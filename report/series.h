#pragma once

#include "scene/checks.h"

namespace partscope {

/// All that is kept of one part in a series.
struct PartResult {
    QString file;
    /// SHA-256, in hexadecimal.
    QString checksum;
    /// Why the file could not be read or aligned; then there are no checks.
    QString error;
    Verdict verdict = Verdict::NotMeasured;
    std::optional<Alignment> alignment;
    std::vector<Check> checks;
    /// From reading, aligning and comparing it.
    QStringList warnings;
    /// Points outside the crop box or beyond the distance limit.
    std::size_t leftOut = 0;
    /// As in `Coverage`.
    double notMeasured = 0;
};

struct RepeatOptions {
    /// Of a file that declares none; by default, that of the plan's actual.
    std::optional<Unit> unit;
    /// Is shown the part before it is let go. What it throws passes through.
    std::function<void(const Inspection&, std::span<const Check>)> look;
};

/// Reads the file in place of the plan's actual, aligns it and checks it. Throws only `Cancelled`.
PartResult checkFile(const Scene& plan, const std::shared_ptr<const Nominal>& nominal, Measurer& measurer,
                     const QString& path, const Progress& progress = {}, const RepeatOptions& options = {});

/// One check across the parts. For the whole surface, the values are without their signs.
struct Trend {
    Dimension dimension;
    /// One for each part. A part that fitted poorly has none.
    std::vector<std::optional<double>> values;
    /// As values, not as differences from the nominal.
    std::optional<double> lowerLimit;
    std::optional<double> upperLimit;
    std::optional<double> mean;
    std::optional<double> sd;
    std::optional<double> cp;
    std::optional<double> cpk;

    /// How many parts have a value.
    [[nodiscard]] std::size_t count() const { return std::ranges::count_if(values, &std::optional<double>::has_value); }
};

/// The results are of one plan.
std::vector<Trend> trendsOf(std::span<const PartResult> results);

/// `Fail` if a part fails; otherwise `NotMeasured` if one is.
Verdict verdictOf(std::span<const PartResult> results);

} // namespace partscope
