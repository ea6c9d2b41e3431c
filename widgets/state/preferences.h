#pragma once

#include "camera/navigator.h"
#include "scene/draw_style.h"
#include "scene/unit.h"

#include <QObject>
#include <QStringList>

namespace partscope {

enum class Theme { System, Light, Dark };

/// The user's settings. They belong to no document.
struct Settings {
    NavigationSettings navigation;
    Projection projection = Projection::Perspective;
    DrawStyle style = DrawStyle::ShadedWithEdges;
    bool ground = true;
    bool axes = true;
    /// For hiding them a while; it is not stored.
    bool dimensions = true;
    Unit displayUnit = Unit::Millimetre;
    /// Empty to follow the system.
    QString language;
    Theme theme = Theme::System;
    TangentEdges tangentEdges = TangentEdges::Faint;
    /// The name of the Vulkan device to draw with. Empty for the best.
    QString device;
    /// Those that have failed in this run; it is not stored.
    QStringList failedDevices;

    bool operator==(const Settings&) const = default;
};

/// Keeps the settings from one run to the next.
class Preferences : public QObject {
    Q_OBJECT

public:
    Preferences();

    const Settings& operator*() const { return settings_; }
    const Settings* operator->() const { return &settings_; }

    template <typename Value>
    void set(Value Settings::*field, const Value& value) {
        if (settings_.*field != value) {
            settings_.*field = value;
            save();
            Q_EMIT changed();
        }
    }

    template <typename Value>
    void set(Value NavigationSettings::*field, const Value& value) {
        NavigationSettings navigation = settings_.navigation;
        navigation.*field = value;
        set(&Settings::navigation, navigation);
    }

    /// Newest first. All windows share the list.
    [[nodiscard]] static QStringList recentFiles();
    static void addRecentFile(const QString& path);
    static void clearRecentFiles();

Q_SIGNALS:
    void changed();

private:
    void save() const;

    Settings settings_;
};

} // namespace partscope
