#pragma once

#include "metrology/actual/trend.h"
#include "metrology/measure/measurer.h"
#include "metrology/measurement.h"

namespace partscope {

/// How well a face is known.
struct Precision {
    /// How far noise, and what lies between the points, can move its highest point, and all of it.
    double peak = 0;
    double mean = 0;
    /// The part of `peak` that is the scanner's noise.
    double noise = 0;
};

/// What a cleaned scan has of one face of the nominal.
class ActualFace {
public:
    /// Throws `Refusal` if it has too few points.
    ActualFace(const PartFace& face, std::uint32_t part, const Measurement& measured, const Progress& progress);

    Feature nominal;
    std::vector<NominalTriangle> triangles;
    std::vector<SurfacePoint> points;
    /// The same, and then more that carry them on to the nominal's outline.
    std::vector<SurfacePoint> toOutline;
    /// Of a coarse mesh, whose `points` on a curved face are only its corners: the points between those.
    std::vector<SurfacePoint> facets;
    /// By least squares. None for a freeform face, or if too little was seen; `requireShape` says why.
    std::optional<Primitive> shape;

    /// How many of the scan's points it rests on.
    std::size_t count = 0;
    double covered = 0;
    /// Whether the distance limit may hide a fault on it.
    bool masked = false;
    /// About how far apart its points are.
    double pitch = 0;
    Precision precision;
    /// The direction of its longest straight edge.
    glm::dvec3 lengthwise{1, 0, 0};

    /// Throws `Refusal`.
    const Primitive& requireShape() const;
    /// The actual surface over a place, if the scan has points near it.
    [[nodiscard]] std::optional<SurfacePoint> at(const glm::dvec3& place) const;
    /// How far one of its points is out of the nominal after a small move, and the way out.
    [[nodiscard]] Offset deviationOf(const SurfacePoint& point, const glm::dmat4& motion) const;
    /// The same from `shape`, where the point is.
    [[nodiscard]] Offset heightOf(const SurfacePoint& point) const;
    /// `toOutline` without what noise alone can explain, for resting something on its high points.
    [[nodiscard]] std::vector<SurfacePoint> contactPoints() const;
    [[nodiscard]] std::vector<glm::dvec3> places() const;

private:
    void gather(const Measurement& measured, const Progress& progress);
    void fit(bool isSparse, const Progress& progress);
    [[nodiscard]] std::vector<SurfacePoint> unaveragedPoints(const Measurement& measured) const;
    void refit(std::span<const SurfacePoint> unaveraged, double noise, const Progress& progress);
    void findPrecision(const ScanQuality& quality);
    void carryTo(PointSpan rim);
    [[nodiscard]] double residualAmong(std::span<const std::uint32_t> nearest, const glm::dvec3& foot) const;

    std::optional<Diagnostic> whyNoShape_;
    /// For each of `points`: its foot on the shape, and its height over that and over the trend.
    std::optional<NearPoints> feet_;
    std::vector<double> residuals_;
    HeightTrend trend_;
    double reach_ = 0;
};

/// The same as `ActualFace::deviationOf`, from the nominal's tangent plane.
Offset deviationOf(const SurfacePoint& point, const glm::dmat4& motion);

/// A short arc says little about its radius and centre, so this throws `Refusal` for one.
void requireEnoughOfTheWayRound(const Feature& nominal, PointSpan points);

} // namespace partscope
