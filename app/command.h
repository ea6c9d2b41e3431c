#pragma once

#include "analysis/verdict.h"
#include "geometry/diagnostic.h"
#include "scene/unit.h"

#include <QString>

namespace partscope {

enum ExitStatus { Done = 0, CheckFailed = 1, Failed = 2 };

inline ExitStatus statusOf(Verdict verdict) {
    return passes(verdict) ? Done : CheckFailed;
}

/// The result of `work`. A refusal that names no file comes out naming `path`.
template <typename Work>
auto aboutFile(const QString& path, const Work& work) {
    try {
        return work();
    } catch (const Refusal& refusal) {
        const Diagnostic& why = refusal.diagnostic;
        throw Refusal(why.file.empty() ? why.about(path.toStdString()) : why);
    }
}

/// What every command is given.
struct CommandInput {
    QString file;
    /// Of a file that declares none.
    Unit unit = Unit::Millimetre;
    std::optional<Unit> forcedUnit;
    bool withReference = false;
    bool json = false;
};

} // namespace partscope
