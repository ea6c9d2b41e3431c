#pragma once

#include "scene/scene.h"

#include <QImage>
#include <QMap>

namespace partscope {

/// By `headerKeys`, without the logo: what the plan gives, or else the nominal's file; the date is today's by default.
QMap<QString, QString> headerOf(const Scene& scene);

/// Of one of those keys, in the user's language.
QString headerLabelOf(const QString& key);

/// An empty text takes the entry away. A logo is given by its file, and the plan keeps a copy. Throws `Refusal`.
void setHeaderEntry(Plan& plan, const QString& key, const QString& text);

/// Null if there is none. Throws `Refusal` if it is no picture.
QImage logoOf(const Plan& plan);

} // namespace partscope
