#pragma once

#include <QCoreApplication>

namespace partscope {

/// The reports' translation context.
struct Report {
    Q_DECLARE_TR_FUNCTIONS(Report)
};

} // namespace partscope
