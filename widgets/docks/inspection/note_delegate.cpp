#include "widgets/docks/inspection/note_delegate.h"

#include <QKeyEvent>
#include <QPlainTextEdit>

namespace partscope {

QWidget* NoteDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                                    const QModelIndex& index) const {
    if (!index.data(isNoteRole).toBool()) {
        return QStyledItemDelegate::createEditor(parent, option, index);
    }
    auto* editor = new QPlainTextEdit(parent);
    editor->setToolTip(tr("Shift+Enter starts a new line"));
    editor->setTabChangesFocus(true);
    return editor;
}

void NoteDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const {
    QStyledItemDelegate::setEditorData(editor, index);
    if (auto* lines = qobject_cast<QPlainTextEdit*>(editor)) {
        lines->selectAll();
    }
}

void NoteDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                        const QModelIndex& index) const {
    QStyledItemDelegate::updateEditorGeometry(editor, option, index);
    if (index.data(isNoteRole).toBool()) {
        const QSize room = editor->parentWidget()->size();
        const int height = std::min(room.height(), 5 * option.fontMetrics.lineSpacing());
        editor->setGeometry(0, std::min(option.rect.top(), room.height() - height), room.width(), height);
    }
}

bool NoteDelegate::eventFilter(QObject* editor, QEvent* event) {
    auto* lines = qobject_cast<QPlainTextEdit*>(editor);
    const auto* press = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (!lines || !press || (press->key() != Qt::Key_Return && press->key() != Qt::Key_Enter)) {
        return QStyledItemDelegate::eventFilter(editor, event);
    }
    if (press->modifiers().testFlag(Qt::ShiftModifier)) {
        lines->insertPlainText("\n");
    } else {
        Q_EMIT commitData(lines);
        Q_EMIT closeEditor(lines);
    }
    return true;
}

} // namespace partscope
