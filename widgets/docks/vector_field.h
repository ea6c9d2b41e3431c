#pragma once

#include "widgets/docks/number_field.h"

#include <glm/glm.hpp>

#include <array>

namespace partscope {

/// Number fields for X, Y and Z, named `name` + "X" and so on.
class VectorField : public QWidget {
    Q_OBJECT

public:
    VectorField(const QString& name, const QString& accessibleName);

    void setValue(const glm::dvec3& value, int decimals, double step);
    /// These two are as for a `NumberField`.
    void setLengths(const glm::dvec3& lengths, Unit unit, int decimals, double step);
    QLabel* caption(const QString& pattern) { return fields_[0]->caption(pattern); }

Q_SIGNALS:
    void entered(int axis, double value);
    void dragStarted();
    void dragEnded();

private:
    std::array<NumberField*, 3> fields_{};
};

} // namespace partscope
