#pragma once

#include "features/anchor.h"

#include <QList>
#include <QString>

namespace partscope {

struct PartAnchor {
    int model = 0;
    /// The part's key.
    QString part;
    Anchor anchor;

    bool operator==(const PartAnchor&) const = default;
};

/// What a dimension says of its features. docs/inspection.md defines each.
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

/// A question about one to three features. It holds no answer, so none can go stale.
struct Dimension {
    int id = 0;
    QString name;
    Quantity quantity = Quantity::Distance;
    /// Of two, the first is the datum. Three are points: on a circle, or an angle's end, corner and end.
    QList<PartAnchor> anchors;
    std::optional<double> nominal;
    /// The allowed differences from the nominal, so `lower` is usually negative.
    std::optional<double> lower;
    std::optional<double> upper;
    /// From where the label would stand to where the user has dragged it, in pixels.
    glm::dvec2 labelOffset{0};

    bool operator==(const Dimension&) const = default;
};

} // namespace partscope
