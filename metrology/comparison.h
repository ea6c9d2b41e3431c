#pragma once

#include "geometry/box.h"
#include "metrology/dimension.h"

#include <algorithm>

namespace partscope {

/// How one of a document's models is held against another. With the dimensions, it is the inspection plan.
struct Comparison {
    enum class Method { AsPlaced, BestFit, SelectedFaces, Datums };

    /// Model ids.
    int nominal = 0;
    int actual = 0;
    Method method = Method::BestFit;
    /// On the nominal: the selected faces, or the datums in order of priority.
    std::vector<PartAnchor> references;
    double tolerance = 0.1;
    /// Points further from the nominal than this, or outside the box, are left out and counted.
    std::optional<double> distanceLimit;
    std::optional<Box> crop;

    bool operator==(const Comparison&) const = default;
};

/// Whether the dimension is read on the actual. That includes a deviation that is pinned to it.
inline bool isCheck(const Dimension& dimension, const Comparison& comparison) {
    const auto liesOn = [&](int model) {
        return std::ranges::count(dimension.anchors, model, &PartAnchor::model) == std::ssize(dimension.anchors);
    };
    return dimension.quantity != Quantity::Note &&
           (liesOn(comparison.nominal) || (dimension.isSpotDeviation() && liesOn(comparison.actual)));
}

} // namespace partscope
