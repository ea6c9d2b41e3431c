#pragma once

#include "compare/deviation/deviation.h"
#include "compare/surface_point.h"

namespace partscope {

/// The deviation seen from the nominal: what the scan says about a place on its surface. Keep it while a section plane
/// is dragged. The nominal must outlive it.
class LocalDeviation {
public:
    LocalDeviation(const Nominal& nominal, const Scan& scan, const Deviation& deviation, const Progress& progress = {});

    /// From now on it answers with these points' distances, where one is within `reach` more than its own.
    void useCleaned(std::span<const SurfacePoint> cleaned, double reach, const Progress& progress = {});

    [[nodiscard]] const Nominal& nominal() const { return nominal_; }
    /// How far from a point's foot a place still counts as measured. It follows the spacing of the scan's points.
    [[nodiscard]] double reach() const { return reach_; }

    /// None where the scan missed the place. Its outward `normal` keeps the other side of a thin wall from answering.
    [[nodiscard]] std::optional<double> at(const glm::dvec3& place, const glm::dvec3& normal) const;

    /// Places of the nominal that nothing of a closed actual answers for, as on a missing part or in a hole that was
    /// not drilled. Their weights are shares of the nominal's area.
    [[nodiscard]] std::vector<SurfacePoint> missingSurface(const Progress& progress = {}) const;

private:
    struct Feet;
    struct Cleaned;

    [[nodiscard]] std::optional<double> fromScan(const glm::dvec3& place, const glm::dvec3& normal) const;

    [[nodiscard]] std::optional<double> fromSurface(const glm::dvec3& place, const glm::dvec3& normal) const;
    [[nodiscard]] std::optional<double> fromSolid(const glm::dvec3& place) const;
    /// How far the actual has material where the nominal has air (`side` is 1), or the reverse (-1, and negative).
    [[nodiscard]] double swappedDepthAt(const NominalPoint& place, double side) const;

    const Nominal& nominal_;
    DeviationLimits limits_;
    /// A cloud answers by the feet of its points, and a mesh by its surface, however large its triangles are.
    std::shared_ptr<const Feet> feet_;
    std::optional<Nominal> surface_;
    std::shared_ptr<const Cleaned> cleaned_;
    /// What a model does not follow, unlike a scan, it may have filled in or cut away.
    bool coarse_ = false;
    double reach_ = 0;
};

} // namespace partscope
