#include "widgets/files/dialogs.h"

#include "io/read_model.h"
#include "widgets/state/messages.h"
#include "widgets/state/preferences.h"

#include "io/pack.h"
#include <QFileDialog>
#include <QImageWriter>

namespace partscope {
namespace {

/// Some desktops' dialogs match letter case.
QString filterFor(const QString& description, const QStringList& extensions) {
    QStringList patterns;
    for (const QString& extension : extensions) {
        patterns << "*." + extension << "*." + extension.toUpper();
    }
    return description + " (" + patterns.join(' ') + ')';
}

} // namespace

QStringList askFilesToOpen(QWidget* parent, const QString& title, bool projectsToo) {
    QStringList filters{filterFor(Ui::tr("Models"), modelExtensions()), Ui::tr("All files") + " (*)"};
    if (projectsToo) {
        filters.insert(1, filterFor(Ui::tr("Projects"), {"partscope", packExtension}));
        filters.prepend(filterFor(Ui::tr("Models and projects"), modelExtensions() << "partscope" << packExtension));
    }
    const QStringList recent = Preferences::recentFiles();
    QFileDialog dialog(parent, title, recent.isEmpty() ? QString() : QFileInfo(recent.front()).path());
    dialog.setOption(QFileDialog::HideNameFilterDetails);
    dialog.setNameFilters(filters);
    dialog.setFileMode(QFileDialog::ExistingFiles);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles() : QStringList();
}

QList<FileType> reportTypes() {
    return {{"HTML", {"html"}}, {"PDF", {"pdf"}},   {"AS9102", {"xlsx"}},
            {"QIF", {"qif"}},   {"Q-DAS", {"dfq"}}, {"CSV", {"csv"}}};
}

QString askFileToSave(QWidget* parent, const QString& title, const QString& suggestion, const QList<FileType>& types) {
    QStringList filters;
    for (const FileType& type : types) {
        filters.append(QString("%1 (*.%2)").arg(type.description, type.extensions.join(" *.")));
    }
    QFileDialog dialog(parent, title, suggestion);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    // The name is complete only after the dialog has closed.
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    while (dialog.exec() == QDialog::Accepted) {
        QString path = dialog.selectedFiles().front();
        const QString extension = QFileInfo(path).suffix().toLower();
        if (std::ranges::none_of(types, [&](const FileType& type) { return type.extensions.contains(extension); })) {
            // "part.step" asks for a format, but "part v1.2" does not.
            if (modelExtensions().contains(extension) ||
                QImageWriter::supportedImageFormats().contains(extension.toLatin1())) {
                plainMessageBox(parent, QMessageBox::Warning,
                                Ui::tr("This cannot be written as %1. Choose from: %2")
                                    .arg(extension.toUpper(), filters.join(", ")),
                                QMessageBox::Ok)
                    ->exec();
                continue;
            }
            path +=
                '.' + types[std::max<qsizetype>(0, filters.indexOf(dialog.selectedNameFilter()))].extensions.front();
        }
        if (!QFileInfo::exists(path) ||
            confirms(parent, Ui::tr("%1 already exists. Replace it?").arg(QFileInfo(path).fileName()))) {
            return path;
        }
    }
    return {};
}

bool confirms(QWidget* parent, const QString& question) {
    const auto box = plainMessageBox(parent, QMessageBox::Warning, question, QMessageBox::Yes | QMessageBox::No);
    box->setDefaultButton(QMessageBox::No);
    return box->exec() == QMessageBox::Yes;
}

std::unique_ptr<QMessageBox> plainMessageBox(QWidget* parent, QMessageBox::Icon icon, const QString& text,
                                             QMessageBox::StandardButtons buttons) {
    auto box = std::make_unique<QMessageBox>(icon, "Partscope", text, buttons, parent);
    box->setTextFormat(Qt::PlainText);
    return box;
}

} // namespace partscope
