#pragma once

#include "report/rows/summary.h"
#include "scene/pmi/placed_pmi.h"
#include "widgets/state/uses.h"
#include <set>

namespace partscope {

/// Draws the models' own annotations in the colours of their verdicts, and lights the faces of the chosen ones.
class CalloutMarks : public QObject, public Tool {
    Q_OBJECT

public:
    using Needs = Uses<Workspace, DisplayedScene, CameraRig, Comparer, PlanReadings, Toolbox>;

    CalloutMarks(const Needs& uses, QObject* parent);

    struct Choice {
        int model = 0;
        /// Into `Pmi::annotations`.
        std::vector<std::uint32_t> numbers;

        bool operator==(const Choice&) const = default;
    };

    [[nodiscard]] const Choice& chosen() const { return chosen_; }
    /// Their checks are selected too.
    void choose(const Choice& choice);
    /// That of the worst of its checks. A waived one has the colour of doubt.
    [[nodiscard]] Cell verdictOn(int model, const Annotation& annotation) const;

    void draw(OverlayPainter& pad) override;
    bool click(const Pointer& pointer) override;
    bool cancel() override;

Q_SIGNALS:
    void chosenChanged();

private:
    void followChecks();
    void light(const Choice& choice);
    [[nodiscard]] const Pmi& pmiOf(int model) const { return uses_.workspace.scene()->model(model)->file.pmi; }

    Needs uses_;
    std::shared_ptr<const Scene> scene_ = uses_.workspace.scene();
    Choice chosen_;
    /// With their datums.
    std::set<const Annotation*> lit_;
    std::vector<Corners> faces_;
    std::vector<Corners> datumFaces_;
    bool isChoosing_ = false;
};

} // namespace partscope
