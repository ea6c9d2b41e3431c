#pragma once

#include <QStyledItemDelegate>

namespace partscope {

/// Edits the names in a list, and gives a note's row a field of several lines: Shift+Enter starts a new one.
class NoteDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    /// True for a note.
    static constexpr int isNoteRole = Qt::UserRole + 1;

    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;
    [[nodiscard]] QString displayText(const QVariant& value, const QLocale& /*locale*/) const override {
        return value.toString().simplified();
    }

protected:
    bool eventFilter(QObject* editor, QEvent* event) override;
};

} // namespace partscope
