#include "widgets/docks/inspection/mass_panel.h"

#include "scene/figure_text.h"

#include <glm/gtx/matrix_operation.hpp>

namespace partscope {
namespace {

QString threeOf(const glm::dvec3& values, double largest) {
    return QString("%1, %2, %3")
        .arg(sixDigitText(values.x, largest), sixDigitText(values.y, largest), sixDigitText(values.z, largest));
}

} // namespace

MassPanel::MassPanel(Session& shared) : ToolPanel(shared), density_(new NumberField("density", tr("Density"))) {
    material_->setObjectName("material");
    material_->setAccessibleName(tr("Material"));
    material_->setPlaceholderText(tr("Choose a material"));
    for (const auto& [name, density] : std::initializer_list<std::pair<QString, double>>{{tr("Steel"), 7.85},
                                                                                         {tr("Stainless steel"), 8.0},
                                                                                         {tr("Cast iron"), 7.2},
                                                                                         {tr("Aluminium"), 2.7},
                                                                                         {tr("Brass"), 8.5},
                                                                                         {tr("Copper"), 8.96},
                                                                                         {tr("Titanium"), 4.43},
                                                                                         {"PLA", 1.24},
                                                                                         {"PETG", 1.27},
                                                                                         {"ABS", 1.04},
                                                                                         {tr("Nylon"), 1.14},
                                                                                         {"POM", 1.41}}) {
        material_->addItem(name, density);
    }
    density_->setStep(0.01);
    density_->requirePositive(25, tr("No material is that dense. For g/cm³, divide kg/m³ by 1000."));
    column->addWidget(heading_);
    column->addWidget(material_);
    column->addLayout(captionedRow(quietLabel(tr("Density (g/cm³)")), density_));
    column->addWidget(massFigures_);
    column->addWidget(remark_);
    column->addSpacing(6);
    column->addWidget(headingLabel(tr("Smallest box, for stock")));
    column->addWidget(boxFigures_);
    column->addStretch();

    connect(material_, &QComboBox::activated, this, [this] { setDensity(material_->currentData().toDouble()); });
    connect(density_, &NumberField::entered, this, [this](double value) {
        setDensity(value > 0 && value < 1e6 ? value : session.workspace.document().density);
    });
    connect(density_, &NumberField::emptied, this, [this] { setDensity(std::nullopt); });
    undoDragsAsOne(density_, session.workspace);
    connect(&session.workspace, &Workspace::selectionChanged, this, &MassPanel::recompute);
    connect(&session.workspace, &Workspace::sceneChanged, this, [this] {
        if (isInUse()) {
            display();
        }
    });
}

void MassPanel::setDensity(const std::optional<double>& density) {
    session.workspace.change(tr("Set Density"), [&](Document& document) { document.density = density; });
}

void MassPanel::forget() {
    mass_.reset();
    box_.reset();
}

void MassPanel::compute() {
    work(tr("Weighing"), [this, scene = session.workspace.scene(),
                          selection = session.workspace.selection()](const Progress& progress) {
        const auto parts =
            placedBodiesOf(selection.empty() ? scene->visibleInstances() : scene->instancesOf(selection));
        const auto mass = parts.empty() ? std::nullopt : massPropertiesOf(parts, progress.step(0, 0.3));
        const auto box = parts.empty() ? std::nullopt : std::optional(smallestBoxOf(parts, progress.step(0.3, 1)));
        return [this, mass, box] {
            mass_ = mass;
            box_ = box;
        };
    });
}

std::vector<FigureRow> MassPanel::massRows() const {
    const NumberFormat format = session.format();
    const double perUnit = millimetresPer(format.unit);
    const double volume = mass_->volume / std::pow(perUnit, 3);
    std::vector<FigureRow> rows{{tr("Volume"), sixDigitText(volume) + ' ' + symbol(format.unit) + "³"},
                                {tr("Centroid"), format.point(mass_->centroid)}};
    if (const auto density = session.workspace.document().density) {
        const double grams = *density * mass_->volume / 1000;
        const auto [perMassUnit, massUnit] = format.unit == Unit::Inch
                                                 ? std::pair(453.59237, "lb")
                                                 : (grams < 1000 ? std::pair(1.0, "g") : std::pair(1000.0, "kg"));
        rows.insert(rows.begin(), {tr("Mass"), sixDigitText(grams / perMassUnit) + ' ' + massUnit});
        const double factor = *density / 1000 / perMassUnit / (perUnit * perUnit);
        const glm::dmat3 inertia = factor * mass_->inertia;
        const glm::dvec3 principal = factor * mass_->principalMoments;
        const double largest = std::max({principal.x, principal.y, principal.z});
        const auto moments = [&](const glm::dvec3& values) {
            return roughly(mass_->inertiaIsApproximate, threeOf(values, largest));
        };
        rows.push_back({tr("Inertia"), tr("in %1·%2², about the centroid").arg(massUnit, symbol(format.unit))});
        rows.push_back({tr("Principal"), moments(principal)});
        rows.push_back({"xx, yy, zz", moments({inertia[0][0], inertia[1][1], inertia[2][2]})});
        rows.push_back({"xy, yz, zx", moments({inertia[0][1], inertia[1][2], inertia[2][0]})});
    }
    return rows;
}

void MassPanel::display() {
    const auto density = session.workspace.document().density;
    heading_->setText(subjectName(session.workspace));
    density_->setOptionalValue(density, 4);
    material_->setCurrentIndex(density ? material_->findData(*density) : -1);
    massFigures_->setRows(mass_ ? massRows() : std::vector<FigureRow>());
    const QString advice = density ? QString() : tr("Choose a material or type a density for the mass and inertia.");
    remark_->setText(statusOr(
        mass_ ? advice : tr("Only parts that enclose a solid have a mass. Health shows where a surface is open.")));
    remark_->setVisible(!remark_->text().isEmpty());
    boxFigures_->setRows({});
    if (box_) {
        const NumberFormat format = session.format();
        const glm::dvec3 size = box_->size / millimetresPer(format.unit);
        const double volume = size.x * size.y * size.z;
        boxFigures_->setRows(
            {{tr("Size"), roughly(box_->approximate, format.point(box_->size).replace(", ", " × "))},
             {tr("Box volume"), roughly(box_->approximate, sixDigitText(volume) + ' ' + symbol(format.unit) + "³")},
             {tr("Long axis"), directionText(box_->axes[0])}});
    }
}

void MassPanel::draw(OverlayPainter& pad) {
    if (session.displayed.explosion() > 0) {
        return;
    }
    if (box_) {
        pad.lines(boxLines(box_->centre, box_->axes * glm::diagonal3x3(box_->size / 2.0)), QPen(ink::picked, 1.2));
    }
    if (const auto at = mass_ ? pad.at(mass_->centroid) : std::nullopt) {
        pad.dot(mass_->centroid, Qt::white, 8);
        pad.painter().setPen(QPen(ink::dark, 1.2));
        pad.painter().drawEllipse(*at, 8, 8);
        pad.painter().setBrush(ink::dark);
        for (const int start : {0, 180}) {
            pad.painter().drawPie(QRectF(*at - QPointF(8, 8), QSizeF(16, 16)), start * 16, 90 * 16);
        }
    }
}

} // namespace partscope
