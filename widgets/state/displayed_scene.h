#pragma once

#include "engine/review.h"
#include "render/annotation/legend.h"
#include "render/picture.h"
#include "scene/explosion.h"
#include "scene/scene_pick.h"
#include "widgets/state/latest_task.h"
#include "widgets/state/workspace.h"

namespace partscope {

/// The workspace's scene as the viewport shows it: pulled apart, cut open and coloured.
class DisplayedScene : public QObject {
    Q_OBJECT

public:
    DisplayedScene(Workspace& workspace, Tasks& tasks);

    /// While caps are being worked out, this is a moment behind the workspace. It always has the same models.
    [[nodiscard]] const std::shared_ptr<const Scene>& scene() const { return scene_; }
    [[nodiscard]] const std::shared_ptr<const std::vector<PartCap>>& caps() const { return caps_; }
    [[nodiscard]] std::optional<SceneHit> firstHit(const Beam& beam, int model = 0) const;

    [[nodiscard]] const Staging& staging() const { return staging_; }
    void stage(const Staging& staging);
    [[nodiscard]] double explosion() const { return staging_.explosion; }
    void explode(double amount) { stage({amount, staging_.solid}); }
    /// With no parts, there are no ghosts.
    void ghostAllBut(const Selection& parts) { stage({staging_.explosion, workspace_.scene()->keysOf(parts)}); }
    /// From where a part is to where it is shown.
    [[nodiscard]] glm::dvec3 shiftOf(const PartRef& part) const;
    /// Where the point really is, even if its part is shown pulled away.
    [[nodiscard]] glm::dvec3 truePointOf(const SceneHit& hit) const { return hit.point - shiftOf(hit.instance->part); }

    /// A scene that a tool has drawn in place of this one. Picks still go to this one.
    [[nodiscard]] const std::shared_ptr<const Scene>& standIn() const { return standIn_; }
    /// If that is a blend of two.
    [[nodiscard]] const std::optional<RevisionPair>& revisions() const { return revisions_; }
    void showInstead(std::shared_ptr<const Scene> scene, const std::optional<RevisionPair>& revisions = {});

    [[nodiscard]] const std::optional<ColourMap>& colourMap() const { return shownLayer().colourMap; }
    [[nodiscard]] const std::optional<Legend>& legend() const { return shownLayer().legend; }
    /// For the active tool.
    void showColours(std::optional<ColourMap> colourMap, std::optional<Legend> legend = {}) {
        set(top_, {std::move(colourMap), std::move(legend)});
    }
    /// What shows while no tool has colours to show.
    void showUnderneath(std::optional<ColourMap> colourMap, std::optional<Legend> legend = {}) {
        set(underneath_, {std::move(colourMap), std::move(legend)});
    }
    [[nodiscard]] bool showsUnderneath() const { return !top_.colourMap && underneath_.colourMap; }

Q_SIGNALS:
    void changed();

private:
    struct Layer {
        std::optional<ColourMap> colourMap;
        std::optional<Legend> legend;
    };

    [[nodiscard]] const Layer& shownLayer() const { return top_.colourMap ? top_ : underneath_; }
    void set(Layer& layer, Layer wanted);
    void update();

    Workspace& workspace_;
    std::shared_ptr<const Scene> source_ = workspace_.scene();
    std::shared_ptr<const Scene> scene_ = source_;
    std::shared_ptr<const std::vector<PartCap>> caps_ = std::make_shared<std::vector<PartCap>>();
    std::shared_ptr<const Scene> standIn_;
    std::optional<RevisionPair> revisions_;
    Staging staging_;
    /// That of `source_`, once it is known.
    std::shared_ptr<const Explosion> explosion_;
    /// Of the instances of `scene_`; empty if none has moved.
    std::vector<glm::dvec3> shifts_;
    Layer top_;
    Layer underneath_;
    LatestTask cutting_;
    LatestTask exploding_;
};

} // namespace partscope
