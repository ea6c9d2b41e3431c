#include "geometry/query/surface_query.h"

#include "geometry/query/trimmed_faces.h"

#include <map>

namespace partscope {

SurfaceQuery::SurfaceQuery(std::span<const PlacedBody> parts, double tolerance, const Progress& progress,
                           Facets::Clouds clouds, std::size_t leafSize)
    : parts_(parts.begin(), parts.end()), facets_(parts, progress.step(0, 0.9), clouds, leafSize),
      exact_(parts.size()) {
    std::map<const Body*, double> scales;
    for (const auto& [body, transform] : parts) {
        scales[body] = std::max(scales[body], largestScale(glm::dmat3(transform)));
    }
    std::map<const Body*, std::shared_ptr<const TrimmedFaces>> shapes;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const auto& [body, transform] = parts[i];
        if (!body->mesh.cad || body->mesh.isCloud()) {
            continue;
        }
        auto& faces = shapes[body];
        if (!faces) {
            faces = std::make_shared<TrimmedFaces>(*body, tolerance / scales[body], progress.silent());
        }
        if (const auto scale = uniformScale(glm::dmat3(transform))) {
            exact_[i] = {faces, glm::inverse(transform), *scale};
            sag_ = std::max(sag_, *scale * faces->sag());
            error_ = std::max(error_, *scale * faces->error());
        } else {
            error_ = std::max(error_, scales[body] * std::max(faces->sag(), faces->error()));
        }
    }
    progress.report(1);
}

SignedFoot SurfaceQuery::exactFootOf(const glm::dvec3& point, const SignedFoot& rough) const {
    SignedFoot best = exact_[facets_.partOf(rough.facet)].faces ? SignedFoot{.distance = INFINITY} : rough;
    thread_local std::vector<std::uint32_t> near;
    facets_.gather(point, std::abs(rough.distance) + 4 * sag_, near);
    for (auto begin = near.begin(), end = begin; begin != near.end(); begin = end) {
        const std::uint32_t part = facets_.partOf(*begin);
        for (; end != near.end() && facets_.partOf(*end) == part; ++end) {
            *end -= facets_.firstOf(part);
        }
        const ExactPart& exact = exact_[part];
        if (!exact.faces) {
            continue;
        }
        const auto outwardAtCorner = [this, part](const glm::dvec3& corner) {
            return glm::dmat3(exact_[part].fromWorld) *
                   facets_.outwardAt(parts_[part].transform * glm::dvec4(corner, 1), part);
        };
        const auto foot = exact.faces->footOf(exact.fromWorld * glm::dvec4(point, 1), {begin, end}, outwardAtCorner);
        // Where parts touch, a point inside either is inside.
        const auto rank = [&](double each) { return std::abs(each) - (each < 0 ? facets_.roundingAt(part) : 0); };
        if (foot && rank(foot->distance * exact.scale) < rank(best.distance)) {
            const glm::dmat4& toWorld = parts_[part].transform;
            best = {toWorld * glm::dvec4(foot->point, 1), glm::dmat3(toWorld) * foot->normal / exact.scale,
                    foot->distance * exact.scale, facets_.firstOf(part) + foot->facet};
        }
    }
    return std::abs(best.distance) <= std::abs(rough.distance) + sag_ + error_ ? best : rough;
}

std::optional<SignedFoot> SurfaceQuery::footOf(const glm::dvec3& point, double reach) const {
    std::optional<SignedFoot> foot = facets_.footOf(point, reach + sag_);
    if (foot && sag_ > 0) {
        foot = exactFootOf(point, *foot);
    }
    return foot && std::abs(foot->distance) <= reach ? foot : std::nullopt;
}

} // namespace partscope
