#include "widgets/window/theme.h"

#include "widgets/state/icons.h"

#include <QApplication>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>

namespace partscope {

namespace {

class CompactStyle : public QProxyStyle {
public:
    CompactStyle() : QProxyStyle("Fusion") {}

    /// Four tabs have to fit side by side in the dock column.
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        return metric == PM_TabBarTabHSpace ? 12 : QProxyStyle::pixelMetric(metric, option, widget);
    }

    /// Fusion's marks for the focus and for a pressed button hardly show.
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        const bool focus = element == PE_FrameFocusRect && option->state.testFlag(State_KeyboardFocusChange);
        if (!focus && !(element == PE_PanelButtonTool && option->state.testFlags(State_On | State_Enabled))) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            return;
        }
        const QColor highlight = option->palette.color(QPalette::Highlight);
        const QColor rim = hasDarkTheme() ? highlight.lighter(160) : highlight.darker(150);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(focus ? QPen(rim, 2) : QPen(Qt::NoPen));
        painter->setBrush(focus ? QBrush() : highlight);
        painter->drawRoundedRect(QRectF(option->rect).adjusted(1, 1, -1, -1), 3, 3);
        painter->restore();
    }

    QPixmap generatedIconPixmap(QIcon::Mode mode, const QPixmap& pixmap, const QStyleOption* option) const override {
        if (mode != QIcon::Disabled) {
            return QProxyStyle::generatedIconPixmap(mode, pixmap, option);
        }
        // Fusion's greys look enabled on a dark window.
        QPixmap faded = pixmap;
        QPainter painter(&faded);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
        painter.fillRect(faded.rect(), QColor(0, 0, 0, 80));
        painter.end();
        return faded;
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, result);
    }
};

} // namespace

void applyTheme(Theme theme) {
    // Asked before our own palette replaces the desktop's.
    static const bool desktopIsDark = hasDarkTheme();
    const bool dark = theme == Theme::System ? desktopIsDark : theme == Theme::Dark;
    const auto either = [dark](QRgb onLight, QRgb onDark) { return QColor(dark ? onDark : onLight); };
    QApplication::setStyle(new CompactStyle);
    const QColor window = either(0xf6f7f9, 0x2a2f38);
    QPalette palette(either(0xf6f7f9, 0x39404c), window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText,
                            QPalette::ToolTipText}) {
        palette.setColor(role, either(0x212834, 0xe4e8ef));
        palette.setColor(QPalette::Disabled, role, either(0xa0a6b0, 0x737c8b));
    }
    palette.setColor(QPalette::Base, either(0xffffff, 0x1f232a));
    palette.setColor(QPalette::AlternateBase, either(0xf1f3f7, 0x292e37));
    palette.setColor(QPalette::ToolTipBase, either(0xffffff, 0x1f232a));
    palette.setColor(QPalette::Disabled, QPalette::Base, either(0xf6f7f9, 0x323843));
    palette.setColor(QPalette::PlaceholderText, either(0x646d7c, 0xa3adbd));
    palette.setColor(QPalette::Highlight, either(0xb0d0fc, 0x2f5c9e));
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
    QApplication::setWindowIcon(QIcon(":/icons/partscope.svg"));
}

} // namespace partscope
