#include "widgets/docks/inspection/thickness_panel.h"

#include "report/pictures/legends.h"
#include "report/rows/analysis_rows.h"
#include "scene/edits.h"

namespace partscope {
namespace {

constexpr std::ptrdiff_t mostListed = 1000;

} // namespace

ThicknessPanel::ThicknessPanel(const Needs& uses)
    : ToolPanel(uses), uses_(uses), limitField_(new NumberField("thicknessLimit", tr("Least thickness"))),
      showThinnest_(localAction(this, "showThinnest", tr("Go to the Thinnest Wall"), "fit-selection",
                                [this] {
                                    table_->clearSelection();
                                    visitMarked();
                                })),
      hideOpen_(buttonFor(localAction(this, "hideOpenParts", tr("Hide the Open Parts"), "hidden",
                                      [this] {
                                          uses_.workspace.edit(tr("Hide the Open Parts"),
                                                               withHidden(*uses_.workspace.scene(), openParts()));
                                      }),
                          Qt::ToolButtonTextBesideIcon)) {
    limitField_->requirePositive();
    steps_ = {localAction(this, "previousRegion", tr("Previous"), "up", [this] { step(-1); }),
              localAction(this, "nextRegion", tr("Next"), "down", [this] { step(1); })};
    table_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    table_->setFixedHeight(7 * (fontMetrics().height() + 6));
    connect(table_, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (!table_->selectedItems().isEmpty()) {
            visitMarked();
        }
    });
    layOut(column, {captionedRow(limitField_->caption(tr("Least thickness (%1)")), limitField_), summary_,
                    buttonRow({showThinnest_}), table_, buttonRow(steps_), remark, hideOpen_, spring});
    connect(limitField_, &NumberField::entered, this, [this](double limit) {
        limit_ = limit;
        limitWasTyped_ = true;
        table_->clear();
        result_.reset();
        if (!uses_.workspace.scene()->hasPreview()) {
            compute();
        }
        display();
    });
}

void ThicknessPanel::begin() {
    underCursor_.setInUse(true);
    if (!limitWasTyped_) {
        limit_ = uses_.preferences->displayUnit == Unit::Inch ? 0.04 * millimetresPer(Unit::Inch) : 1;
    }
}

void ThicknessPanel::forget() {
    table_->clear();
    walls_.reset();
    map_ = {};
    result_.reset();
    underCursor_.clear();
    uses_.displayed.showColours({});
}

void ThicknessPanel::compute() {
    if (map_.fields) {
        measure();
        return;
    }
    work(tr("Measuring the walls"), [this, scene = uses_.workspace.scene()](const Progress& progress) {
        return [this, map = roughThicknessFieldsOf(scene->countedInstances(), progress.silent())] {
            map_ = map;
            measure();
        };
    });
}

void ThicknessPanel::measure() {
    const auto job = [this, scene = uses_.workspace.scene(), known = walls_, knownMap = map_,
                      limit = limit_](const Progress& progress) {
        const std::vector<const Instance*> instances = scene->countedInstances();
        const auto walls =
            known ? known
                  : std::make_shared<const Walls>(wallsOf(Surfaces(placedBodiesOf(instances)), progress.step(0, 0.7)));
        return [this, walls, parts = partsOf(instances),
                found = std::make_shared<const ThicknessResult>(analyseThickness(*walls, limit, progress.silent())),
                map = known ? knownMap : thicknessFieldsOf(*walls, instances, progress.step(0.7, 1))] {
            walls_ = walls;
            parts_ = parts;
            map_ = map;
            result_ = found;
        };
    };
    work(tr("Measuring the walls"), job);
}

const ThinPlace* ThicknessPanel::marked() const {
    if (!result_) {
        return nullptr;
    }
    if (const auto items = table_->selectedItems(); !items.isEmpty()) {
        return &result_->regions[table_->indexOfTopLevelItem(items.front())];
    }
    return result_->thinnest ? &*result_->thinnest : nullptr;
}

glm::dvec3 ThicknessPanel::shownPlaceOf(const ThinPlace& place) const {
    return place.at + uses_.displayed.shiftOf(parts_[place.part]);
}

void ThicknessPanel::visitMarked() {
    if (const ThinPlace* place = marked()) {
        uses_.rig.visitSpot(shownPlaceOf(*place), std::max(place->thickness, std::sqrt(place->area) / 4));
    }
    redraw();
}

void ThicknessPanel::step(int by) {
    const int selected = table_->indexOfTopLevelItem(table_->selectedItems().value(0));
    table_->setCurrentItem(table_->topLevelItem(steppedRound(selected, by, table_->topLevelItemCount())));
}

Selection ThicknessPanel::openParts() const {
    std::vector<const Instance*> open = uses_.workspace.scene()->countedInstances();
    std::erase_if(open, [](const Instance* each) { return each->body->solidity.volume.has_value(); });
    return partsOf(open);
}

void ThicknessPanel::display() {
    const NumberFormat format = uses_.format();
    const double perUnit = format.scale();
    limitField_->setLength(limit_, format.unit, format.decimals() + 1, limit_ / 10);
    if (!walls_ && !isWorking()) {
        // The rough map may miss a web, and must not stay as if it were the result.
        map_ = {};
        uses_.displayed.showColours({});
    }
    if (map_.fields) {
        ColourScale scale = thicknessScale(limit_ / perUnit, map_.usualMost / perUnit);
        for (double& limit : scale.limits) {
            limit *= perUnit;
        }
        uses_.displayed.showColours(ColourMap{map_.fields, {}, scale},
                                    legendOf(scale, tr("Thickness (%1)"), {}, format));
    }
    const std::optional<Summary> summary = summarised(result_);
    summary_->setSummary(summary);
    const Table& regions = summary ? summary->table : Table();
    for (int place = 0; place < std::ssize(regions.columns); ++place) {
        table_->headerItem()->setText(place, regions.columns[place].heading);
        for (int row = 0; row < std::min(std::ssize(regions.rows), mostListed); ++row) {
            showCell(*rowAt(*table_, row), place, regions.rows[row][place], regions.columns[place].numbers);
        }
    }
    table_->setVisible(!regions.rows.empty());
    enableAll(steps_, !regions.rows.empty());
    showRemark(result_ ? tr("Point at the part to read its wall there.") : QString());
    const std::size_t open = result_ ? 0 : openParts().size();
    hideOpen_->setVisible(open > 0 && open < uses_.workspace.scene()->countedInstances().size());
    showThinnest_->setEnabled(result_ && result_->thinnest);
}

QString ThicknessPanel::textAt(const Pointer& pointer) const {
    const auto hit = walls_ ? uses_.rig.hitAt(pointer.pixel()) : std::nullopt;
    const auto part = hit && !hit->cut ? std::ranges::find(parts_, hit->instance->part) - parts_.begin() : -1;
    const auto wall =
        part < 0 ? std::nullopt : walls_->thicknessAt(part, hit->point - uses_.displayed.shiftOf(hit->instance->part));
    return wall ? uses_.format().length(*wall) : QString();
}

void ThicknessPanel::draw(OverlayPainter& pad) {
    const ThinPlace* place = marked();
    if (const auto at = place ? pad.at(shownPlaceOf(*place)) : std::nullopt;
        at && QRectF({}, pad.size()).contains(*at)) {
        const QColor colour = place->fails ? ink::fail : ink::dark;
        const QString figure = roughly(result_->approximate, uses_.format().length(place->thickness));
        const QString wall = table_->selectedItems().isEmpty() ? tr("Thinnest: %1") : tr("Wall: %1");
        pad.label(place->isFeatherEdge ? tr("Feather edge") : wall.arg(figure), *at, {100, -60}, colour);
        pad.dot(shownPlaceOf(*place), colour, 5);
    }
}

} // namespace partscope
