#pragma once

#include "metrology/actual/actual_face.h"
#include "metrology/datums/freedoms.h"

namespace partscope {

/// One datum of a frame, as the actual has it.
struct DatumFeature {
    struct Touch {
        SurfacePoint point;
        /// Null where the point is held against a plane through the nominal's.
        const ActualFace* face = nullptr;
    };

    /// Each may lie off the nominal by an amount of its own, as a hole that is too large does.
    std::vector<std::vector<Touch>> surfaces;
    /// Datum targets, and the points of edges: each is put right on the nominal.
    std::vector<Touch> targets;
    /// Whether it is cylinders, spheres or widths, which a simulator closes in on from all sides.
    bool hasSize = false;
    /// With a modifier, the frame may shift while each surface stays within this of the nominal, outwards for
    /// maximum material (`side` 1) and inwards for least (-1).
    std::vector<double> boundaries;
    double side = 1;
};

/// A datum reference frame. It moves nothing: it says where the actual would lie on the datums' simulators.
struct DatumFrame {
    /// From where the actual is aligned to there.
    glm::dmat4 motion{1};
    /// What the datums leave open.
    Freedoms open;
    /// What bounds a shift: the gauges, at `motion`, must stay at or below zero.
    std::vector<Gauge> boundaries;

    /// Gives the gauges of the actual after a motion.
    using Gauging = std::function<std::vector<Gauge>(const glm::dmat4& motion)>;
    /// The motion that uses the open freedoms to the part's advantage: see `Freedoms::narrowest`.
    [[nodiscard]] glm::dmat4 bestFor(const Gauging& gauging) const;
    /// The same frame, but holding only directions.
    [[nodiscard]] DatumFrame orienting() const { return {motion, open.withAllShifts()}; }
};

/// Each datum in turn orients the actual by least squares, with the freedoms that the earlier ones left, and then
/// touches it from outside the material.
DatumFrame frameOn(std::span<const DatumFeature> datums, const Box& bounds);

} // namespace partscope
