#include "widgets/state/readings.h"

namespace partscope {

Readings::Readings(Workspace& workspace, Tasks& tasks) : workspace_(workspace), reading_(tasks) {
    connect(&workspace, &Workspace::sceneChanged, this, &Readings::update);
    // Delete must know which is meant, so parts and a dimension are never selected together.
    connect(&workspace, &Workspace::selectionChanged, this,
            [this] { select(workspace_.selection().empty() ? selected_ : 0); });
}

const Reading* Readings::of(const Dimension& dimension) const {
    const auto found = entries_.find(dimension.id);
    return found != entries_.end() && found->anchors == dimension.anchors ? found->reading.get() : nullptr;
}

void Readings::select(int id) {
    if (std::exchange(selected_, id) != id) {
        if (id != 0) {
            workspace_.select({});
        }
        Q_EMIT selectedChanged();
    }
}

void Readings::update() {
    const auto before = std::exchange(scene_, workspace_.scene());
    const QList<Dimension>& dimensions = scene_->document().dimensions;
    const bool sameParts = scene_->hasPartsOf(*before);
    if (sameParts && dimensions == before->document().dimensions) {
        return;
    }
    if (scene_->models() != before->models()) {
        entries_.clear();
        reading_.drop();
        // It would keep the old geometry alive.
        measurer_ = std::make_shared<Measurer>();
    }
    QHash<int, Entry> kept;
    QList<Dimension> wanted;
    for (const Dimension& dimension : dimensions) {
        if (of(dimension)) {
            kept[dimension.id] = entries_[dimension.id];
            kept[dimension.id].current &= sameParts;
        }
        if (!of(dimension) || !kept[dimension.id].current) {
            wanted.append(dimension);
        }
    }
    entries_ = kept;
    select(std::ranges::find(dimensions, selected_, &Dimension::id) == dimensions.end() ? 0 : selected_);
    Q_EMIT changed();
    if (wanted.isEmpty()) {
        return;
    }
    reading_.follow([this, wanted, scene = scene_, measurer = measurer_](const Progress& progress) {
        QHash<int, Entry> found;
        for (const Dimension& dimension : wanted) {
            found[dimension.id] = {dimension.anchors, std::make_shared<Reading>(measurer->read(
                                                          scene->finder(), dimension.anchors, progress))};
        }
        return [this, scene, found]() mutable {
            for (Entry& entry : found) {
                entry.current = scene->hasPartsOf(*scene_);
            }
            entries_.insert(found);
            Q_EMIT changed();
        };
    });
}

} // namespace partscope
