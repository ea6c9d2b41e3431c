#pragma once

#include "widgets/files/opener.h"
#include "widgets/files/recovery.h"
#include "widgets/state/uses.h"

namespace partscope {

/// Sees to it that no work is lost: saving, asking before work is dropped, and offering it back after a crash.
class ProjectKeeper : public QObject {
    Q_OBJECT

public:
    using Needs = Uses<Workspace, CameraRig, Messages>;

    ProjectKeeper(const Needs& uses, Opener& opener);

    /// The project's file, or else the first model's; empty for an empty scene.
    [[nodiscard]] QString mainFile() const;
    /// `mainFile` with another ending, for a save dialog.
    [[nodiscard]] QString suggestedPath(const QString& ending, const QString& about = {}) const;

    /// Opens the files in place of the scene, once its unsaved work has been seen to.
    void open(QWidget* window, const QStringList& paths);
    /// These return false if the user cancelled or saving failed.
    bool save(QWidget* window);
    bool saveAs(QWidget* window);
    bool mayDropWork(QWidget* window);

    void offerRecovery(QWidget* window);

Q_SIGNALS:
    void mainFileChanged();

private:
    bool write(const QString& path);
    void setPath(const QString& path);
    [[nodiscard]] bool wasChangedElsewhere() const;
    void updateRecovery();

    Needs uses_;
    Opener& opener_;
    QString path_;
    /// The project's file as this window last read or wrote it.
    FileStamp stamp_;
    Recovery recovery_;
    QTimer recoveryDelay_;
};

} // namespace partscope
