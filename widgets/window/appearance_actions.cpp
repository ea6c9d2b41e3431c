#include "scene/edits.h"
#include "widgets/docks/panel_parts.h"
#include "widgets/window/action_sets.h"
#include <QColorDialog>
#include <QDialogButtonBox>
#include <QSlider>

namespace partscope {

namespace {

QToolButton* swatchOf(const QColor& colour) {
    auto* swatch = named(new QToolButton, "swatch" + colour.name(), colour.name());
    QPixmap patch(22, 22);
    patch.fill(colour);
    swatch->setIcon(patch);
    swatch->setIconSize(patch.size());
    swatch->setAutoRaise(true);
    return swatch;
}

/// The parts change as the user chooses, and all of it is one undo step.
void askForAppearance(Workspace& workspace, QWidget& window) {
    auto* dialog = new QDialog(&window);
    dialog->setObjectName("appearanceDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Ui::tr("Colour and Opacity"));
    const Selection parts = workspace.subjects();
    const QString subject = subjectName(workspace);
    const auto instances = workspace.scene()->instancesOf(parts);
    const double before = instances.empty() ? 1 : instances.front()->appearance.opacity.value_or(1);
    // The selection's blue would hide the colour.
    workspace.select({});
    const auto change = [&workspace, parts](const std::function<void(Appearance&)>& alter) {
        Selection present = parts;
        std::erase_if(present, [&](const PartRef& part) { return !workspace.scene()->contains(part); });
        workspace.edit(Ui::tr("Colour and Opacity"), withAppearance(*workspace.scene(), present, alter));
    };
    const auto paint = [change](const QColor& colour) {
        change([&](Appearance& own) {
            own.colour = Colour{static_cast<std::uint8_t>(colour.red()), static_cast<std::uint8_t>(colour.green()),
                                static_cast<std::uint8_t>(colour.blue())};
        });
    };
    QBoxLayout* swatches = rowOf({}, 0);
    for (const QRgb colour :
         {0xf0f0eeU, 0xb4b8beU, 0x4a4e56U, 0xc9a548U, 0xe8801eU, 0xcc3830U, 0x48a058U, 0x2a9ca6U, 0x8a62c0U}) {
        QToolButton* swatch = swatchOf(colour);
        QObject::connect(swatch, &QToolButton::clicked, dialog, [paint, colour] { paint(colour); });
        swatches->addWidget(swatch);
    }
    swatches->addWidget(buttonFor(localAction(dialog, "otherColour", Ui::tr("Other…"), "",
                                              [dialog, paint] {
                                                  if (const QColor colour = QColorDialog::getColor(Qt::white, dialog);
                                                      colour.isValid()) {
                                                      paint(colour);
                                                  }
                                              }),
                                  Qt::ToolButtonTextOnly));
    auto* opacity = named(new QSlider(Qt::Horizontal), "opacity", Ui::tr("Opacity"));
    opacity->setRange(5, 100);
    opacity->setValue(qRound(100 * before));
    QObject::connect(opacity, &QSlider::valueChanged, dialog,
                     [change](int percent) { change([&](Appearance& own) { own.opacity = percent / 100.0; }); });
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    layOutColumn(
        dialog, {headingLabel(subject), swatches, rowOf({captionLabel(Ui::tr("Opacity")), {opacity, 1}}), buttons}, 12);
    QObject::connect(dialog, &QDialog::finished, &workspace, [&workspace](int result) {
        if (result == QDialog::Accepted) {
            workspace.endGesture();
        } else {
            workspace.cancelGesture();
        }
    });
    workspace.beginGesture();
    // Over the panels, and not over the part.
    dialog->move(window.mapToGlobal(QPoint(8, window.height() / 2)));
    dialog->open();
}

} // namespace

void addAppearanceActions(Actions& actions, Session& session, QWidget& window) {
    Workspace& workspace = session.workspace;
    DisplayedScene& displayed = session.displayed;
    actions.add({"partColour", Ui::tr("Colour and Opacity…"), "Shift+K"},
                [&workspace, &window] { askForAppearance(workspace, window); });
    actions.enableWhen({"partColour"}, [&workspace] { return !workspace.scene()->instances().empty(); });
    actions.add({"resetAppearance", Ui::tr("Restore the File's Colours")}, [&workspace] {
        workspace.edit(Ui::tr("Restore the File's Colours"),
                       withAppearance(*workspace.scene(), workspace.subjects(), [](Appearance& own) { own = {}; }));
    });
    actions.enableWhen({"resetAppearance"}, [&workspace] { return !workspace.document().appearances.isEmpty(); });

    // Pressed again on the same selection, or on none, it ends the ghosting.
    actions.add({"ghost", Ui::tr("Ghost the Others"), "Shift+I"}, [&workspace, &displayed] {
        const bool isSame = displayed.staging().solid == workspace.scene()->keysOf(workspace.selection());
        displayed.ghostAllBut(isSame ? Selection() : workspace.selection());
    });
    const auto hasGhosts = [&displayed] { return !displayed.staging().solid.isEmpty(); };
    actions.enableWhen({"ghost"}, [&workspace, hasGhosts] { return !workspace.selection().empty() || hasGhosts(); });
    actions.add({"endGhosting", Ui::tr("End the Ghosting")}, [&displayed] { displayed.ghostAllBut({}); });
    actions.enableWhen({"endGhosting"}, hasGhosts);
}

} // namespace partscope
