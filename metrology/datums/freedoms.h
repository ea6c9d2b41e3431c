#pragma once

#include "geometry/box.h"
#include "geometry/small_algebra.h"

#include <functional>
#include <vector>

namespace partscope {

/// A length that a small move of the part changes by as much as it takes `point` along `direction`.
struct Gauge {
    glm::dvec3 point{0};
    glm::dvec3 direction{0};
    double value = 0;
};

/// The small rigid moves that a part can still make.
class Freedoms {
public:
    /// All six, for a part of about these bounds.
    explicit Freedoms(const Box& bounds);

    [[nodiscard]] bool empty() const { return moves_.empty(); }
    [[nodiscard]] Freedoms none() const;
    [[nodiscard]] Freedoms shiftsOnly() const;
    [[nodiscard]] Freedoms withAllShifts() const;
    /// Those that change none of these combinations of turns and shifts.
    [[nodiscard]] Freedoms keeping(std::span<const SmallVector> held) const;

    /// How a gauge's value grows with three turns and three shifts; then that value.
    [[nodiscard]] SmallVector rowOf(const Gauge& gauge) const;

    struct Fit {
        glm::dmat4 move{1};
        /// What the rows hold of these freedoms, for `keeping`.
        std::vector<SmallVector> held;
        /// The root mean square of the values that are left.
        double residual = 0;
    };
    /// The move that makes the sum of the squares of the rows' values least.
    [[nodiscard]] Fit leastSquares(std::span<const SmallVector> rows) const;

    /// The move that makes the largest of the gauges least, and leaves all `limits` at or below
    /// zero. Each unit of the move costs `reluctance`.
    [[nodiscard]] glm::dmat4 narrowest(std::span<const Gauge> gauges, std::span<const Gauge> limits,
                                       double reluctance = 1e-4) const;

private:
    glm::dvec3 centre_;
    double radius_;
    /// Orthonormal.
    std::vector<SmallVector> moves_;
};

} // namespace partscope
