#pragma once

#include "scene/measurer.h"
#include "widgets/state/latest_task.h"
#include "widgets/state/workspace.h"

#include <mutex>

namespace partscope {

/// A measurer that tasks take turns at.
class SharedMeasurer {
public:
    template <typename Use>
    auto use(const Progress& progress, const Use& work) {
        const std::scoped_lock lock(mutex_);
        progress.throwIfCancelled();
        return work(measurer_);
    }

private:
    std::mutex mutex_;
    Measurer measurer_;
};

/// Keeps the answers to the document's dimensions up to date.
class Readings : public QObject {
    Q_OBJECT

public:
    Readings(Workspace& workspace, Tasks& tasks);

    [[nodiscard]] const std::shared_ptr<SharedMeasurer>& measurer() const { return measurer_; }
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
        QList<PartAnchor> anchors;
        std::shared_ptr<const Reading> reading;
        /// False once a part has moved, for the moment until it has been read again.
        bool current = true;
    };

    void update();

    Workspace& workspace_;
    std::shared_ptr<SharedMeasurer> measurer_ = std::make_shared<SharedMeasurer>();
    std::shared_ptr<const Scene> scene_ = workspace_.scene();
    QHash<int, Entry> entries_;
    int selected_ = 0;
    LatestTask reading_;
};

} // namespace partscope
