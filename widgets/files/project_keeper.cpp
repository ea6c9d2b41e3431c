#include "widgets/files/project_keeper.h"

#include "io/file_error.h"
#include "io/open_scene.h"
#include "widgets/files/dialogs.h"

#include "io/pack.h"
#include <QApplication>
#include <QDir>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace partscope {

namespace {

/// What the user has typed but not yet entered is work too.
void finishTyping() {
    if (QWidget* field = QApplication::focusWidget();
        qobject_cast<QLineEdit*>(field) || qobject_cast<QPlainTextEdit*>(field)) {
        field->clearFocus();
        // A list's editor hands its text over a moment later.
        QApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
    }
}

} // namespace

ProjectKeeper::ProjectKeeper(const Needs& uses, Opener& opener) : uses_(uses), opener_(opener) {
    connect(&opener, &Opener::opened, this, &ProjectKeeper::setPath);
    recoveryDelay_.setSingleShot(true);
    recoveryDelay_.setInterval(500);
    connect(&recoveryDelay_, &QTimer::timeout, this, &ProjectKeeper::updateRecovery);
    connect(&uses.workspace, &Workspace::modifiedChanged, this, [this] {
        if (!recoveryDelay_.isActive()) {
            recoveryDelay_.start();
        }
    });
}

void ProjectKeeper::setPath(const QString& path) {
    path_ = path;
    stamp_ = stampOf(path);
    Q_EMIT mainFileChanged();
}

QString ProjectKeeper::mainFile() const {
    const QList<ModelEntry>& models = uses_.workspace.document().models;
    return path_.isEmpty() && !models.isEmpty() ? models.front().path : path_;
}

QString ProjectKeeper::suggestedPath(const QString& ending, const QString& about) const {
    const QString path = about.isEmpty() ? mainFile() : about;
    const QFileInfo file(path.isEmpty() ? tr("Untitled") : path);
    return file.dir().filePath(file.completeBaseName() + ending);
}

bool ProjectKeeper::wasChangedElsewhere() const {
    const FileStamp now = stampOf(path_);
    return now.size >= 0 && (now.size != stamp_.size || now.modified != stamp_.modified);
}

void ProjectKeeper::open(QWidget* window, const QStringList& paths) {
    if (!paths.isEmpty() && mayDropWork(window)) {
        opener_.open(paths);
    }
}

void ProjectKeeper::updateRecovery() {
    if (uses_.workspace.isModified()) {
        // Restored work must not be saved unasked over what another window wrote.
        recovery_.keep(
            {uses_.workspace.document(), uses_.rig.destination(), wasChangedElsewhere() ? QString() : path_});
    } else {
        recovery_.clear();
    }
}

bool ProjectKeeper::write(const QString& path) {
    try {
        writeProject({uses_.workspace.document(), uses_.rig.destination()}, path);
    } catch (const FileError& error) {
        Q_EMIT uses_.messages.error(error.message());
        return false;
    }
    setPath(documentPath(path));
    uses_.workspace.markSavedAs(uses_.workspace.document());
    updateRecovery();
    Preferences::addRecentFile(path_);
    Q_EMIT uses_.messages.done(tr("Saved %1").arg(QFileInfo(path).fileName()));
    return true;
}

bool ProjectKeeper::save(QWidget* window) {
    finishTyping();
    // A pack stays as it was handed over.
    if (path_.isEmpty() || isPackPath(path_)) {
        return saveAs(window);
    }
    if (wasChangedElsewhere()) {
        const auto question =
            plainMessageBox(window, QMessageBox::Warning,
                            tr("%1 has been changed by another window or program since it was opened here.")
                                .arg(QFileInfo(path_).fileName()),
                            QMessageBox::Cancel);
        QPushButton* elsewhere = question->addButton(tr("Save As…"), QMessageBox::AcceptRole);
        const QPushButton* replace = question->addButton(tr("Replace It"), QMessageBox::DestructiveRole);
        question->setDefaultButton(elsewhere);
        question->exec();
        if (question->clickedButton() != replace) {
            return question->clickedButton() == elsewhere && saveAs(window);
        }
    }
    return write(path_);
}

bool ProjectKeeper::saveAs(QWidget* window) {
    finishTyping();
    const QString path = askFileToSave(window, tr("Save Project"), suggestedPath(".partscope"),
                                       {{tr("Partscope project"), {"partscope"}}});
    return !path.isEmpty() && write(path);
}

bool ProjectKeeper::mayDropWork(QWidget* window) {
    finishTyping();
    if (!uses_.workspace.isModified()) {
        return true;
    }
    const auto question = plainMessageBox(window, QMessageBox::Warning, tr("Save your changes as a project?"),
                                          QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    if (!path_.isEmpty()) {
        question->setText(tr("Save your changes to %1?").arg(QFileInfo(path_).fileName()));
    }
    question->setInformativeText(
        tr("Dimensions, placements and viewpoints are lost unless you save. Model files are never changed."));
    question->button(QMessageBox::Discard)->setText(tr("&Don't Save"));
    question->setDefaultButton(QMessageBox::Save);
    const int answer = question->exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(window));
}

void ProjectKeeper::offerRecovery(QWidget* window) {
    while (const auto project = recovery_.claimAbandoned()) {
        const QList<ModelEntry>& models = project->document.models;
        const QString file =
            project->recoveredFrom.isEmpty() && !models.isEmpty() ? models.front().path : project->recoveredFrom;
        const auto question = plainMessageBox(window, QMessageBox::Question,
                                              tr("Partscope ended unexpectedly with unsaved work on %1. Restore it?")
                                                  .arg(file.isEmpty() ? tr("Untitled") : QFileInfo(file).fileName()),
                                              QMessageBox::Yes | QMessageBox::Discard | QMessageBox::Cancel);
        question->button(QMessageBox::Yes)->setText(tr("&Restore"));
        question->button(QMessageBox::Discard)->setText(tr("&Discard"));
        question->button(QMessageBox::Cancel)->setText(tr("Ask &Later"));
        question->setDefaultButton(QMessageBox::Yes);
        const int answer = question->exec();
        if (answer == QMessageBox::Discard) {
            recovery_.discardClaimed();
            continue;
        }
        if (answer == QMessageBox::Yes) {
            opener_.show(*project, project->recoveredFrom);
            // No real document equals this one, so the work counts as unsaved whatever is undone.
            uses_.workspace.markSavedAs({.models = {ModelEntry()}});
            updateRecovery();
            recovery_.discardClaimed();
        }
        return;
    }
}

} // namespace partscope
