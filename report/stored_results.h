#pragma once

#include "engine/batch.h"

#include <QJsonObject>

namespace partscope {

/// What the output of `check --json` needs beside its results for `mergedResultsOf`.
QJsonObject planJsonOf(const Batch& batch);

struct MergedResults {
    Batch batch;
    std::vector<PartResult> results;
};

/// The parts of one or more runs in each file, in their order. The runs must be of one plan, whose nominal is read
/// again and must not have changed. Throws `Refusal`.
MergedResults mergedResultsOf(const QStringList& paths, Purpose purpose, const Progress& progress = {});

} // namespace partscope
