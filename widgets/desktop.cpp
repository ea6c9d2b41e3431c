#include "widgets/desktop.h"

#include "translations/language.h"
#include "widgets/window/dock_layout.h"
#include "widgets/window/theme.h"

namespace partscope {

Desktop::Desktop(const QStringList& files, Unit assumedUnit) : built_(*session_.preferences) {
    installLanguage(built_.language);
    // Errors so far wait for the window.
    const auto early = connect(&session_.messages, &Messages::error, this, [this](const QString& text) {
        QTimer::singleShot(0, this, [this, text] { window_->showError(text); });
    });
    opener_.open(files, assumedUnit);
    disconnect(early);

    applyTheme(built_.theme);
    window_ = std::make_unique<MainWindow>(FileServices{session_, opener_, keeper_});
    window_->show();
    connect(&session_.preferences, &Preferences::changed, this, &Desktop::followLook, Qt::QueuedConnection);
    QTimer::singleShot(0, this, [this] { keeper_.offerRecovery(window_.get()); });
}

void Desktop::followLook() {
    const auto lookOf = [](const Settings& settings) {
        return std::tie(settings.language, settings.theme, settings.device, settings.failedDevices);
    };
    if (lookOf(built_) != lookOf(*session_.preferences)) {
        built_ = *session_.preferences;
        installLanguage(built_.language);
        applyTheme(built_.theme);
        saveLayout(*window_);
        auto rebuilt = std::make_unique<MainWindow>(FileServices{session_, opener_, keeper_});
        // Shown before the old one goes, or the program would end with its last window.
        rebuilt->show();
        window_ = std::move(rebuilt);
    }
}

} // namespace partscope
