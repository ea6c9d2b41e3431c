#include "widgets/docks/viewpoints_panel.h"

#include "scene/edits.h"
#include "scene/pmi/placed_pmi.h"
#include "widgets/docks/list_keys.h"
#include "widgets/docks/panel_parts.h"
#include "widgets/state/icons.h"

#include <QVBoxLayout>

namespace partscope {
namespace {

/// The tools that colour the parts, by their actions' names.
constexpr std::array colouringTools{"thickness", "overhang", "draft"};

/// Scripts ask for a viewpoint by its name.
QString unusedName(const QList<Viewpoint>& viewpoints, const QString& pattern, qsizetype number) {
    while (std::ranges::find(viewpoints, pattern.arg(number), &Viewpoint::name) != viewpoints.end()) {
        ++number;
    }
    return pattern.arg(number);
}

} // namespace

ViewpointsPanel::ViewpointsPanel(const Needs& uses, Actions& actions, std::function<QByteArray()> thumbnail)
    : uses_(uses), actions_(actions), thumbnail_(std::move(thumbnail)),
      advice_(quietLabel(tr("A viewpoint keeps all that its picture shows. Click one to go back to it."))) {
    addActions(actions);
    named(list_, "viewpointList", tr("Viewpoints"))->setIconSize({72, 54});
    list_->setSpacing(1);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setDragDropMode(QAbstractItemView::InternalMove);
    list_->setEditTriggers(QAbstractItemView::DoubleClicked);
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    list_->addActions(rowActions_);
    new ListKeys(*list_, {{Qt::Key_Delete, actions["deleteViewpoint"]},
                          {Qt::Key_Return, actions["recallViewpoint"]},
                          {Qt::Key_Enter, actions["recallViewpoint"]}});

    QBoxLayout* buttons = rowOf({buttonFor(actions["saveViewpoint"], Qt::ToolButtonTextBesideIcon), spring}, 0);
    for (QAction* action : rowActions_.mid(1)) {
        buttons->addWidget(buttonFor(action, Qt::ToolButtonIconOnly));
    }
    layOut(new QVBoxLayout(this), {buttons, advice_, list_})->setContentsMargins(4, 6, 0, 4);

    connect(list_, &QListWidget::itemClicked, this, [this](QListWidgetItem* item) { recall(list_->row(item)); });
    connect(list_, &QListWidget::currentRowChanged, this, &ViewpointsPanel::enableActions);
    // The list must not be rebuilt from inside its own signals.
    connect(list_, &QListWidget::itemChanged, this, [this](QListWidgetItem* item) {
        QTimer::singleShot(0, this, [this, row = list_->row(item), name = item->text()] { rename(row, name); });
    });
    connect(list_->model(), &QAbstractItemModel::rowsMoved, this,
            [this](const QModelIndex&, int from, int, const QModelIndex&, int to) {
                QTimer::singleShot(0, this, [this, from, to] { reorder(from, to > from ? to - 1 : to); });
            });
    connect(&uses.workspace, &Workspace::sceneChanged, this, [this] {
        if (shown_ != uses_.workspace.document().viewpoints ||
            fileViewNames_ != savedViewNamesOf(*uses_.workspace.scene())) {
            refresh();
        }
        enableActions();
    });
    refresh();
    enableActions();
}

void ViewpointsPanel::addActions(Actions& actions) {
    actions.add({"saveViewpoint", tr("&Save Viewpoint"), "Ctrl+B", "viewpoint"}, [this] { saveView(); })
        ->setIconText(tr("Save View"));
    actions.enableWhen({"saveViewpoint"}, [this] { return !uses_.workspace.scene()->instances().empty(); });
    const auto step = [this](int by) { recall(steppedRound(list_->currentRow(), by, list_->count())); };
    actions.add({"nextViewpoint", tr("&Next Viewpoint"), "]"}, [step] { step(1); });
    actions.add({"previousViewpoint", tr("&Previous Viewpoint"), "["}, [step] { step(-1); });
    auto* tour = new QTimer(this);
    tour->setInterval(3000);
    actions.addToggle(
        {"tour", tr("Play as a &Tour"), "P"}, [tour] { return tour->isActive(); },
        [this, tour](bool on) {
            on ? tour->start() : tour->stop();
            if (on) {
                recall(0);
            }
        });
    connect(tour, &QTimer::timeout, this, [this, step, toggle = actions["tour"], tour] {
        // It ends at the last one, or when the user has taken the camera.
        const int row = list_->currentRow();
        if (row >= 0 && row + 1 < list_->count() && uses_.rig.destination() == viewpointAt(row).camera) {
            step(1);
        } else {
            tour->stop();
            toggle->setChecked(false);
        }
    });
    actions.enableWhen({"nextViewpoint", "previousViewpoint", "tour"}, [this] {
        return !uses_.workspace.document().viewpoints.isEmpty() ||
               !savedViewNamesOf(*uses_.workspace.scene()).isEmpty();
    });
    rowActions_ = {actions.add({"recallViewpoint", tr("&Go to Viewpoint")}, [this] { recall(list_->currentRow()); }),
                   actions.add({"updateViewpoint", tr("&Update to the Current View"), "", "reload"},
                               [this] {
                                   change(tr("Update Viewpoint"), [&](QList<Viewpoint>& all) {
                                       all[list_->currentRow()] = currentView(all[list_->currentRow()].name);
                                   });
                               }),
                   actions.add({"renameViewpoint", tr("&Rename Viewpoint"), "F2", "rename"},
                               [this] {
                                   Q_EMIT attentionWanted();
                                   list_->editItem(list_->currentItem());
                               }),
                   actions.add({"moveViewpointUp", tr("Move U&p"), "", "up"},
                               [this] { reorder(list_->currentRow(), list_->currentRow() - 1); }),
                   actions.add({"moveViewpointDown", tr("Move Do&wn"), "", "down"},
                               [this] { reorder(list_->currentRow(), list_->currentRow() + 1); }),
                   actions.add({"deleteViewpoint", tr("&Delete Viewpoint"), "", "delete"}, [this] {
                       change(tr("Delete Viewpoint"),
                              [&](QList<Viewpoint>& all) { all.removeAt(list_->currentRow()); });
                   })};
}

void ViewpointsPanel::refresh() {
    shown_ = uses_.workspace.document().viewpoints;
    const int row = list_->currentRow();
    list_->clear();
    for (const Viewpoint& viewpoint : std::as_const(shown_)) {
        const QPixmap picture = QPixmap::fromImage(QImage::fromData(viewpoint.thumbnail, "PNG"));
        QIcon icon(picture);
        icon.addPixmap(picture, QIcon::Selected);
        auto* item = new QListWidgetItem(icon, viewpoint.name);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        list_->addItem(item);
    }
    fileViewNames_ = savedViewNamesOf(*uses_.workspace.scene());
    for (const QString& name : std::as_const(fileViewNames_)) {
        auto* item = new QListWidgetItem(QIcon(iconNamed("datum").pixmap(20)), name);
        item->setFlags(item->flags() & ~Qt::ItemIsDragEnabled);
        item->setToolTip(tr("A view that the file has saved, with its annotations"));
        list_->addItem(item);
    }
    list_->setCurrentRow(std::min(row, list_->count() - 1));
    advice_->setVisible(list_->count() == 0);
}

void ViewpointsPanel::enableActions() {
    enableAll(rowActions_, list_->currentRow() >= 0 && list_->currentRow() < shown_.size());
    rowActions_.front()->setEnabled(list_->currentRow() >= 0);
}

void ViewpointsPanel::change(const QString& description, const std::function<void(QList<Viewpoint>&)>& edit) {
    uses_.workspace.change(description, [&](Document& document) { edit(document.viewpoints); });
}

Viewpoint ViewpointsPanel::currentView(const QString& name) const {
    Viewpoint viewpoint = viewpointOf(uses_.workspace.document(), uses_.rig.destination());
    viewpoint.name = name;
    viewpoint.thumbnail = thumbnail_();
    viewpoint.style = uses_.preferences->style;
    viewpoint.showsLabels = uses_.preferences->dimensions;
    viewpoint.staging = uses_.displayed.staging();
    for (const char* tool : colouringTools) {
        viewpoint.colourMap += actions_[tool]->isChecked() ? tool : "";
    }
    return viewpoint;
}

void ViewpointsPanel::saveView() {
    change(tr("Save Viewpoint"),
           [&](QList<Viewpoint>& all) { all.append(currentView(unusedName(all, tr("View %1"), all.size() + 1))); });
    Q_EMIT attentionWanted();
    list_->setCurrentRow(static_cast<int>(shown_.size()) - 1);
    list_->editItem(list_->currentItem());
}

Viewpoint ViewpointsPanel::viewpointAt(int row) const {
    return row < shown_.size()
               ? shown_[row]
               : savedViewsOf(*uses_.workspace.scene(), uses_.rig.navigator().size)[row - shown_.size()];
}

void ViewpointsPanel::recall(int row) {
    const Viewpoint viewpoint = viewpointAt(row);
    list_->setCurrentRow(row);
    const bool wasModified = uses_.workspace.isModified();
    uses_.workspace.edit(tr("Show Parts as in %1").arg(viewpoint.name),
                         asSeenFrom(uses_.workspace.document(), viewpoint));
    // Looking is no work that could be lost.
    if (!wasModified) {
        uses_.workspace.markSavedAs(uses_.workspace.document());
    }
    uses_.preferences.set(&Settings::style, viewpoint.style.value_or(uses_.preferences->style));
    uses_.preferences.set(&Settings::dimensions, viewpoint.showsLabels.value_or(uses_.preferences->dimensions));
    uses_.displayed.stage(viewpoint.staging);
    for (const char* tool : colouringTools) {
        if (viewpoint.style && actions_[tool]->isChecked() != (viewpoint.colourMap == tool)) {
            actions_[tool]->trigger();
        }
    }
    uses_.rig.glideTo(viewpoint.camera);
}

void ViewpointsPanel::rename(int row, const QString& name) {
    const QString wanted = name.simplified();
    if (row < shown_.size() && !wanted.isEmpty() && wanted != shown_[row].name) {
        if (std::ranges::find(shown_, wanted, &Viewpoint::name) == shown_.end()) {
            change(tr("Rename Viewpoint"), [&](QList<Viewpoint>& all) { all[row].name = wanted; });
            return;
        }
        Q_EMIT uses_.messages.error(tr("There already is a viewpoint named “%1”.").arg(wanted));
    }
    refresh();
}

void ViewpointsPanel::reorder(int from, int to) {
    if (to >= 0 && to < shown_.size()) {
        change(tr("Reorder Viewpoints"), [&](QList<Viewpoint>& all) { all.move(from, to); });
        list_->setCurrentRow(to);
    } else {
        refresh();
    }
}

} // namespace partscope
