#include "widgets/state/icons.h"

#include <QGuiApplication>
#include <QPalette>

namespace partscope {

bool hasDarkTheme() {
    return QGuiApplication::palette().color(QPalette::Window).lightness() < 128;
}

QString iconPath(const QString& name) {
    return QString(":/icons/%1%2.svg").arg(hasDarkTheme() ? "dark/" : "", name);
}

QIcon iconNamed(const QString& name) {
    return name.isEmpty() ? QIcon() : QIcon(iconPath(name));
}

} // namespace partscope
