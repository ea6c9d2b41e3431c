#include "widgets/state/workspace.h"

#include "platform/memory.h"
#include "scene/edits.h"
#include "scene/pmi/annotated_plan.h"
#include "translations/diagnostic_text.h"

#include <QThreadPool>

namespace partscope {
namespace {

/// Freeing a large model takes longer than the window may wait.
template <typename Value>
void dropInBackground(Value value) {
    QThreadPool::globalInstance()->start([held = std::move(value)]() mutable {
        held = {};
        platform::returnFreedMemory();
    });
}

} // namespace

class Workspace::Edit : public QUndoCommand {
public:
    Edit(Workspace& workspace, const QString& description, Document after)
        : QUndoCommand(description), workspace_(workspace), before_(workspace.document()), after_(std::move(after)),
          gesture_(workspace.gesture_) {}

    void undo() override { workspace_.show(before_, loads_ != workspace_.loads_); }
    void redo() override { workspace_.show(after_, loads_ != workspace_.loads_); }
    [[nodiscard]] int id() const override { return gesture_; }

    bool mergeWith(const QUndoCommand* next) override {
        after_ = static_cast<const Edit*>(next)->after_;
        setObsolete(after_ == before_);
        return true;
    }

    void amend(const Document& after) { after_ = after; }

private:
    Workspace& workspace_;
    Document before_;
    Document after_;
    int gesture_;
    int loads_ = workspace_.loads_;
};

void Workspace::reset(const Document& document, const Library& library) {
    Q_EMIT aboutToReset();
    endGesture();
    select({});
    undoStack_.clear();
    problems_.clear();
    saved_ = document;
    Library old = std::exchange(library_, library);
    show(document);
    dropInBackground(std::move(old));
}

void Workspace::markSavedAs(const Document& document) {
    saved_ = document;
    Q_EMIT modifiedChanged();
}

void Workspace::edit(const QString& description, const Document& after) {
    if (after != document()) {
        undoStack_.push(new Edit(*this, description, after));
    }
}

void Workspace::change(const QString& description, const std::function<void(Document&)>& alter) {
    Document after = document();
    alter(after);
    edit(description, after);
}

void Workspace::amend(const Document& after) {
    if (after == document()) {
        return;
    }
    saved_ = isModified() ? saved_ : after;
    if (const QUndoCommand* last = undoStack_.command(undoStack_.index() - 1)) {
        // The stack lends its commands only as constants.
        static_cast<Edit*>(const_cast<QUndoCommand*>(last))->amend(after);
    }
    show(after);
}

void Workspace::beginGesture() {
    gesture_ = ++lastGesture_;
    beforeGesture_ = document();
}

bool Workspace::cancelGesture() {
    if (gesture_ < 0) {
        return false;
    }
    // It merges with the gesture's step, which then has nothing left to do.
    edit({}, beforeGesture_);
    endGesture();
    return true;
}

void Workspace::setLoaded(const QString& path, const std::shared_ptr<const LoadedModel>& model) {
    auto old = library_.take(path);
    ++loads_;
    if (model) {
        library_.insert(path, model);
        problems_.erase(path);
    }
    show(document());
    dropInBackground(std::move(old));
}

QString Workspace::problemWith(const QString& path) const {
    return problems_.contains(path) ? textOf(problems_.at(path)) : QString();
}

void Workspace::setProblem(const QString& path, const Diagnostic& problem) {
    problems_.insert_or_assign(path, problem);
    setLoaded(path, nullptr);
}

Selection Workspace::subjects() const {
    return selection_.empty() ? wholeModels(document()) : scene_->topmostOf(selection_);
}

void Workspace::select(Selection selection) {
    if (selection != selection_) {
        selection_ = std::move(selection);
        Q_EMIT selectionChanged();
    }
}

void Workspace::show(const Document& document, bool predatesALoad) {
    const auto old = std::exchange(scene_, std::make_shared<Scene>(document, library_));
    if (const std::optional<Plan>& plan = document.plan;
        plan && plan->followsPmi && (predatesALoad || scene_->model(plan->nominal) != old->model(plan->nominal))) {
        Document current = document;
        current.plan = followingPmi(*plan, *scene_);
        // It follows from the files, and so is no work that could be lost.
        saved_ = saved_ == document ? current : saved_;
        scene_ = std::make_shared<Scene>(current, library_);
        if (const Diagnostics lost = lostInRevision(*plan, *current.plan); !lost.empty()) {
            Q_EMIT planRevised(lost);
        }
    }
    // A reloaded file may have numbered its nodes anew.
    Selection kept;
    for (PartRef part : selection_) {
        const LoadedModel* model = scene_->model(part.model);
        if (part.node > 0 && model != old->model(part.model)) {
            part.node = model ? model->nodeOfKey.value(old->keyOf(part), -1) : -1;
        }
        if (part.node >= 0 && scene_->contains(part)) {
            kept.push_back(part);
        }
    }
    const bool selectionDiffers = std::exchange(selection_, kept) != kept;
    Q_EMIT sceneChanged();
    if (!scene_->hasPartsOf(*old)) {
        Q_EMIT partsChanged();
    }
    Q_EMIT modifiedChanged();
    if (selectionDiffers) {
        Q_EMIT selectionChanged();
    }
}

} // namespace partscope
