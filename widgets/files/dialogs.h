#pragma once

#include <QMessageBox>

namespace partscope {

/// Empty if the user cancels. `projectsToo` offers projects beside models.
QStringList askFilesToOpen(QWidget* parent, const QString& title, bool projectsToo);

struct FileType {
    QString description;
    /// The first is added to a name that has none of them.
    QStringList extensions;
};

/// Those of a report on one part or several.
QList<FileType> reportTypes();

/// A path that ends in the extension of one of `types`, and that may be replaced. Empty if the user cancels.
QString askFileToSave(QWidget* parent, const QString& title, const QString& suggestion, const QList<FileType>& types);

/// Asks a question whose Yes loses something, so No is the default.
bool confirms(QWidget* parent, const QString& question);

/// A box whose text is shown as it is, whatever names are in it.
std::unique_ptr<QMessageBox> plainMessageBox(QWidget* parent, QMessageBox::Icon icon, const QString& text,
                                             QMessageBox::StandardButtons buttons);

} // namespace partscope
