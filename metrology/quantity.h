#pragma once

#include <span>

namespace partscope {

/// What a dimension or a check says of its features. docs/figures.md and docs/checks.md define each.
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
    /// Of the actual from the nominal, at one spot or at its worst.
    Deviation,
    // These are checks only.
    Size,
    Straightness,
    Angularity,
    Concentricity,
    Symmetry,
    LineProfile,
    Runout,
    TotalRunout,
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
    /// Finds its values on a scan; null if a scan cannot give one. Each is in checks/.
    void (*evaluate)(Evaluation&) = nullptr;
    /// Of the world, for a coordinate or a part of a distance; else -1.
    int axis = -1;
    /// Whether it is the width of a tolerance zone, which has only an upper limit.
    bool isZone = false;
    /// Whether it holds an actual against its nominal, and so has no value on one model.
    bool needsActual = false;
    /// Whether a feature control frame of this kind names datums.
    enum class Datums { Never, Optional, Needed } datums = Datums::Optional;
};

std::span<const QuantityKind> quantityKinds();
const QuantityKind& kindOf(Quantity quantity);

inline bool isZone(Quantity quantity) {
    return kindOf(quantity).isZone;
}

} // namespace partscope
