#pragma once

#include "widgets/state/actions.h"
#include "widgets/state/uses.h"

#include <QLabel>
#include <QListWidget>

namespace partscope {

/// The saved viewpoints, and the actions on them.
class ViewpointsPanel : public QWidget {
    Q_OBJECT

public:
    using Needs = Uses<Preferences, DisplayedScene, Workspace, CameraRig, Messages>;

    /// `thumbnail` gives a PNG of the current view.
    ViewpointsPanel(const Needs& uses, Actions& actions, std::function<QByteArray()> thumbnail);

Q_SIGNALS:
    /// The panel should be brought to the front.
    void attentionWanted();

private:
    void addActions(Actions& actions);
    void refresh();
    void enableActions();
    void change(const QString& description, const std::function<void(QList<Viewpoint>&)>& edit);
    [[nodiscard]] Viewpoint currentView(const QString& name) const;
    void saveView();
    /// The files' own views follow the user's.
    [[nodiscard]] Viewpoint viewpointAt(int row) const;
    void recall(int row);
    void rename(int row, const QString& name);
    void reorder(int from, int to);

    Needs uses_;
    const Actions& actions_;
    std::function<QByteArray()> thumbnail_;
    QListWidget* list_ = new QListWidget;
    QLabel* advice_;
    QList<Viewpoint> shown_;
    QStringList fileViewNames_;
    QList<QAction*> rowActions_;
};

} // namespace partscope
