#include "geometry/query/true_surface.h"

#include "geometry/exact_surface.h"
#include "geometry/surface.h"

#include <algorithm>

namespace partscope {
namespace {

/// The point near `point` that lies on both, by Newton's method.
glm::dvec3 onBoth(const CadFace& first, const CadFace& second, glm::dvec3 point) {
    for (int round = 0; round < 3; ++round) {
        const Offset a = offsetFrom(first, point);
        const Offset b = offsetFrom(second, point);
        if (glm::length(glm::cross(a.gradient, b.gradient)) < 1e-3) {
            break;
        }
        point += stepOntoBoth(a, b);
    }
    return point;
}

/// Where from 0 to 1 a function that is nearly a parabola is least.
template <typename Function>
double lowestOf(const Function& function) {
    double at = 0.5;
    for (const double step : {0.5, 0.03, 0.001}) {
        const double before = function(at - step);
        const double after = function(at + step);
        const double bend = before + after - 2 * function(at);
        at = std::clamp(bend > 0 ? at + step * (before - after) / (2 * bend) : (before < after ? 0.0 : 1.0), 0.0, 1.0);
    }
    return at;
}

} // namespace

TrueSurface::TrueSurface(const PlacedBody& part, const Progress& progress)
    : body_(*part.body), triangles_(part, progress), rounding_(part.rounding()) {
    if (body_.mesh.cad && !body_.mesh.isCloud()) {
        readFaces(part, progress.silent());
    }
}

void TrueSurface::readFaces(const PlacedBody& part, const Progress& progress) {
    const glm::dmat3 linear(part.transform);
    const auto scale = uniformScale(linear);
    const double facetError = 1e-3 * body_.bounds.diagonal() * largestScale(linear);
    faceOfTriangle_.resize(triangles_.count());
    for (CadFace face : body_.mesh.cad->faces) {
        const bool flat = face.kind == CadFace::Kind::Plane;
        face.kind = scale ? face.kind : CadFace::Kind::Freeform;
        face.point = part.transform * glm::dvec4(face.point, 1);
        face.direction = linear * face.direction / scale.value_or(1);
        face.radius *= scale.value_or(1);
        face.tubeRadius *= scale.value_or(1);
        doubtOfFace_.push_back(face.kind == CadFace::Kind::Freeform && !flat ? facetError : 0);
        sag_ = std::max(sag_, doubtOfFace_.back());
        for (std::uint32_t i = face.firstTriangle; i < face.firstTriangle + face.triangleCount; ++i) {
            faceOfTriangle_[i] = static_cast<std::uint32_t>(faces_.size());
            if (!flat && face.kind != CadFace::Kind::Freeform) {
                sag_ = std::max(sag_, sagFrom(face, triangles_.cornersOf(i)));
            }
        }
        faces_.push_back(face);
    }
    const Surface surface(body_, progress);
    for (std::uint32_t i = 0; i < triangles_.count(); ++i) {
        neighbours_.push_back({surface.neighbourOf(i, 0), surface.neighbourOf(i, 1), surface.neighbourOf(i, 2)});
    }
}

std::size_t TrueSurface::faceNumberOf(std::uint32_t triangle) const {
    return faces_.empty() ? 0 : faceOfTriangle_[triangle];
}

const CadFace* TrueSurface::exactFace(std::uint32_t triangle) const {
    const CadFace* face = faces_.empty() || triangle == Surface::none ? nullptr : &faces_[faceOfTriangle_[triangle]];
    return face && face->kind != CadFace::Kind::Freeform ? face : nullptr;
}

TrueSurface::Candidate TrueSurface::onTriangle(std::uint32_t triangle, const glm::dvec3& point) const {
    const glm::dvec3 there = closestOnTriangle(triangles_.cornersOf(triangle), point);
    return {
        {there, glm::distance(there, point), triangle, faces_.empty() ? 0 : doubtOfFace_[faceOfTriangle_[triangle]]}};
}

std::vector<TrueSurface::Border> TrueSurface::bordersAmong(std::span<const std::uint32_t> triangles) const {
    std::vector<Border> borders;
    const CadFace* face = exactFace(triangles.front());
    for (const std::uint32_t triangle : triangles) {
        const Corners corners = triangles_.cornersOf(triangle);
        for (std::size_t side = 0; side < 3; ++side) {
            const CadFace* beyond = exactFace(neighbours_[triangle][side]);
            const glm::dvec3 from = corners[side];
            const glm::dvec3 along = corners[(side + 1) % 3] - from;
            if (beyond == face || along == glm::dvec3(0)) {
                continue;
            }
            const glm::dvec3 middle = from + along / 2.0;
            const bool atAnAngle = beyond && glm::length(glm::cross(offsetFrom(*face, middle).gradient,
                                                                    offsetFrom(*beyond, middle).gradient)) > 0.1;
            const std::uint32_t next = neighbours_[triangle][side];
            borders.push_back(
                {triangle, from, from + along, glm::cross(glm::cross(along, corners[(side + 2) % 3] - from), along),
                 atAnAngle ? beyond : nullptr, next == Surface::none ? 0 : doubtOfFace_[faceOfTriangle_[next]]});
        }
    }
    return borders;
}

TrueSurface::Candidate TrueSurface::onBorder(const Border& border, const glm::dvec3& point) const {
    const CadFace& face = *exactFace(border.triangle);
    const auto curveAt = [&](double share) {
        const glm::dvec3 onChord = glm::mix(border.from, border.to, share);
        return border.beyond ? onBoth(face, *border.beyond, onChord) : projectedOnto(face, onChord);
    };
    const double share = lowestOf([&](double at) {
        const glm::dvec3 apart = curveAt(at) - point;
        return glm::dot(apart, apart);
    });
    const glm::dvec3 there = curveAt(share);
    Candidate candidate{{there, glm::distance(there, point), border.triangle, border.doubt}};
    // At a vertex, the triangles are on the same side of the point as the faces are.
    if (share == 0 || share == 1) {
        return candidate;
    }
    const double distance = candidate.foot.distance;
    const double own = outwardOffset(face, point).distance;
    if (border.beyond) {
        const double other = outwardOffset(*border.beyond, point).distance;
        if (glm::dot(outwardOffset(*border.beyond, there).gradient, border.inward) < 0) {
            candidate.signedDistance = std::max(own, other) < 0 ? std::max(own, other) : distance;
        } else {
            candidate.signedDistance = std::min(own, other) > 0 ? std::min(own, other) : -distance;
        }
    } else if (std::abs(own) > 0.9 * distance) {
        candidate.signedDistance = own;
    }
    return candidate;
}

/// Straight down onto the face if that is within its rim, and else onto the rim.
TrueSurface::Candidate TrueSurface::onFace(std::span<const std::uint32_t> triangles, const glm::dvec3& point) const {
    const CadFace& face = *exactFace(triangles.front());
    const auto nearestTriangle = [&](const glm::dvec3& target) {
        Foot best;
        for (const std::uint32_t triangle : triangles) {
            const Foot foot = onTriangle(triangle, target).foot;
            best = foot.distance < best.distance ? foot : best;
        }
        return best;
    };
    glm::dvec3 below = projectedOnto(face, point);
    if (std::abs(offsetFrom(face, below).distance) > rounding_) {
        // On an axis, every way down is as short.
        below = projectedOnto(face, nearestTriangle(point).point);
    }
    const Foot onFacet = nearestTriangle(below);
    const double slack = 2 * sag_ + rounding_;
    const std::vector<Border> borders = bordersAmong(triangles);
    const auto gapTo = [](const Border& border, const glm::dvec3& target) {
        return glm::distance(closestOnSegment(border.from, border.to, target), target);
    };
    double toRim = slack;
    double doubt = 0;
    for (const Border& border : borders) {
        const double gap = gapTo(border, below);
        toRim = std::min(toRim, gap);
        doubt = std::max(doubt, gap <= border.doubt ? border.doubt : 0);
    }
    const auto excludes = [&](const Border& border) {
        if (gapTo(border, below) > toRim + rounding_) {
            return false;
        }
        if (!border.beyond) {
            return glm::dot(below - border.from, border.inward) < 0;
        }
        const Offset offset = offsetFrom(*border.beyond, below);
        return offset.distance * glm::dot(offset.gradient, border.inward) < 0;
    };
    if (onFacet.distance <= slack && std::ranges::none_of(borders, excludes)) {
        return {{below, glm::distance(below, point), onFacet.triangle, doubt},
                std::copysign(glm::distance(below, point), outwardOffset(face, point).distance)};
    }
    Candidate best;
    for (const Border& border : borders) {
        if (gapTo(border, point) - slack < best.foot.distance) {
            const Candidate candidate = onBorder(border, point);
            best = candidate.foot.distance < best.foot.distance ? candidate : best;
        }
    }
    return best;
}

TrueSurface::Candidate TrueSurface::nearest(const glm::dvec3& point) const {
    Candidate onFacets;
    const double margin = 2 * (sag_ + rounding_);
    double reach = INFINITY;
    std::vector<std::pair<std::uint32_t, double>> visited;
    triangles_.near(point, reach, [&](std::uint32_t triangle) {
        const Candidate candidate = onTriangle(triangle, point);
        onFacets = candidate.foot.distance < onFacets.foot.distance ? candidate : onFacets;
        reach = onFacets.foot.distance + (faces_.empty() ? 0 : margin);
        if (!faces_.empty() && candidate.foot.distance <= reach) {
            visited.emplace_back(triangle, candidate.foot.distance);
        }
    });
    std::vector<std::uint32_t> close;
    for (const auto& [triangle, distance] : visited) {
        if (distance <= reach) {
            close.push_back(triangle);
        }
    }
    std::ranges::sort(close);
    Candidate best;
    for (auto first = close.begin(); first != close.end();) {
        const auto isOfAnother = [&](std::uint32_t each) { return faceOfTriangle_[each] != faceOfTriangle_[*first]; };
        const auto end = exactFace(*first) ? std::find_if(first, close.end(), isOfAnother) : first + 1;
        const Candidate candidate = exactFace(*first) ? onFace({first, end}, point) : onTriangle(*first, point);
        best = candidate.foot.distance < best.foot.distance ? candidate : best;
        first = end;
    }
    if (!std::isfinite(best.foot.distance)) {
        return onFacets;
    }
    // Well clear of the triangles, they are the surer guide to the side.
    if (onFacets.foot.distance > margin) {
        best.signedDistance.reset();
    }
    return best;
}

Foot TrueSurface::footOf(const glm::dvec3& point) const {
    auto [foot, signedDistance] = nearest(point);
    if (isClosed()) {
        foot.distance = signedDistance ? *signedDistance : (triangles_.surround(point) ? -1 : 1) * foot.distance;
    }
    return foot;
}

} // namespace partscope
