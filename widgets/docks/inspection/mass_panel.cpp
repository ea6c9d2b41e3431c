#include "widgets/docks/inspection/mass_panel.h"

#include "report/rows/size_rows.h"

#include "engine/review.h"
#include <glm/gtx/matrix_operation.hpp>

namespace partscope {

MassPanel::MassPanel(const Needs& uses)
    : ToolPanel(uses), uses_(uses), density_(new NumberField("density", tr("Density"))) {
    named(material_, "material", tr("Material"))->setPlaceholderText(tr("Choose a material"));
    for (const auto& [name, density] : stockMaterials) {
        material_->addItem(QCoreApplication::translate("Material", name), density);
    }
    density_->setStep(0.01);
    density_->requirePositive(greatestDensity, tr("No material is that dense. For g/cm³, divide kg/m³ by 1000."));
    density_->allowEmpty();
    layOut(column,
           {heading_, material_, captionedRow(quietLabel(tr("Density (g/cm³)")), density_),
            captionedRow(allowance_->caption(tr("Stock allowance (%1)")), allowance_), summary_, remark, spring});

    connect(material_, &QComboBox::activated, this, [this] { setDensity(material_->currentData().toDouble()); });
    connect(density_, &NumberField::entered, this, &MassPanel::setDensity);
    connect(density_, &NumberField::emptied, this, [this] { setDensity(std::nullopt); });
    undoDragsAsOne(density_, uses_.workspace);
    allowance_->setToolTip(tr("What stock has to spare on each side"));
    connect(allowance_, &NumberField::entered, this, [this](double allowance) {
        uses_.workspace.change(tr("Set Allowance"),
                               [&](Document& document) { document.allowance = std::clamp(allowance, 0.0, 1e6); });
    });
    undoDragsAsOne(allowance_, uses_.workspace);
    connect(&uses_.workspace, &Workspace::selectionChanged, this, &MassPanel::recompute);
    connect(&uses_.workspace, &Workspace::sceneChanged, this, [this] {
        // One density for all only scales the figures.
        const Document& now = uses_.workspace.document();
        now.densities != weighed_.densities || (!now.densities.isEmpty() && now.density != weighed_.density)
            ? recompute()
            : refresh();
    });
}

void MassPanel::setDensity(const std::optional<double>& density) {
    uses_.workspace.change(tr("Set Density"), [&](Document& document) { document.density = density; });
}

void MassPanel::compute() {
    weighed_ = uses_.workspace.document();
    work(tr("Weighing"),
         [this, scene = uses_.workspace.scene(), selection = uses_.workspace.selection()](const Progress& progress) {
             return [this, found = massIn(*scene, selection, {}, progress)] { result_ = found; };
         });
}

void MassPanel::display() {
    const auto density = uses_.workspace.document().density;
    heading_->setText(subjectName(uses_.workspace));
    density_->setValue(density, 4);
    material_->setCurrentIndex(density ? material_->findData(*density) : -1);
    const NumberFormat format = uses_.format();
    allowance_->setLength(uses_.workspace.document().allowance, format.unit, format.decimals(), 0.5);
    if (result_) {
        result_->density = weighed_.densities.isEmpty() ? density : result_->density;
        result_->allowance = uses_.workspace.document().allowance;
    }
    summary_->setSummary(result_ ? std::optional(summaryOf(*result_, uses_.format())) : std::nullopt);
    const bool lacksDensity = result_ && result_->solid && !result_->density;
    showRemark(lacksDensity                   ? tr("Choose a material or type a density for the mass and inertia.")
               : weighed_.densities.isEmpty() ? QString()
                                              : tr("Some parts have a material of their own, from the parts list."));
}

void MassPanel::draw(OverlayPainter& pad) {
    if (!result_ || uses_.displayed.explosion() > 0) {
        return;
    }
    const OrientedBox& box = result_->box;
    pad.lines(boxLines(box.centre, box.axes * glm::diagonal3x3(box.size / 2.0)), QPen(ink::picked, 1.2));
    if (const auto at = result_->solid ? pad.at(result_->solid->centroid) : std::nullopt) {
        pad.dot(result_->solid->centroid, Qt::white, 8);
        pad.painter().setPen(QPen(ink::dark, 1.2));
        pad.painter().drawEllipse(*at, 8, 8);
        pad.painter().setBrush(ink::dark);
        for (const int start : {0, 180}) {
            pad.painter().drawPie(QRectF(*at - QPointF(8, 8), QSizeF(16, 16)), start * 16, 90 * 16);
        }
    }
}

} // namespace partscope
