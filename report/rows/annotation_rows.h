#pragma once

#include "metrology/pmi/pmi.h"
#include "report/rows/summary.h"

namespace partscope {

QString nameOf(Annotation::Kind kind);

/// What it says, with its name and why it cannot be checked as the detail.
Cell cellOf(const Annotation& annotation, const NumberFormat& format);

Summary summaryOf(const Pmi& pmi, const NumberFormat& format);

} // namespace partscope
