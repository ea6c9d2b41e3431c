#include "widgets/window/file_drop.h"
#include "io/native_path.h"

#include <QDropEvent>
#include <QMimeData>
#include <QTimer>
#include <QWidget>

namespace partscope {

FileDrop::FileDrop(QObject& target, Handler handler) : QObject(&target), handler_(std::move(handler)) {
    if (auto* widget = qobject_cast<QWidget*>(&target)) {
        widget->setAcceptDrops(true);
    }
    target.installEventFilter(this);
}

bool FileDrop::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove && event->type() != QEvent::Drop) {
        return false;
    }
    auto* drop = static_cast<QDropEvent*>(event);
    QStringList paths;
    for (const QUrl& url : drop->mimeData()->urls()) {
        if (url.isLocalFile()) {
            paths.append(
                textOfPath(QByteArray::fromPercentEncoding(url.path(QUrl::FullyEncoded).toLatin1()).toStdString()));
        }
    }
    if (paths.isEmpty()) {
        return false;
    }
    // Never a move: the file manager would delete the original.
    drop->setDropAction(Qt::CopyAction);
    drop->setAccepted(drop->dropAction() != Qt::MoveAction);
    if (event->type() == QEvent::Drop) {
        // A question asked during the drop would freeze the program that the files come from.
        QTimer::singleShot(0, this, [this, paths, held = drop->modifiers()] {
            handler_(paths, held.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier));
        });
    }
    return true;
}

} // namespace partscope
