#pragma once

#include "io/import/import_result.h"

#include <QByteArrayView>

namespace partscope {

QByteArray encodeResult(const ImportResult& result);

/// Nothing, unless `bytes` are exactly one result in which every index and range is valid.
std::optional<ImportResult> decodeResult(QByteArrayView bytes);

} // namespace partscope
