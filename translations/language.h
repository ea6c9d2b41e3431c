#pragma once

#include <QString>

namespace partscope {

/// Makes the running application speak `code` ("en" or "zh_CN"), or the system's language if it is empty.
void installLanguage(const QString& code);

/// The code of the language now spoken.
QString activeLanguage();

} // namespace partscope
