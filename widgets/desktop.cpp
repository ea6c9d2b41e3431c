#include "widgets/desktop.h"

#include "translations/language.h"
#include "widgets/window/dock_layout.h"
#include "widgets/window/theme.h"

namespace partscope {

Desktop::Desktop(const QStringList& files, Unit assumedUnit) : language_(session_.preferences->language) {
    installLanguage(language_);
    // Errors so far wait for the window.
    const auto early = connect(&session_.messages, &Messages::error, this, [this](const QString& text) {
        QTimer::singleShot(0, this, [this, text] { window_->showError(text); });
    });
    opener_.open(files, assumedUnit);
    disconnect(early);

    applyTheme();
    window_ = std::make_unique<MainWindow>(FileServices{session_, opener_, keeper_});
    window_->show();
    connect(&session_.preferences, &Preferences::changed, this, &Desktop::followLanguage, Qt::QueuedConnection);
    QTimer::singleShot(0, this, [this] { keeper_.offerRecovery(window_.get()); });
}

void Desktop::followLanguage() {
    if (language_ != session_.preferences->language) {
        language_ = session_.preferences->language;
        installLanguage(language_);
        saveLayout(*window_);
        auto translated = std::make_unique<MainWindow>(FileServices{session_, opener_, keeper_});
        // Shown before the old one goes, or the program would end with its last window.
        translated->show();
        window_ = std::move(translated);
    }
}

} // namespace partscope
