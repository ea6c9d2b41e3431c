#pragma once

#include "scene/scene.h"

#include <QUndoStack>

namespace partscope {

/// The open document, its undo history, its files' geometry and the selection.
class Workspace : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] const std::shared_ptr<const Scene>& scene() const { return scene_; }
    [[nodiscard]] const Document& document() const { return scene_->document(); }
    [[nodiscard]] const Library& library() const { return library_; }
    [[nodiscard]] QUndoStack& undoStack() { return undoStack_; }
    /// Whether the document differs from the one that was opened or saved.
    [[nodiscard]] bool isModified() const { return document() != saved_; }

    /// Starts again with no history.
    void reset(const Document& document, const Library& library = {});
    void markSavedAs(const Document& document);

    /// One undo step, unless nothing changes.
    void edit(const QString& description, const Document& after);
    /// The same, by changing a copy of the document.
    void change(const QString& description, const std::function<void(Document&)>& alter);
    /// Brings in what follows from the document, such as an alignment. It joins the last undo step, and is no work
    /// that could be lost.
    void amend(const Document& after);

    /// All edits between these two are one undo step.
    void beginGesture();
    void endGesture() { gesture_ = -1; }
    [[nodiscard]] bool isInGesture() const { return gesture_ >= 0; }
    /// Takes back what the gesture in progress has done. False if there is none.
    bool cancelGesture();

    /// Gives a file new geometry, or with null takes it away. This is not an edit.
    void setLoaded(const QString& path, const std::shared_ptr<const LoadedModel>& model);
    /// Why a file has no geometry; empty if it has, or is still loading.
    [[nodiscard]] QString problemWith(const QString& path) const;
    void setProblem(const QString& path, const Diagnostic& problem);

    [[nodiscard]] const Selection& selection() const { return selection_; }
    /// The selection, or every model if there is none.
    [[nodiscard]] Selection subjects() const;
    void select(Selection selection);

Q_SIGNALS:
    void sceneChanged();
    /// After `sceneChanged`, if a part has come, gone, moved or changed its visibility.
    void partsChanged();
    void selectionChanged();
    void modifiedChanged();
    void planRevised(const partscope::Diagnostics& lost);
    /// Before the other signals that a reset causes.
    void aboutToReset();

private:
    class Edit;

    /// A plan that follows its nominal's annotations is brought in line with a new revision.
    void show(const Document& document, bool predatesALoad = false);

    std::shared_ptr<const Scene> scene_ = std::make_shared<Scene>();
    Library library_;
    std::map<QString, Diagnostic> problems_;
    Document saved_;
    Selection selection_;
    QUndoStack undoStack_;
    Document beforeGesture_;
    int gesture_ = -1;
    int lastGesture_ = 0;
    int loads_ = 0;
};

} // namespace partscope
