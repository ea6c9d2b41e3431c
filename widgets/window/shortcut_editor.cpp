#include "widgets/window/shortcut_editor.h"

#include "widgets/docks/panel_parts.h"
#include "widgets/state/actions.h"
#include "widgets/viewport/key_input.h"

#include <QDialogButtonBox>
#include <QPushButton>

namespace partscope {

ShortcutEditor::ShortcutEditor(QWidget& window)
    : QDialog(&window), actions_(window.actions()), table_(new ActionTable(actions_)), remark_(quietLabel()) {
    setObjectName("shortcutEditor");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Shortcuts"));
    resize(600, 540);
    named(keys_, "newKeys", tr("New keys"));
    auto* none = new QPushButton(tr("No Keys"));
    none->setAutoDefault(false);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::RestoreDefaults | QDialogButtonBox::Close);
    layOut(new QVBoxLayout(this),
           {{table_, 1}, rowOf({new QLabel(tr("New keys")), {keys_, 1}, none}), remark_, buttons});

    connect(table_, &ActionTable::currentChanged, this, &ShortcutEditor::showCurrent);
    connect(table_, &ActionTable::chosen, keys_, qOverload<>(&QWidget::setFocus));
    connect(keys_, &QKeySequenceEdit::editingFinished, this, [this] {
        if (!keys_->keySequence().isEmpty()) {
            assign(keys_->keySequence()[0]);
        }
    });
    connect(none, &QPushButton::clicked, this, [this] { assign({}); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [this] {
        for (QAction* action : std::as_const(actions_)) {
            setKeys(*action, std::nullopt);
        }
    });
    showCurrent();
}

ShortcutEditor::~ShortcutEditor() {
    // The field reports when it loses the focus, which `~QDialog` takes from it.
    keys_->disconnect(this);
}

void ShortcutEditor::showCurrent() {
    keys_->clear();
    keys_->setEnabled(table_->current() != nullptr);
    remark_->setText(tr("Choose a command, click the field and press its new keys."));
}

void ShortcutEditor::assign(const QKeySequence& keys) {
    showCurrent();
    QAction* wanted = table_->current();
    const QString name = keys.toString(QKeySequence::NativeText);
    if (!keys.isEmpty() && isViewportKey(keys[0])) {
        remark_->setText(tr("%1 is taken by the 3D view.").arg(name));
    } else if (wanted) {
        for (QAction* other : std::as_const(actions_)) {
            if (QList<QKeySequence> rest = other->shortcuts(); other != wanted && rest.removeAll(keys) > 0) {
                setKeys(*other, rest);
                remark_->setText(tr("%1 was taken from “%2”.").arg(name, nameOf(*other)));
            }
        }
        setKeys(*wanted, keys.isEmpty() ? QList<QKeySequence>() : QList{keys});
    }
}

} // namespace partscope
