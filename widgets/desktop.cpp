#include "widgets/desktop.h"

#include "translations/language.h"
#include "widgets/window/dock_layout.h"
#include "widgets/window/theme.h"

namespace partscope {

Desktop::Desktop(const QStringList& files, Unit assumedUnit)
    : language_(session_.preferences->language), theme_(session_.preferences->theme) {
    installLanguage(language_);
    // Errors so far wait for the window.
    const auto early = connect(&session_.messages, &Messages::error, this, [this](const QString& text) {
        QTimer::singleShot(0, this, [this, text] { window_->showError(text); });
    });
    opener_.open(files, assumedUnit);
    disconnect(early);

    applyTheme(theme_);
    window_ = std::make_unique<MainWindow>(FileServices{session_, opener_, keeper_});
    window_->show();
    connect(&session_.preferences, &Preferences::changed, this, &Desktop::followLook, Qt::QueuedConnection);
    QTimer::singleShot(0, this, [this] { keeper_.offerRecovery(window_.get()); });
}

void Desktop::followLook() {
    if (language_ != session_.preferences->language || theme_ != session_.preferences->theme) {
        language_ = session_.preferences->language;
        theme_ = session_.preferences->theme;
        installLanguage(language_);
        applyTheme(theme_);
        saveLayout(*window_);
        auto rebuilt = std::make_unique<MainWindow>(FileServices{session_, opener_, keeper_});
        // Shown before the old one goes, or the program would end with its last window.
        rebuilt->show();
        window_ = std::move(rebuilt);
    }
}

} // namespace partscope
