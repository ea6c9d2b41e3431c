#pragma once

#include "metrology/checks/evaluation.h"

namespace partscope {

/// The check's values and its verdict. With an `objection`, it is not measured for that reason.
CheckResult resultOf(const Check& check, MeasuredPart& part, const std::optional<Diagnostic>& objection = {});

/// Takes its values away, for this reason.
CheckResult notMeasured(CheckResult result, Diagnostic reason);

} // namespace partscope
