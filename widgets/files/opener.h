#pragma once

#include "io/project_file.h"
#include "widgets/files/model_watcher.h"
#include "widgets/state/uses.h"

namespace partscope {

/// Brings files into the workspace. It asks no questions: the caller has seen to unsaved work.
class Opener : public QObject {
    Q_OBJECT

public:
    using Needs = Uses<Tasks, Workspace, CameraRig, Messages>;

    explicit Opener(const Needs& uses);

    [[nodiscard]] ModelLoader& loader() { return loader_; }
    [[nodiscard]] ModelWatcher& watcher() { return watcher_; }

    /// Replaces the scene with these models or this project, once the first of them has proved readable.
    void open(const QStringList& paths, Unit assumedUnit = Unit::Millimetre);
    /// Adds models to the scene; each is an undo step.
    void add(const QStringList& paths, Unit assumedUnit = Unit::Millimetre);
    void show(const Project& project, const QString& path);
    /// Points the models at `from` to the file `to`, and other missing ones to files of their name beside it.
    void relocate(const QString& from, const QString& to);
    /// Puts another file in the place of one model, where that one stood. `prepare` edits the document first.
    void replace(int model, const QString& to, const std::function<Document(const Scene&)>& prepare);
    /// The model file that next and previous count from: the last one opened, even if it was unreadable.
    [[nodiscard]] const QString& lastModel() const { return lastModel_; }

Q_SIGNALS:
    /// The scene was replaced; `projectPath` is empty unless it came from a project.
    void opened(const QString& projectPath);

private:
    /// The models of one Open or Add.
    struct Batch {
        Unit assumedUnit;
        /// If set, the batch is to replace this document.
        std::optional<Document> replaced;
        /// Whether the scene so far is just this batch's models.
        bool ownsScene = false;
    };

    void load(const QStringList& paths, const std::shared_ptr<Batch>& batch);
    void enter(const QString& path, const std::shared_ptr<const LoadedModel>& model, Batch& batch);
    void unpack(const QString& path, const std::function<void(const Project&)>& then);
    void takeBack(const QString& path);

    Needs uses_;
    ModelLoader loader_;
    ModelWatcher watcher_;
    LatestTask unpacking_;
    QString lastModel_;
    /// Set while a project that saved no view is waiting for its first model.
    bool needsFraming_ = false;
};

} // namespace partscope
