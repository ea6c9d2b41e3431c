#pragma once

#include <QIcon>

namespace partscope {

bool hasDarkTheme();

/// Of one of resources/icons, in the theme's colours.
QString iconPath(const QString& name);
/// Null for an empty name.
QIcon iconNamed(const QString& name);

} // namespace partscope
