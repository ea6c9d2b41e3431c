#pragma once

#include <QStyledItemDelegate>

namespace partscope {

/// Gives each clause of a long cell a line of its own, so that none is cut off.
class ClauseDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QString displayText(const QVariant& value, const QLocale& /*locale*/) const override {
        constexpr int longestLine = 30;
        QString text = value.toString();
        return text.size() > longestLine ? text.replace(", ", QString(',') + QChar::LineSeparator)
                                               .replace(": ", QString(':') + QChar::LineSeparator)
                                         : text;
    }
};

} // namespace partscope
