#include "widgets/docks/inspection/health_panel.h"

#include "inspect/flaw_map.h"
#include "inspect/flaws.h"

#include <glm/gtx/matrix_operation.hpp>

#include <QHeaderView>

namespace partscope {
namespace {

/// By `Flaw::Kind`, after Okabe and Ito's set for colour-blind eyes. Shells are the sound rest.
constexpr std::array<Colour, 7> flawColours{
    {{213, 40, 0}, {0, 100, 220}, {240, 160, 0}, {20, 20, 20}, {0, 158, 115}, {190, 60, 170}, {214, 218, 224}}};

std::array<std::size_t, 7> countsOf(const Health& health) {
    return {health.holes,
            health.nonManifoldEdges.size(),
            health.flippedTriangles.size(),
            health.degenerateTriangles.size(),
            health.duplicateTriangles.size(),
            health.crossingTriangles.size(),
            health.shells};
}

} // namespace

HealthPanel::HealthPanel(Session& shared) : ToolPanel(shared) {
    steps_ = {localAction(this, "previousFlaw", tr("Previous"), "up", [this] { step(-1); }),
              localAction(this, "nextFlaw", tr("Next"), "down", [this] { step(1); })};
    table_->setObjectName("healthTable");
    table_->setAccessibleName(tr("Defects"));
    table_->setColumnCount(2);
    table_->setHeaderHidden(true);
    table_->setRootIsDecorated(false);
    table_->header()->setStretchLastSection(false);
    table_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    table_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    const QStringList names{tr("Holes in the surface"),
                            tr("Non-manifold edges"),
                            tr("Flipped triangles"),
                            tr("Degenerate triangles"),
                            tr("Duplicate triangles"),
                            tr("Crossing triangles"),
                            tr("Shells")};
    for (int kind = 0; kind < kinds; ++kind) {
        QPixmap swatch(12, 12);
        swatch.fill(toQColor(flawColours[kind]));
        auto* item = new QTreeWidgetItem(table_, {names[kind]});
        item->setData(0, Qt::DecorationRole, swatch);
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setSizeHint(0, {0, fontMetrics().height() + 8});
    }
    table_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    table_->setFixedHeight(kinds * (fontMetrics().height() + 8) + 6);
    column->addWidget(verdict_);
    column->addWidget(table_);
    column->addLayout(buttonRow(steps_));
    column->addWidget(remark_);
    column->addStretch();
    connect(table_, &QTreeWidget::itemSelectionChanged, this, [this] {
        visited_ = -1;
        if (!table_->selectedItems().isEmpty()) {
            step(1);
        }
    });
}

void HealthPanel::forget() {
    findings_.reset();
    visited_ = -1;
    table_->clearSelection();
    session.stage.paint({});
}

std::shared_ptr<const HealthPanel::Findings> HealthPanel::examine(const std::shared_ptr<const Scene>& scene,
                                                                  const Progress& progress) {
    auto found = std::make_shared<Findings>(Findings{scene});
    std::map<const Body*, std::vector<const Instance*>> placements;
    for (const Instance* instance : scene->visibleInstances()) {
        if (!instance->body->mesh.isCloud()) {
            placements[instance->body].push_back(instance);
        }
    }
    for (const auto& [body, instances] : placements) {
        const double share = 1 / static_cast<double>(placements.size());
        const double done = share * static_cast<double>(found->flaws.size());
        const Progress own = progress.step(done, done + share);
        const Health health = healthOf(body->mesh, own.step(0, 0.5));
        const std::vector<Flaw>& flaws = found->flaws[body] = flawsOf(body->mesh, health, own.step(0.5, 0.6));
        const bool sound = std::ranges::all_of(flaws, [](const Flaw& flaw) { return flaw.kind == Flaw::Kind::Shell; });
        const auto coat =
            sound ? nullptr : coatOf(*body, flawMapOf(body->mesh, flaws), Purpose::Navigating, own.step(0.6, 1));
        for (const Instance* instance : instances) {
            std::ranges::transform(found->counts, countsOf(health), found->counts.begin(), std::plus());
            for (const Flaw& flaw : flaws) {
                found->places[static_cast<int>(flaw.kind)].push_back({instance, &flaw});
            }
            if (coat) {
                found->coats->emplace(instance->part, coat);
            }
        }
    }
    return found;
}

void HealthPanel::compute() {
    work(tr("Checking the triangles"), [this, scene = session.workspace.scene()](const Progress& progress) {
        return [this, found = examine(scene, progress)] {
            findings_ = found;
            session.stage.paint(
                Painting{found->coats, {}, {{0.5, 1.5, 2.5, 3.5, 4.5, 5.5}, {flawColours.begin(), flawColours.end()}}});
        };
    });
}

std::span<const HealthPanel::Place> HealthPanel::chosenPlaces() const {
    const auto items = table_->selectedItems();
    return findings_ && !items.isEmpty() ? findings_->places[table_->indexOfTopLevelItem(items.front())]
                                         : std::span<const Place>();
}

void HealthPanel::step(int by) {
    if (findings_ && table_->selectedItems().isEmpty()) {
        const auto first = std::ranges::find_if(findings_->places, [](const auto& places) { return !places.empty(); });
        table_->setCurrentItem(table_->topLevelItem(static_cast<int>(first - findings_->places.begin())));
        return;
    }
    if (const auto places = chosenPlaces(); !places.empty()) {
        const auto count = static_cast<int>(places.size());
        visited_ = (std::max(visited_ + by, -1) + count) % count;
        const auto [instance, flaw] = places[visited_];
        const Box box = flaw->bounds.transformed(instance->transform);
        const glm::dvec3 shift = session.stage.shiftOf(instance->part);
        session.rig.visit({box.min + shift, box.max + shift});
    }
    display();
    redraw();
}

void HealthPanel::display() {
    const bool examined = findings_ && !findings_->flaws.empty();
    bool sound = true;
    for (int kind = 0; kind < kinds; ++kind) {
        const std::size_t count = examined ? findings_->counts[kind] : 0;
        table_->topLevelItem(kind)->setText(1, examined ? QString::number(count) : QString());
        table_->topLevelItem(kind)->setDisabled(count == 0);
        sound &= count == 0 || kind == kinds - 1;
    }
    showVerdict(*verdict_, sound ? Verdict::Pass : Verdict::Fail,
                !examined ? QString() : (sound ? tr("Closed and free of defects") : tr("The surface has defects")));
    for (QAction* action : std::as_const(steps_)) {
        action->setEnabled(examined);
    }
    if (!examined) {
        remark_->setText(statusOr(tr("A point cloud has no triangles to check.")));
    } else if (visited_ >= 0) {
        remark_->setText(tr("Place %1 of %2, in %3")
                             .arg(visited_ + 1)
                             .arg(chosenPlaces().size())
                             .arg(findings_->scene->nameOf(chosenPlaces()[visited_].instance->part)));
    } else {
        remark_->setText(
            sound ? tr("A slicer will take it as a solid. Thickness and Overhang show whether it prints well.")
                  : tr("Click a row to go to the first place."));
    }
}

void HealthPanel::drawPlace(Sketchpad& pad, const Place& place, bool current, std::size_t& budget) const {
    const auto [instance, flaw] = place;
    const Mesh& mesh = instance->body->mesh;
    const glm::dvec3 shift = session.stage.shiftOf(instance->part);
    const auto shown = [&, part = instance->placed()](std::uint32_t vertex) {
        return part.inWorld(mesh.positions[vertex]) + shift;
    };
    const QColor colour =
        flaw->kind == Flaw::Kind::Shell ? ink::picked : toQColor(flawColours[static_cast<int>(flaw->kind)]);
    const Box box = flaw->bounds.transformed(instance->transform);
    std::vector<glm::dvec3> lines;
    for (std::size_t i = 0; i < std::min(flaw->edges.size(), budget); ++i) {
        lines.insert(lines.end(), {shown(flaw->edges[i][0]), shown(flaw->edges[i][1])});
    }
    if (flaw->kind == Flaw::Kind::Shell || (current && flaw->triangles.size() > 200)) {
        lines = boxLines(box.centre() + shift, glm::diagonal3x3(box.size() / 2.0));
    } else if (flaw->edges.empty() && flaw->triangles.size() <= (current ? 200 : 8)) {
        for (const std::uint32_t triangle : flaw->triangles) {
            const auto [a, b, c] = mesh.triangles[triangle];
            lines.insert(lines.end(), {shown(a), shown(b), shown(b), shown(c), shown(c), shown(a)});
        }
    }
    budget -= std::min(budget, lines.size() / 2 + 4);
    pad.boldLines(lines, colour, current ? 3 : 1.6, session.workspace.document().sections);
    // One that is too small to see gets a spot.
    const auto low = pad.at(box.min + shift);
    const auto high = pad.at(box.max + shift);
    if (low && high && QLineF(*low, *high).length() < 6) {
        pad.dot(box.centre() + shift, colour, current ? 6 : 3.5);
    }
}

void HealthPanel::draw(Sketchpad& pad) {
    for (int kind = 0; findings_ && kind + 1 < kinds; ++kind) {
        // In lines. Defects past it are still coloured and can be stepped to.
        std::size_t budget = 1200;
        for (auto place = findings_->places[kind].begin(); place != findings_->places[kind].end() && budget > 0;
             ++place) {
            if (visited_ < 0 || &*place != &chosenPlaces()[visited_]) {
                drawPlace(pad, *place, false, budget);
            }
        }
    }
    if (std::size_t budget = 6000; visited_ >= 0) {
        drawPlace(pad, chosenPlaces()[visited_], true, budget);
    }
}

} // namespace partscope
