// The nearest facets give a start; from there each end is moved in turn to the point nearest to the other.

#include "metrology/measure/least_distance.h"

#include "geometry/curve.h"
#include "geometry/exact_surface.h"

#include <algorithm>

namespace partscope {
namespace {

struct Landing {
    glm::dvec3 point;
    bool exact;
};

/// A feature's true shape around a point of its facets.
class TrueShape {
public:
    TrueShape(const Feature& feature, const glm::dvec3& start) : feature_(feature), start_(start) {}

    [[nodiscard]] Landing nearestTo(const glm::dvec3& point) const {
        if (feature_.kind == FeatureKind::Point) {
            return {start_, true};
        }
        if (!feature_.surface) {
            return feature_.outline.empty() ? Landing{start_, false} : onOutline(point).first;
        }
        if (feature_.scanned) {
            return {onSurface(start_), false};
        }
        const glm::dvec3 foot = onSurface(point);
        return feature_.outline.empty() || covers(foot) ? Landing{foot, true} : onOutline(point).first;
    }

private:
    [[nodiscard]] glm::dvec3 onSurface(const glm::dvec3& point) const {
        const Offset offset = offsetFrom(*feature_.surface, point);
        // From the axis or the centre, all ways are equally short.
        const bool central = std::abs(glm::length(offset.gradient) - 1) > 1e-9;
        return central && point != start_ ? onSurface(glm::mix(point, start_, 1e-6))
                                          : point - offset.distance * offset.gradient;
    }

    [[nodiscard]] std::pair<Landing, const CadEdge*> onOutline(const glm::dvec3& point) const {
        const CadEdge& curve = *std::ranges::min_element(feature_.outline, {}, [&](const CadEdge& each) {
            return glm::distance(closestOnCurve(each, point), point);
        });
        return {{closestOnCurve(curve, point), curve.kind != CadEdge::Kind::Freeform}, &curve};
    }

    /// Beside a curve of the rim, its side decides; beyond a corner, the facets do.
    [[nodiscard]] bool covers(const glm::dvec3& foot) const {
        const auto [rim, curve] = onOutline(foot);
        if (curve->start == curve->end || (rim.point != curve->start && rim.point != curve->end)) {
            const glm::dvec3 normal =
                offsetFrom(*feature_.surface, rim.point).gradient * (feature_.concave ? -1.0 : 1.0);
            return glm::dot(glm::cross(normal, tangentOf(*curve, rim.point)), foot - rim.point) > 0;
        }
        const double toRim = glm::distance(rim.point, foot);
        return std::ranges::any_of(feature_.pieces, [&](const Corners& piece) {
            return glm::distance(closestOnTriangle(piece, foot), foot) < 0.3 * toRim;
        });
    }

    const Feature& feature_;
    glm::dvec3 start_;
};

} // namespace

Gap leastGapBetween(const Feature& a, const Feature& b, const Progress& progress) {
    const Ends facets = nearestBetween(a.pieces, b.pieces, progress);
    const TrueShape first(a, facets[0]);
    const TrueShape second(b, facets[1]);
    const auto gapFrom = [&](const glm::dvec3& point) {
        const Landing one = first.nearestTo(point);
        const Landing other = second.nearestTo(one.point);
        return Gap{{one.point, other.point}, !one.exact || !other.exact};
    };
    const double size = a.size + b.size + lengthOf(facets);
    Gap gap = gapFrom(facets[1]);
    for (int round = 0;; ++round) {
        progress.throwIfCancelled();
        Gap next = gapFrom(gap.ends[1]);
        // Where the two nearly touch, the steps are tiny but all go the same way.
        for (glm::dvec3 step = next.ends[1] - gap.ends[1]; glm::length(step) < size; step *= 2) {
            const Gap further = gapFrom(next.ends[1] + step);
            if (lengthOf(further.ends) >= lengthOf(next.ends)) {
                break;
            }
            next = further;
        }
        const bool settled = lengthOf(gap.ends) - lengthOf(next.ends) <= 1e-15 * size;
        gap = lengthOf(next.ends) < lengthOf(gap.ends) ? next : gap;
        if (settled || round == 500) {
            gap.approximate |= !settled;
            break;
        }
    }
    // Facets lie near their surface, so an answer far from theirs has slipped off a face.
    const auto sagOf = [](const Feature& feature) {
        return 0.03 * std::max(feature.size, feature.diameter.value_or(0));
    };
    return std::abs(lengthOf(gap.ends) - lengthOf(facets)) <= sagOf(a) + sagOf(b) + 1e-9 * size ? gap
                                                                                                : Gap{facets, true};
}

} // namespace partscope
