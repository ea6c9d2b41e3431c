#pragma once

#include "translations/diagnostic_text.h"
#include "widgets/state/tasks.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QTextDocument>

namespace partscope {

/// Something that the user should know, shown until it is dismissed. It holds no words, as the language may change.
struct Notice {
    /// A newer notice on the same subject replaces this one.
    QString subject;
    Diagnostics lines;
    /// Optional: a button's English text, in the context "Notice", and what it does.
    const char* remedy = nullptr;
    std::function<void()> applyRemedy;
};

/// How the parts of the window speak to the user without knowing how it is shown.
class Messages : public QObject {
    Q_OBJECT

public:
    /// It says nothing if the user cancelled.
    void reportFailure(const Failure& failure) {
        if (failure) {
            Q_EMIT error(textOf(*failure));
        }
    }

    /// The oldest first.
    [[nodiscard]] const QList<Notice>& notices() const { return notices_; }

    /// One without lines only takes back the one before it.
    void post(const Notice& notice) {
        notices_.removeIf([&](const Notice& other) { return other.subject == notice.subject; });
        if (!notice.lines.empty()) {
            notices_.append(notice);
        }
        Q_EMIT noticesChanged();
    }

    /// What reading or writing a file warned of.
    void postWarnings(const QString& path, Diagnostics warnings) {
        if (!warnings.empty()) {
            warnings.front().file = QFileInfo(path).fileName().toStdString();
        }
        post({path, warnings});
    }

    void clearNotices() {
        notices_.clear();
        Q_EMIT noticesChanged();
    }

Q_SIGNALS:
    /// What the user asked for was not done.
    void error(const QString& text);
    /// What the user asked for was done.
    void done(const QString& text);
    void noticesChanged();

private:
    QList<Notice> notices_;
};

/// The translation context of the window's texts that belong to no class.
struct Ui {
    Q_DECLARE_TR_FUNCTIONS(Ui)
};

/// A tool tip that shows `text` as it is; Qt would take a file's name for markup if it looked like it.
inline QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

} // namespace partscope
