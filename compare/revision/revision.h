#pragma once

#include "compare/nominal.h"
#include <functional>

namespace partscope {

using NominalMaker = std::function<std::shared_ptr<const Nominal>(std::span<const PlacedBody>)>;

/// The surface of one revision of some parts.
class Revision {
public:
    explicit Revision(std::shared_ptr<const Nominal> surface);

    [[nodiscard]] const Nominal& surface() const { return *surface_; }

    /// The place on this surface near a point of its triangles, with how far the true surface may be from there.
    struct Place {
        glm::dvec3 point{0};
        double doubt = 0;
        NominalTriangle on;
    };
    [[nodiscard]] Place placeNear(const glm::dvec3& point) const;

    /// The foot of another revision's place, unless it lies on this surface as far as the two can tell.
    [[nodiscard]] std::optional<NominalPoint> footIfOff(const Place& place) const;

private:
    [[nodiscard]] double doubtAt(const NominalPoint& foot) const;

    std::shared_ptr<const Nominal> surface_;
    /// For each part that is a mesh: about the chord error that it was exported with, in its own frame.
    std::vector<double> chords_;
};

/// Of any difference that counts, in millimetres.
inline constexpr double leastChange = 0.004;

/// The rigid move that lays `later` on `earlier`. None if they lie best as they are. `hints` are tried first.
std::optional<glm::dmat4> motionOnto(const Revision& earlier, const Revision& later, std::span<const glm::dmat4> hints,
                                     const Progress& progress);

} // namespace partscope
