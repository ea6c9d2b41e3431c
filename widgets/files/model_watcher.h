#pragma once

#include "widgets/files/model_loader.h"
#include "widgets/state/uses.h"

#include <QFileSystemWatcher>

namespace partscope {

/// Keeps the geometry of the document's models in step with their files: it loads those that have none, reports those
/// that cannot be loaded, and reloads those that change on disk once they are whole.
class ModelWatcher : public QObject {
    Q_OBJECT

public:
    using Needs = Uses<Workspace, Messages>;

    ModelWatcher(const Needs& uses, ModelLoader& loader);

    /// Reads every model again, and takes what comes.
    void reloadAll();

Q_SIGNALS:
    void relocationWanted(const QString& path);
    /// A model that had no geometry has some.
    void arrived();

private:
    enum class Trust { Wary, Blind };

    [[nodiscard]] QStringList paths() const;
    void followDocument();
    void checkFiles();
    void loadFirstTime(const QString& path);
    void reload(const QString& path, Trust trust);
    void offerToLocate(const QString& path, const Diagnostic& problem);
    void reportKept(const QString& path, Diagnostics reasons);

    Needs uses_;
    ModelLoader& loader_;
    QFileSystemWatcher watcher_;
    QStringList watchedModels_;
    QTimer quiet_;
    /// Changed files as they were at the last check: one is read when two checks agree.
    QHash<QString, QHash<QString, FileStamp>> changing_;
};

} // namespace partscope
