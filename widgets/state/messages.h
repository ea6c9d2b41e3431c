#pragma once

#include <QObject>

#include <functional>

namespace partscope {

/// Something that the user should know, shown until it is dismissed.
struct Notice {
    /// A newer notice on the same subject replaces this one.
    QString subject;
    QString text;
    /// Optional: a button, and what it does.
    QString remedy;
    std::function<void()> applyRemedy;
};

/// How the parts of the window speak to the user without knowing how it is shown.
class Messages : public QObject {
    Q_OBJECT

public:
    /// Of a task. It says nothing if the message is empty, which means that the user cancelled.
    void reportFailure(const QString& message) {
        if (!message.isEmpty()) {
            Q_EMIT error(message);
        }
    }

Q_SIGNALS:
    /// What the user asked for was not done.
    void error(const QString& text);
    void notice(const partscope::Notice& notice);
    void withdrawn(const QString& subject);
    /// What the user asked for was done.
    void done(const QString& text);
};

} // namespace partscope
