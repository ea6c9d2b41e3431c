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
    void setUnit(Unit unit);

Q_SIGNALS:
    void entered(int axis, double value);
    void dragStarted();
    void dragEnded();

private:
    std::array<NumberField*, 3> fields_{};
};

} // namespace partscope
