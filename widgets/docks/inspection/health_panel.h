#pragma once

#include "inspect/flaws.h"
#include "inspect/health.h"
#include "widgets/docks/inspection/tool_panel.h"

#include <QTreeWidget>

namespace partscope {

/// Counts the visible meshes' defects, colours them, and takes the camera from one to the next.
class HealthPanel : public ToolPanel {
    Q_OBJECT

public:
    explicit HealthPanel(Session& shared);

    void draw(Sketchpad& pad) override;

protected:
    void forget() override;
    void compute() override;
    void display() override;

private:
    static constexpr int kinds = static_cast<int>(Flaw::Kind::Shell) + 1;

    struct Place {
        const Instance* instance;
        const Flaw* flaw;
    };

    struct Findings {
        std::shared_ptr<const Scene> scene;
        std::map<const Body*, std::vector<Flaw>> flaws;
        /// By kind.
        std::array<std::size_t, kinds> counts{};
        std::array<std::vector<Place>, kinds> places;
        std::shared_ptr<Coats> coats = std::make_shared<Coats>();
    };

    static std::shared_ptr<const Findings> examine(const std::shared_ptr<const Scene>& scene, const Progress& progress);
    [[nodiscard]] std::span<const Place> chosenPlaces() const;
    void step(int by);
    void drawPlace(Sketchpad& pad, const Place& place, bool current, std::size_t& budget) const;

    std::shared_ptr<const Findings> findings_;
    /// Into `chosenPlaces`, or -1.
    int visited_ = -1;

    QLabel* verdict_ = verdictLabel("healthVerdict");
    QTreeWidget* table_ = new QTreeWidget;
    QList<QAction*> steps_;
    QLabel* remark_ = quietLabel();
};

} // namespace partscope
