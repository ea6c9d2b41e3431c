#include "widgets/state/preferences.h"

#include "io/project_json.h"

#include <QSettings>

namespace partscope {
namespace {

const QStringList modeNames{"cad", "orbit", "fly"};
const QStringList schemeNames{"partscope", "solidworks", "fusion", "freecad", "blender", "touchpad"};
const QStringList rotationNames{"turntable", "free"};
const QStringList themeNames{"system", "light", "dark"};
const QStringList tangentNames{"shown", "faint", "hidden"};

template <typename Enum>
void readChoice(const QVariant& stored, const QStringList& names, Enum& value) {
    if (const qsizetype index = names.indexOf(stored.toString()); index >= 0) {
        value = static_cast<Enum>(index);
    }
}

void readPositive(const QVariant& stored, double& value) {
    if (const double number = stored.toDouble(); number > 0 && number <= 1000) {
        value = number;
    }
}

} // namespace

Preferences::Preferences() {
    const QSettings stored;
    readChoice(stored.value("navigation/mode"), modeNames, settings_.navigation.mode);
    readPositive(stored.value("navigation/degreesPerPixel"), settings_.navigation.degreesPerPixel);
    readPositive(stored.value("navigation/speed"), settings_.navigation.speed);
    readChoice(stored.value("view/projection"), projectionNames(), settings_.projection);
    readChoice(stored.value("navigation/scheme"), schemeNames, settings_.navigation.scheme);
    readChoice(stored.value("navigation/rotation"), rotationNames, settings_.navigation.rotation);
    settings_.navigation.invertedZoom = stored.value("navigation/invertedZoom").toBool();
    readChoice(stored.value("view/theme"), themeNames, settings_.theme);
    readChoice(stored.value("view/style"), drawStyleNames(), settings_.style);
    readChoice(stored.value("view/tangentEdges"), tangentNames, settings_.tangentEdges);
    settings_.device = stored.value("view/device").toString();
    settings_.ground = stored.value("view/ground", settings_.ground).toBool();
    settings_.axes = stored.value("view/axes", settings_.axes).toBool();
    settings_.displayUnit = unitWithSymbol(stored.value("view/unit").toString()).value_or(settings_.displayUnit);
    settings_.language = stored.value("language").toString();
}

void Preferences::save() const {
    QSettings stored;
    stored.setValue("navigation/mode", modeNames[static_cast<int>(settings_.navigation.mode)]);
    stored.setValue("navigation/degreesPerPixel", settings_.navigation.degreesPerPixel);
    stored.setValue("navigation/speed", settings_.navigation.speed);
    stored.setValue("view/projection", projectionNames()[static_cast<int>(settings_.projection)]);
    stored.setValue("navigation/scheme", schemeNames[static_cast<int>(settings_.navigation.scheme)]);
    stored.setValue("navigation/rotation", rotationNames[static_cast<int>(settings_.navigation.rotation)]);
    stored.setValue("navigation/invertedZoom", settings_.navigation.invertedZoom);
    stored.setValue("view/theme", themeNames[static_cast<int>(settings_.theme)]);
    stored.setValue("view/style", drawStyleNames()[static_cast<int>(settings_.style)]);
    stored.setValue("view/tangentEdges", tangentNames[static_cast<int>(settings_.tangentEdges)]);
    stored.setValue("view/device", settings_.device);
    stored.setValue("view/ground", settings_.ground);
    stored.setValue("view/axes", settings_.axes);
    stored.setValue("view/unit", symbol(settings_.displayUnit));
    stored.setValue("language", settings_.language);
}

QStringList Preferences::recentFiles() {
    return QSettings().value("recentFiles").toStringList();
}

void Preferences::addRecentFile(const QString& path) {
    QStringList files = recentFiles();
    files.removeAll(path);
    files.prepend(path);
    QSettings().setValue("recentFiles", files.mid(0, 10));
}

void Preferences::clearRecentFiles() {
    QSettings().remove("recentFiles");
}

} // namespace partscope
