#include "widgets/docks/inspection/holes_panel.h"

#include "geometry/extent.h"
#include "geometry/smoothing.h"
#include "io/dimension_table.h"
#include "widgets/files/exports.h"

#include <QHeaderView>

namespace partscope {

HolesPanel::HolesPanel(Session& shared, const ProjectKeeper& keeper) : ToolPanel(shared) {
    const auto table = [this](QChar separator) {
        return holesAsCsv(holes_, session.preferences->displayUnit, separator);
    };
    actions_ = {localAction(this, "copyHoles", tr("Copy"), "copy", [this, table] { copyTable(session, table('\t')); }),
                localAction(this, "exportHoles", tr("Export as CSV…"), "export",
                            [this, table, &keeper] { saveTable(session, keeper, this, "-holes.csv", table(',')); })};
    summary_->setObjectName("holeSummary");
    summary_->setForegroundRole(QPalette::WindowText);
    table_->setObjectName("holeTable");
    table_->setAccessibleName(tr("Holes"));
    table_->setRootIsDecorated(false);
    table_->setUniformRowHeights(true);
    table_->setAlternatingRowColors(true);
    table_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    table_->setMinimumHeight(120);
    table_->setHeaderLabels({"Ø", tr("Depth"), tr("Kind"), "X", "Y", "Z"});
    table_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->header()->setResizeContentsPrecision(100);
    column->addWidget(summary_);
    column->addWidget(table_, 1);
    column->addWidget(details_);
    column->addLayout(buttonRow(actions_));
    connect(table_, &QTreeWidget::itemSelectionChanged, this, &HolesPanel::visitSelected);
}

void HolesPanel::forget() {
    table_->clear();
    holes_.clear();
    remarks_.clear();
}

void HolesPanel::compute() {
    work(tr("Finding holes"), [this, scene = session.workspace.scene()](const Progress& progress) {
        std::vector<const Instance*> instances = scene->visibleInstances();
        QStringList remarks;
        if (std::erase_if(instances, [](const Instance* each) { return each->body->mesh.isCloud(); }) > 0) {
            remarks.append(tr("Point clouds are left out."));
        }
        if (std::erase_if(instances, [](const Instance* each) { return !uniformScale(glm::dmat3(each->transform)); }) >
            0) {
            remarks.append(tr("Parts that are stretched unevenly were left out."));
        }
        if (std::ranges::any_of(instances, [](const Instance* each) { return !each->body->solidity.volume; })) {
            remarks.append(tr("The surface does not enclose a solid, so holes may be missed."));
        }
        return [this, remarks, parts = partsOf(instances), holes = holesOf(placedBodiesOf(instances), progress)] {
            holes_ = holes;
            parts_ = parts;
            remarks_ = remarks;
        };
    });
}

QString HolesPanel::summary() const {
    QStringList sizes;
    const Lettering lettering = session.lettering();
    for (auto begin = holes_.begin(); begin != holes_.end();) {
        const QString size = lettering.number(begin->diameter);
        const auto end = std::find_if(begin, holes_.end(),
                                      [&](const Hole& hole) { return lettering.number(hole.diameter) != size; });
        sizes.append(
            QString("%1\u00a0×\u00a0Ø%2").arg(end - begin).arg(shortText(size.toDouble(), lettering.decimals())));
        begin = end;
    }
    constexpr int mostListed = 12;
    const QString listed = sizes.mid(0, mostListed).join(", ") + (sizes.size() > mostListed ? ", …" : "");
    const QString first = holes_.empty()
                              ? tr("No cylindrical holes.")
                              : tr("Holes: %1 (%2 %3)").arg(holes_.size()).arg(listed, symbol(lettering.unit));
    return (QStringList{first} + remarks_).join('\n');
}

void HolesPanel::display() {
    const Lettering lettering = session.lettering();
    for (int row = 0; row < std::ssize(holes_); ++row) {
        const Hole& hole = holes_[row];
        QTreeWidgetItem* item =
            row < table_->topLevelItemCount() ? table_->topLevelItem(row) : new QTreeWidgetItem(table_);
        const auto brief = [&](double length) {
            return shortText(length / millimetresPer(lettering.unit), lettering.decimals());
        };
        const QStringList cells{lettering.number(hole.diameter),
                                brief(hole.depth),
                                hole.through ? tr("Through") : tr("Blind"),
                                brief(hole.centre.x),
                                brief(hole.centre.y),
                                brief(hole.centre.z)};
        for (int cell = 0; cell < cells.size(); ++cell) {
            item->setText(cell, cells[cell]);
            item->setTextAlignment(cell, (cell == 2 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
        }
    }
    summary_->setText(statusOr(summary()));
    for (QAction* action : std::as_const(actions_)) {
        action->setEnabled(!holes_.empty());
    }
    if (const Hole* hole = selected()) {
        details_->setRows({{tr("Part"), session.workspace.scene()->nameOf(parts_[hole->part])},
                           {tr("Centre"), lettering.point(hole->centre)},
                           {tr("Axis"), directionText(hole->direction)}});
    } else {
        details_->setRows({});
    }
}

const Hole* HolesPanel::selected() const {
    const auto items = table_->selectedItems();
    const int row = items.isEmpty() ? -1 : table_->indexOfTopLevelItem(items.front());
    return row >= 0 && row < std::ssize(holes_) ? &holes_[row] : nullptr;
}

glm::dvec3 HolesPanel::centreOf(const Hole& hole) const {
    return hole.centre + session.stage.shiftOf(parts_[hole.part]);
}

void HolesPanel::visitSelected() {
    if (const Hole* hole = selected()) {
        const bool fromFarEnd = hole->through && glm::dot(hole->direction, session.rig.destination().forward()) < 0;
        const glm::dvec3 reach = glm::abs(hole->direction) * hole->depth / 2.0 + hole->diameter / 2;
        session.rig.visit({centreOf(*hole) - reach, centreOf(*hole) + reach},
                          fromFarEnd ? -hole->direction : hole->direction);
        display();
    }
    redraw();
}

bool HolesPanel::click(const Pointer& pointer) {
    // The ray may go straight through a hole, so it is the openings that are hit.
    const Ray ray = rayThrough(session.rig.camera(), session.rig.navigator().size, pointer.pixel());
    const auto hit = session.rig.hitAt(pointer.pixel());
    double nearest = std::numeric_limits<double>::infinity();
    int found = -1;
    for (int row = 0; row < std::ssize(holes_); ++row) {
        const Hole& hole = holes_[row];
        for (const double side : {-0.5, 0.5}) {
            const Plane opening{centreOf(hole) + side * hole.depth * hole.direction, hole.direction};
            const double t = -opening.heightOf(ray.origin) / glm::dot(ray.direction, hole.direction);
            if (t < nearest && (!hit || t <= hit->t + hole.diameter / 2) &&
                glm::distance(ray.at(t), opening.point) <= 0.55 * hole.diameter) {
                nearest = t;
                found = row;
            }
        }
    }
    const QSignalBlocker cameraStays(table_);
    table_->setCurrentItem(table_->topLevelItem(found));
    display();
    redraw();
    return true;
}

void HolesPanel::draw(Sketchpad& pad) {
    constexpr std::size_t mostOutlined = 150;
    const Hole* chosen = selected();
    for (const Hole& hole : holes_) {
        if (&hole != chosen && holes_.size() > mostOutlined) {
            continue;
        }
        const glm::dvec3 half = hole.direction * hole.depth / 2.0;
        const glm::dvec3 centre = centreOf(hole);
        std::vector<glm::dvec3> lines = circleLines(centre - half, hole.direction, hole.diameter / 2);
        std::ranges::copy(circleLines(centre + half, hole.direction, hole.diameter / 2), std::back_inserter(lines));
        const glm::dvec3 sight = pad.camera().isPerspective() ? centre - pad.camera().eye : pad.camera().forward();
        const glm::dvec3 aside = glm::dvec3(unitOrZero(glm::cross(sight, hole.direction))) * hole.diameter / 2.0;
        lines.insert(lines.end(),
                     {centre - half + aside, centre + half + aside, centre - half - aside, centre + half - aside});
        if (&hole == chosen) {
            pad.boldLines(lines, ink::hovered, 2.4);
        } else {
            pad.lines(lines, QPen(QColor(20, 104, 232, 150), 1), session.workspace.document().sections);
        }
    }
    if (const auto at = chosen ? pad.at(centreOf(*chosen)) : std::nullopt) {
        const Lettering lettering = session.lettering();
        const QString text = chosen->through ? tr("%1\nthrough, %2 long") : tr("%1\nblind, %2 deep");
        pad.dot(centreOf(*chosen), ink::dark, 3);
        pad.label(text.arg(lettering.figure({Quantity::Diameter, chosen->diameter}), lettering.length(chosen->depth)),
                  *at, {130, -90}, ink::dark);
    }
}

} // namespace partscope
