#pragma once

#include <span>

namespace partscope {

/// What a dimension says of its features. docs/figures.md defines each.
enum class Quantity {
    X,
    Y,
    Z,
    Length,
    Diameter,
    Radius,
    Area,
    Distance,
    DistanceX,
    DistanceY,
    DistanceZ,
    Angle,
    Flatness,
    Roundness,
    Cylindricity,
    Parallelism,
    Perpendicularity,
    Position,
    Profile,
    /// Of the actual from the nominal, at one spot.
    Deviation,
    /// Only its name, pinned to a spot.
    Note,
};

class Evaluation;

struct QuantityKind {
    Quantity quantity;
    /// In projects.
    const char* key;
    /// In English.
    const char* name;
    /// Its value on a scan; null if a scan cannot give one. Each is a file in checks/.
    double (*evaluate)(Evaluation&) = nullptr;
    /// Of the world, for a coordinate or a part of a distance; else -1.
    int axis = -1;
    /// Whether it is the width of a tolerance zone, which has only an upper limit.
    bool isZone = false;
    /// Whether it holds an actual against its nominal, and so has no value on one model.
    bool needsActual = false;
};

std::span<const QuantityKind> quantityKinds();
const QuantityKind& kindOf(Quantity quantity);

inline bool isZone(Quantity quantity) {
    return kindOf(quantity).isZone;
}

} // namespace partscope
