#include "geometry/query/facets.h"

#include "geometry/extent.h"
#include "geometry/query/ray_cast.h"
#include "geometry/vectors.h"

#include <glm/gtx/norm.hpp>

#include <numbers>

namespace partscope {
namespace {

/// The part of the turn around a place that a triangle touching it takes up.
struct Wedge {
    double angle = 2 * std::numbers::pi;
    /// The direction where it starts, less that where it ends. Those of a whole turn cancel.
    glm::dvec3 opening{0};
};

Wedge wedgeAround(const Corners& corners, const glm::dvec3& place, double tolerance) {
    Wedge wedge;
    for (std::size_t i = 0; i < 3; ++i) {
        const glm::dvec3 next = corners[(i + 1) % 3] - corners[i];
        const glm::dvec3 previous = corners[(i + 2) % 3] - corners[i];
        if (glm::distance(corners[i], place) <= tolerance) {
            return {radiansBetween(next, previous), glm::normalize(next) - glm::normalize(previous)};
        }
        if (glm::distance(closestOnSegment(corners[i], corners[(i + 1) % 3], place), place) <= tolerance) {
            wedge = {std::numbers::pi, 2.0 * glm::normalize(next)};
        }
    }
    return wedge;
}

} // namespace

SignedFoot footOnEdge(const glm::dvec3& point, const glm::dvec3& at, const glm::dvec3& outward, std::uint32_t facet) {
    const double distance = glm::distance(point, at) * (glm::dot(point - at, outward) < 0 ? -1 : 1);
    // So near that the line between them is only rounding.
    if (std::abs(distance) <= 1e-13 * (1 + glm::length(at))) {
        return {at, glm::length2(outward) > 0 ? glm::normalize(outward) : glm::dvec3(0, 0, 1), distance, facet};
    }
    return {at, (point - at) / distance, distance, facet};
}

Facets::Facets(std::span<const PlacedBody> parts, const Progress& progress, Clouds clouds, std::size_t leafSize) {
    for (const PlacedBody& part : parts) {
        progress.throwIfCancelled();
        add(part, clouds);
    }
    const auto boxOf = [&](std::uint32_t facet) {
        const Corners corners = cornersOf(facet);
        // A sliver no wider than rounding has no normal to speak of, and its neighbours cover it.
        const std::uint32_t part = partOf(facet);
        const bool isBare = clouds == Clouds::Kept && parts[part].body->area == 0;
        const Box box = boxAround(corners);
        const double square = 16 * glm::length2(crossOfSides(corners));
        return isBare || square > roundings_[part] * roundings_[part] * glm::distance2(box.min, box.max) ? box : Box();
    };
    tree_ = Bvh(triangles_.size(), boxOf, progress.silent(), leafSize);
    progress.report(1);
}

void Facets::add(const PlacedBody& part, Clouds clouds) {
    const Mesh& mesh = part.body->mesh;
    starts_.push_back(static_cast<std::uint32_t>(triangles_.size()));
    roundings_.push_back(mesh.isCloud() ? 0 : part.rounding());
    if (mesh.isCloud() && clouds == Clouds::LeftOut) {
        return;
    }
    bool turned = glm::determinant(glm::dmat3(part.transform)) < 0;
    const Solidity& solidity = part.body->solidity;
    haveInside_ &= solidity.volume.has_value();
    if (solidity.volume && !solidity.facesOutward && !mesh.cad) {
        const double volume = signedVolumeOf(mesh);
        turned ^= volume < 0;
        // They differ if only some of the shells are inside out.
        haveInside_ &= std::abs(std::abs(volume) - *solidity.volume) <= 1e-6 * *solidity.volume;
    }
    const auto first = static_cast<std::uint32_t>(vertices_.size());
    vertices_.resize(first + mesh.positions.size());
    for (std::size_t i = 0; i < mesh.positions.size(); ++i) {
        bounds_.add(vertices_[first + i] = part.inWorld(mesh.positions[i]));
    }
    triangles_.resize(starts_.back() + mesh.triangles.size());
    std::ranges::transform(mesh.triangles, triangles_.begin() + starts_.back(), [&](const Triangle& triangle) {
        return Triangle{first + triangle[0], first + triangle[turned ? 2 : 1], first + triangle[turned ? 1 : 2]};
    });
    for (std::uint32_t point = first; mesh.isCloud() && point < vertices_.size(); ++point) {
        triangles_.push_back({point, point, point});
    }
}

glm::dvec3 Facets::normalOf(std::uint32_t facet) const {
    return directionOf(crossOfSides(cornersOf(facet)));
}

std::uint32_t Facets::partOf(std::uint32_t facet) const {
    return static_cast<std::uint32_t>(std::ranges::upper_bound(starts_, facet) - starts_.begin() - 1);
}

std::optional<SignedFoot> Facets::footOf(const glm::dvec3& point, double reach) const {
    Touch nearest{.square = reach * reach * (1 + 1e-15)};
    std::optional<std::uint32_t> found;
    tree_.around(point, nearest.square, [&](std::uint32_t facet) {
        if (const Touch touch = touchOf(cornersOf(facet), point, nearest.square); touch.square < nearest.square) {
            nearest = touch;
            found = facet;
        }
    });
    if (!found) {
        return std::nullopt;
    }
    const glm::dvec3 normal = nearest.onSide ? outwardAt(nearest.point, partOf(*found)) : normalOf(*found);
    const SignedFoot foot = nearest.onSide
                                ? footOnEdge(point, nearest.point, normal, *found)
                                : SignedFoot{nearest.point, normal, glm::dot(point - nearest.point, normal), *found};
    return starts_.size() > 1 && foot.distance > 0 ? insideAnyPart(point, foot) : foot;
}

SignedFoot Facets::insideAnyPart(const glm::dvec3& point, const SignedFoot& foot) const {
    const std::uint32_t own = partOf(foot.facet);
    const double square = roundings_[own] * roundings_[own];
    SignedFoot inside = foot;
    tree_.around(foot.point, square, [&](std::uint32_t facet) {
        const std::uint32_t part = partOf(facet);
        if (part != own && inside.distance > 0 && touchOf(cornersOf(facet), foot.point, square).square <= square) {
            const SignedFoot other = footOnEdge(point, foot.point, outwardAt(foot.point, part), facet);
            inside = other.distance < 0 ? other : inside;
        }
    });
    return inside;
}

bool Facets::surround(const glm::dvec3& point) const {
    if (!bounds_.contains({point, point})) {
        return false;
    }
    const Ray ray{point, oddDirection};
    int winding = 0;
    tree_.along(ray, 0, [&](std::uint32_t facet) { winding += exitsThrough(ray, cornersOf(facet)); });
    return winding != 0;
}

void Facets::gather(const glm::dvec3& point, double reach, std::vector<std::uint32_t>& facets) const {
    const double square = reach * reach;
    facets.clear();
    tree_.around(point, square, [&](std::uint32_t facet) {
        if (touchOf(cornersOf(facet), point, square).square <= square) {
            facets.push_back(facet);
        }
    });
    std::ranges::sort(facets);
}

glm::dvec3 Facets::outwardAt(const glm::dvec3& place, std::uint32_t part) const {
    glm::dvec3 sum(0);
    // First exactly: beside a sharp tip, triangles that do not touch the place are within rounding of it.
    for (const double tolerance : {1e-6 * roundings_[part] + 1e-14 * glm::length(place), roundings_[part]}) {
        const double square = tolerance * tolerance;
        glm::dvec3 opening(0);
        sum = glm::dvec3(0);
        tree_.around(place, square, [&](std::uint32_t facet) {
            if (const Corners corners = cornersOf(facet);
                touchOf(corners, place, square).square <= square && partOf(facet) == part) {
                const Wedge wedge = wedgeAround(corners, place, tolerance);
                sum += wedge.angle * normalOf(facet);
                opening += wedge.opening;
            }
        });
        if (glm::length(opening) < 1e-9 && sum != glm::dvec3(0)) {
            break;
        }
    }
    return sum;
}

} // namespace partscope
