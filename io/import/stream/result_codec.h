#pragma once

#include "io/import/import_result.h"

#include <QByteArrayView>

namespace partscope {

QByteArray encodeResult(const ImportResult& result);

/// Nothing, unless `bytes` are exactly one result in which every index and range is valid.
std::optional<ImportResult> decodeResult(QByteArrayView bytes);

/// The same for the cause of a failure. Neither form carries `Diagnostic::file`: the parent names the file.
QByteArray encodeFailure(const Diagnostic& cause);
std::optional<Diagnostic> decodeFailure(QByteArrayView bytes);

} // namespace partscope
