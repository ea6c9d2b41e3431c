#pragma once

#include "metrology/measure/measurer.h"
#include "widgets/state/latest_task.h"
#include "widgets/state/workspace.h"

namespace partscope {

/// Keeps the answers to the document's dimensions up to date.
class Readings : public QObject {
    Q_OBJECT

public:
    Readings(Workspace& workspace, Tasks& tasks);

    [[nodiscard]] const std::shared_ptr<Measurer>& measurer() const { return measurer_; }
    /// Null until it has been worked out.
    [[nodiscard]] const Reading* of(const Dimension& dimension) const;

    /// A dimension's id, or 0.
    [[nodiscard]] int selected() const { return selected_; }
    void select(int id);

Q_SIGNALS:
    void changed();
    void selectedChanged();

private:
    struct Entry {
        std::vector<PartAnchor> anchors;
        std::shared_ptr<const Reading> reading;
        /// False once a part has moved, for the moment until it has been read again.
        bool current = true;
    };

    void update();

    Workspace& workspace_;
    std::shared_ptr<Measurer> measurer_ = std::make_shared<Measurer>();
    std::shared_ptr<const Scene> scene_ = workspace_.scene();
    QHash<int, Entry> entries_;
    int selected_ = 0;
    LatestTask reading_;
};

} // namespace partscope
