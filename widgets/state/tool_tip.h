#pragma once

#include <QTextDocument>

namespace partscope {

/// A tool tip that shows `text` as it is; Qt would take a file's name for markup if it looked like it.
inline QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

} // namespace partscope
