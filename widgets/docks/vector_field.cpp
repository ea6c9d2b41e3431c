#include "widgets/docks/vector_field.h"

#include "render/annotation/overlay_painter.h"
#include "render/ground_lines.h"

#include <QHBoxLayout>

namespace partscope {

VectorField::VectorField(const QString& name, const QString& accessibleName) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    for (int axis = 0; axis < 3; ++axis) {
        const QChar letter('X' + axis);
        NumberField* field = fields_[axis] = new NumberField(name + letter, accessibleName + ' ' + letter);
        field->setMark(toQColor(axisColours[axis]));
        row->addWidget(field);
        connect(field, &NumberField::entered, this, [this, axis](double value) { Q_EMIT entered(axis, value); });
        connect(field, &NumberField::dragStarted, this, &VectorField::dragStarted);
        connect(field, &NumberField::dragEnded, this, &VectorField::dragEnded);
    }
}

void VectorField::setLengths(const glm::dvec3& lengths, Unit unit, int decimals, double step) {
    for (int axis = 0; axis < 3; ++axis) {
        fields_[axis]->setLength(lengths[axis], unit, decimals, step);
    }
}

void VectorField::setValue(const glm::dvec3& value, int decimals, double step) {
    for (int axis = 0; axis < 3; ++axis) {
        fields_[axis]->setValue(value[axis], decimals);
        fields_[axis]->setStep(step);
    }
}

} // namespace partscope
