#pragma once

#include <QString>
#include <QStringList>

#include <string>

namespace partscope::cad {

/// Throws a `FileError`.
std::string fileContent(const QString& path);

/// The STEP text in a gzip, zip or plain file. Throws a `FileError` if it expands far more than STEP text does.
std::string unpackedStep(const QString& path, QStringList& warnings);

} // namespace partscope::cad
