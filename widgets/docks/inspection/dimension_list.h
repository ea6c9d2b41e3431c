#pragma once

#include "widgets/docks/number_field.h"
#include "widgets/docks/panel_parts.h"
#include "widgets/files/project_keeper.h"

#include <QTreeWidget>

namespace partscope {

/// The document's dimensions and notes, with the selected one's nominal and tolerances.
class DimensionList : public QWidget {
    Q_OBJECT

public:
    /// `prefix` sets the names of its fields apart from those of another list.
    DimensionList(Session& session, const ProjectKeeper& keeper, const QString& prefix = {});

    void renameSelected();

protected:
    void showEvent(QShowEvent* event) override;

private:
    using Limit = std::optional<double> Dimension::*;

    [[nodiscard]] const Dimension* selected() const;
    [[nodiscard]] QString table(QChar separator) const;
    QWidget* makeLimits(const QString& prefix);
    void refresh();
    void showSelected();
    void rename(int id, const QString& name);
    void setLimit(Limit limit, const std::optional<double>& shown);

    Session& session_;
    QTreeWidget* list_ = new QTreeWidget;
    QLabel* heading_ = headingLabel();
    QLabel* advice_;
    QLabel* problem_ = quietLabel();
    QWidget* limits_ = nullptr;
    std::vector<std::pair<Limit, NumberField*>> fields_;
    QList<QAction*> rowActions_;
    QList<QAction*> listActions_;
};

/// It deletes the selected one.
QAction* deleteDimensionAction(QWidget* owner, Session& session);

} // namespace partscope
