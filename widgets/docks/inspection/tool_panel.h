#pragma once

#include "widgets/docks/figure_list.h"
#include "widgets/docks/panel_parts.h"
#include "widgets/state/session.h"

#include <QVBoxLayout>

namespace partscope {

/// The page of one inspection tool. One is active at a time, and only that one works or draws.
class ToolPanel : public QWidget, public Tool {
    Q_OBJECT

public:
    explicit ToolPanel(Session& shared);

    void setActive(bool active);
    /// The actions that were added to the page.
    MenuOffer menuAt(const Pointer& /*pointer*/) override { return {actions()}; }

protected:
    /// Once the page is active, and once it no longer is.
    virtual void begin() {}
    virtual void end() {}
    /// Forgets the results, as they are out of date or no longer wanted.
    virtual void forget() {}
    /// Works them out anew. There are visible parts, and none is a preview.
    virtual void compute() {}
    /// Brings the page in line with the results.
    virtual void display() {}

    void recompute();
    /// Runs `job` with progress and Cancel, and displays what it leaves.
    void work(const QString& label, const LatestTask::Work& job);

    /// Why there are no results, if they were cancelled or failed; else `otherwise`.
    [[nodiscard]] QString statusOr(const QString& otherwise) const;

    Session& session;
    QVBoxLayout* column = new QVBoxLayout(this);

private:
    LatestTask task_;
    QString status_;
};

} // namespace partscope
