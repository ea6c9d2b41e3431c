#pragma once

#include "metrology/series.h"
#include "report/text/number_format.h"

#include <QMap>

namespace partscope {

/// The results of one plan on one part or more, for the forms that other programs read.
struct Lot {
    const Plan& plan;
    /// See `headerOf`.
    QMap<QString, QString> header;
    std::span<const PartResult> parts;
    NumberFormat format;

    /// Those of a part that could be read, for what they demand. Empty if there is none.
    [[nodiscard]] std::span<const CheckResult> checks() const {
        const auto read = std::ranges::find_if(parts, [](const PartResult& part) { return !part.error; });
        return read == parts.end() ? std::span<const CheckResult>() : read->findings.checks;
    }
};

/// A workbook with AS9102's form 3 for each part. Throws `FileError`.
QByteArray as9102Of(const Lot& lot);

/// QIF 3.0 results, in millimetres and degrees.
QByteArray qifOf(const Lot& lot);

/// The Q-DAS ASCII transfer format, with a characteristic for each member of a pattern.
QByteArray dfqOf(const Lot& lot);

} // namespace partscope
