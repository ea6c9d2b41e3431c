#include "widgets/window/theme.h"

#include <QApplication>
#include <QIcon>
#include <QPalette>
#include <QProxyStyle>

namespace partscope {

namespace {

class CompactStyle : public QProxyStyle {
public:
    CompactStyle() : QProxyStyle("Fusion") {}

    /// Four tabs have to fit side by side in the dock column.
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        return metric == PM_TabBarTabHSpace ? 12 : QProxyStyle::pixelMetric(metric, option, widget);
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, result);
    }
};

} // namespace

void applyTheme() {
    QApplication::setStyle(new CompactStyle);
    const QColor text(33, 40, 52);
    QPalette palette(QColor(246, 247, 249), QColor(246, 247, 249));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText,
                            QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, QColor(160, 166, 176));
    }
    palette.setColor(QPalette::Base, Qt::white);
    palette.setColor(QPalette::Disabled, QPalette::Base, QColor(246, 247, 249));
    palette.setColor(QPalette::PlaceholderText, QColor(100, 109, 124));
    palette.setColor(QPalette::Highlight, QColor(176, 208, 252));
    QApplication::setPalette(palette);
    QApplication::setWindowIcon(QIcon(":/icons/partscope.svg"));
}

} // namespace partscope
