#include "widgets/docks/comparison/header_dialog.h"

#include "report/text/report_header.h"
#include "widgets/docks/panel_parts.h"
#include "widgets/files/dialogs.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>

namespace partscope {

HeaderDialog::HeaderDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), draft_(*workspace.document().plan) {
    setObjectName("headerDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Report Header"));
    setMinimumWidth(440);
    Document bare = workspace.document();
    bare.plan->header.clear();
    QMap<QString, QString> defaults = headerOf({bare, workspace.library()});
    defaults["serial"] = tr("{file}: the name of the scan's file");
    auto* form = new QFormLayout(this);
    for (const char* key : std::span(headerKeys).first(headerKeys.size() - 1)) {
        auto* field = named(new QLineEdit, QString("header_") + key, headerLabelOf(key));
        field->setText(draft_.header.contains(key) ? QString::fromStdString(draft_.header[key]) : QString());
        field->setPlaceholderText(defaults[key]);
        connect(field, &QLineEdit::textChanged, this,
                [this, key](const QString& text) { setHeaderEntry(draft_, key, text.trimmed()); });
        form->addRow(headerLabelOf(key), field);
    }
    logo_->setAutoDefault(false);
    form->addRow(headerLabelOf("logo"), logo_);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    connect(logo_, &QPushButton::clicked, this, &HeaderDialog::chooseLogo);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this, &workspace] {
        workspace.change(windowTitle(), [&](Document& document) {
            if (document.plan) {
                document.plan->header = draft_.header;
            }
        });
    });
    showLogo();
}

void HeaderDialog::chooseLogo() {
    try {
        setHeaderEntry(draft_, "logo",
                       draft_.header.contains("logo")
                           ? QString()
                           : QFileDialog::getOpenFileName(this, headerLabelOf("logo"), {},
                                                          tr("Pictures") + " (*.png *.jpg *.jpeg *.bmp *.svg)"));
    } catch (const Refusal&) {
        plainMessageBox(this, QMessageBox::Critical, tr("This file cannot be read as a picture."), QMessageBox::Ok)
            ->exec();
    }
    showLogo();
}

void HeaderDialog::showLogo() {
    logo_->setText(draft_.header.contains("logo") ? tr("Remove the Logo") : tr("Choose…"));
}

} // namespace partscope
