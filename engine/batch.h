#pragma once

#include "engine/inspection.h"
#include "metrology/series.h"

namespace partscope {

/// A plan that is repeated on one file after another.
struct Batch {
    /// Its own actual need not be loaded.
    std::shared_ptr<const Scene> plan;
    std::shared_ptr<const Design> design;
    /// Of a file that declares none; by default, that of the plan's actual.
    std::optional<Unit> unit;
    /// That of the nominal's file as it was read.
    QString checksum;
    /// From reading the plan.
    Diagnostics warnings;
};

/// Reads the nominal of a document with a plan. Its own actual is read only `forOtherFiles`, and only if they
/// need it for their placement or their pinned deviations. Throws `Refusal`.
Batch batchOf(const Document& document, bool forOtherFiles, Purpose purpose, const Progress& progress = {});

/// The plan that a model's own annotations are. Throws `Refusal`, also if it has none.
Batch annotatedBatchOf(const QString& path, Purpose purpose, const Progress& progress = {});

/// The plan of an inspection, as `scene` now has it.
Batch batchOf(const std::shared_ptr<const Scene>& scene, const Inspection& inspection);

/// The plan's serial, with the name of the scan's file for `{file}`; by default just that.
QString serialOf(const Plan& plan, const QString& path);

PartResult partResultOf(const Inspection& inspection, const QString& path);

struct CheckedFile {
    PartResult result;
    /// Null after an error.
    std::shared_ptr<const Inspection> inspection;
};

/// Reads the file in place of the plan's actual and inspects it. Throws only `Cancelled`.
CheckedFile checkFile(const Batch& batch, const QString& path, const Progress& progress = {});

/// The scene's document with the deviations that are pinned to the actual moved to the same places on the nominal, so
/// that they outlast a change of actual. The actual must be aligned.
Document withSpotsOnNominal(const Scene& scene, const Design& design);

} // namespace partscope
