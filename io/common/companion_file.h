#pragma once

#include <QString>

#include <optional>

namespace partscope {

/// The local regular file that the model at `modelPath` means by `reference`. The reference may have backslashes,
/// quotes, percent escapes or another letter case, or be a path or address that was valid on another computer.
std::optional<QString> findCompanion(const QString& modelPath, const QString& reference);

} // namespace partscope
