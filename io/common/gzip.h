#pragma once

#include <QString>

#include <string>

namespace partscope {

/// The content of a gzip or a plain file. Throws a `FileError` if it is damaged, or expands far more than models do.
std::string gunzipped(const QString& path);

} // namespace partscope
