#pragma once

#include "widgets/state/actions.h"
#include "widgets/state/session.h"

#include <QLabel>
#include <QListWidget>

namespace partscope {

/// The saved viewpoints, and the actions on them.
class ViewpointsPanel : public QWidget {
    Q_OBJECT

public:
    /// `thumbnail` gives a PNG of the current view.
    ViewpointsPanel(Session& session, Actions& actions, std::function<QByteArray()> thumbnail);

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
    void recall(int row);
    void rename(int row, const QString& name);
    void reorder(int from, int to);

    Session& session_;
    std::function<QByteArray()> thumbnail_;
    QListWidget* list_ = new QListWidget;
    QLabel* advice_;
    QList<Viewpoint> shown_;
    QList<QAction*> rowActions_;
};

} // namespace partscope
