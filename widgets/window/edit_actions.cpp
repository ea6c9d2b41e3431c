#include "widgets/window/action_sets.h"

#include "scene/edits.h"

namespace partscope {
namespace {

void addHistory(Actions& actions, QUndoStack& history) {
    QAction* undo = actions.add({"undo", Ui::tr("&Undo"), "Ctrl+Z", "undo"}, [&history] { history.undo(); });
    QAction* redo =
        actions.add({"redo", Ui::tr("&Redo"), "Ctrl+Shift+Z; Ctrl+Y", "redo"}, [&history] { history.redo(); });
    const auto follow = [undo, redo, &history] {
        undo->setEnabled(history.canUndo());
        redo->setEnabled(history.canRedo());
        undo->setText(Ui::tr("&Undo") + ' ' + history.undoText().replace('&', "&&"));
        redo->setText(Ui::tr("&Redo") + ' ' + history.redoText().replace('&', "&&"));
    };
    QObject::connect(&history, &QUndoStack::indexChanged, undo, follow);
    follow();
}

void addCutsAndExplosion(Actions& actions, Session& session) {
    Workspace& workspace = session.workspace;
    actions.add({"removeSections", Ui::tr("&Remove Sections"), "Shift+X"}, [&workspace] {
        workspace.change(Ui::tr("Remove Sections"), [](Document& document) { document.sections.clear(); });
    });
    actions.enableWhen({"removeSections"}, [&workspace] { return !workspace.document().sections.isEmpty(); });
    actions.add({"collapse", Ui::tr("Undo the E&xplosion")}, [&session] { session.displayed.explode(0); });
    actions.enableWhen({"collapse"}, [&session] { return session.displayed.explosion() > 0; });
}

} // namespace

void addCancelAction(Actions& actions, Session& session, const std::function<void()>& closeTool) {
    actions.add({"cancel", Ui::tr("Cancel, or Select &Nothing"), "Esc"}, [&actions, &session, closeTool] {
        if (actions["tour"]->isChecked()) {
            actions["tour"]->trigger();
        } else if (session.workspace.cancelGesture()) {
            session.tools.release();
        } else if (session.tasks.status()) {
            session.tasks.cancelShown();
        } else if (!session.tools.cancel()) {
            session.workspace.selection().empty() ? closeTool() : session.workspace.select({});
        }
    });
}

void addEditActions(Actions& actions, Session& session) {
    Workspace& workspace = session.workspace;
    addHistory(actions, workspace.undoStack());
    addCutsAndExplosion(actions, session);

    using Edit = std::function<Document(const Scene&, const Selection&)>;
    const auto addEdit = [&](const Actions::Look& look, const Edit& edit, const std::function<bool()>& possible) {
        // The undo step is named like the action, without its shortcut letter.
        const QString description = plainText(look.text);
        QAction* action = actions.add(look, [&workspace, description, edit] {
            workspace.edit(description, edit(*workspace.scene(), workspace.subjects()));
        });
        actions.enableWhen({look.name}, possible);
        return action;
    };
    const auto anySelected = [&workspace] { return !workspace.selection().empty(); };
    addEdit({"hide", Ui::tr("&Hide"), "H", "hidden"}, withHidden, anySelected);
    addEdit({"show", Ui::tr("&Show"), "Shift+H"}, withShown, anySelected);
    addEdit({"isolate", Ui::tr("&Isolate"), "I", "isolate"}, withIsolated, anySelected);
    addEdit(
        {"delete", Ui::tr("&Delete"), "Del", "delete"},
        [&session, anySelected](const Scene& scene, const Selection& parts) {
            if (!session.checks.selected().isEmpty()) {
                return session.checks.withoutSelected();
            }
            return anySelected() ? withoutParts(scene, parts)
                                 : withoutDimension(scene.document(), session.readings.selected());
        },
        [&session, anySelected] {
            return anySelected() || session.readings.selected() != 0 || !session.checks.selected().isEmpty();
        });
    addEdit(
        {"restoreDeleted", Ui::tr("Restore D&eleted Parts")},
        [](const Scene& scene, const Selection&) { return withDeletedPartsRestored(scene.document()); },
        [&workspace] {
            return std::ranges::any_of(workspace.document().models,
                                       [](const ModelEntry& entry) { return !entry.removed.isEmpty(); });
        });
    addEdit(
        {"showAll", Ui::tr("Show &All"), "U", "shown"},
        [](const Scene& scene, const Selection&) { return withAllShown(scene.document()); },
        [&workspace] {
            return std::ranges::any_of(workspace.document().models,
                                       [](const ModelEntry& entry) { return !entry.hidden.isEmpty(); });
        });

    const auto addReferenceEdit = [&](const Actions::Look& look, bool takenIn) {
        const auto edit = [takenIn](const Scene& scene, const Selection& parts) {
            return withReferenceTakenIn(scene, parts, takenIn);
        };
        addEdit(look, edit, [&workspace, takenIn] {
            const Scene& scene = *workspace.scene();
            return std::ranges::any_of(scene.instancesOf(workspace.selection()), [&](const Instance* instance) {
                return instance->isReference == takenIn &&
                       scene.model(instance->part.model)->nodes[instance->part.node].isReference;
            });
        });
    };
    addReferenceEdit({"takeIn", Ui::tr("&Count as Part"), "", "part"}, true);
    addReferenceEdit({"leaveOut", Ui::tr("&Leave as Reference"), "", "reference"}, false);

    // These two measure the model, which a preview is not good enough for.
    const auto measurable = [&workspace] {
        return !workspace.scene()->instances().empty() && !workspace.scene()->hasPreview();
    };
    addEdit(
        {"dropToGround", Ui::tr("Drop to &Ground"), "", "drop"},
        [&session](const Scene& scene, const Selection& parts) {
            return droppedToGround(scene, parts, session.rig.destination().upAxis);
        },
        measurable)
        ->setIconText(Ui::tr("To Ground"));
    addEdit({"centreOnOrigin", Ui::tr("Centre on &Origin"), "", "centre"}, centredOnOrigin, measurable)
        ->setIconText(Ui::tr("To Origin"));
    addEdit(
        {"resetPlacement", Ui::tr("Reset &Placement"), "", "reset"},
        [](const Scene& scene, const Selection& parts) { return withPlacement(scene, parts, {}); },
        [&workspace] { return !workspace.document().models.isEmpty(); })
        ->setIconText(Ui::tr("Reset"));
}

} // namespace partscope
