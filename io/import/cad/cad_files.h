#pragma once

#include "io/common/messages.h"
#include "io/import/cad/product.h"
#include "io/import/worker/worker.h"

#include <QFile>

#include <Message_ProgressRange.hxx>

// Each throws a `FileError`, or what Open CASCADE throws.
namespace partscope::cad {

/// Plain or compressed, with the files that it refers to.
CadDocument readStep(const ImportJob& job, const Message_ProgressRange& progress);

CadDocument readIges(const ImportJob& job, const Message_ProgressRange& progress);

/// Text or binary.
CadDocument readBrep(const ImportJob& job, const Message_ProgressRange& progress);

inline std::string fileContent(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw problems::notReadable();
    }
    return file.readAll().toStdString();
}

} // namespace partscope::cad
