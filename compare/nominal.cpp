#include "compare/nominal.h"

#include "geometry/exact_surface.h"
#include "geometry/extent.h"
#include "geometry/query/trimmed_faces.h"

namespace partscope {

Nominal::Nominal(std::span<const PlacedBody> parts, const Progress& progress, FinerBodies finer)
    : parts_(parts.begin(), parts.end()), finer_(std::move(finer)), measured_(parts_), exact_(parts.size()) {
    std::map<const Body*, double> scales;
    for (PlacedBody& part : measured_) {
        if (const auto found = finer_.find(part.body); found != finer_.end()) {
            part.body = found->second.get();
        }
        scales[part.body] = std::max(scales[part.body], largestScale(glm::dmat3(part.transform)));
    }
    facets_ = std::make_shared<Facets>(measured_, progress.step(0, 0.9));

    std::map<const Body*, std::shared_ptr<const TrimmedFaces>> shapes;
    for (std::size_t i = 0; i < measured_.size(); ++i) {
        const auto& [body, transform] = measured_[i];
        if (!body->mesh.cad || body->mesh.isCloud() || body->mesh.normals.empty()) {
            continue;
        }
        auto& faces = shapes[body];
        if (!faces) {
            faces = std::make_shared<TrimmedFaces>(*body, wantedAccuracy / 10 / scales[body], progress.silent());
        }
        if (const auto scale = uniformScale(glm::dmat3(transform))) {
            exact_[i] = {faces, glm::inverse(transform), *scale};
            sag_ = std::max(sag_, *scale * faces->sag());
            surfaceError_ = std::max(surfaceError_, *scale * faces->error());
        } else {
            surfaceError_ = std::max(surfaceError_, scales[body] * std::max(faces->sag(), faces->error()));
        }
    }
    progress.report(1);
}

bool Nominal::empty() const {
    return facets_->empty();
}

const Box& Nominal::bounds() const {
    return facets_->bounds();
}

bool Nominal::hasInside() const {
    return facets_->haveInside();
}

NominalTriangle Nominal::triangleOf(std::uint32_t facet) const {
    const std::uint32_t part = facets_->partOf(facet);
    const std::uint32_t triangle = facet - facets_->firstOf(part);
    if (measured_[part].body == parts_[part].body) {
        return {part, triangle};
    }
    const Mesh& finer = measured_[part].body->mesh;
    return {part,
            parts_[part].body->mesh.cad->faces[cadFaceOf(finer, triangle) - finer.cad->faces.data()].firstTriangle};
}

SignedFoot Nominal::exactFootOf(const glm::dvec3& point, const SignedFoot& rough) const {
    SignedFoot best = exact_[facets_->partOf(rough.facet)].faces ? SignedFoot{.distance = INFINITY} : rough;
    thread_local std::vector<std::uint32_t> near;
    facets_->gather(point, std::abs(rough.distance) + 4 * sag_, near);
    for (auto begin = near.begin(), end = begin; begin != near.end(); begin = end) {
        const std::uint32_t part = facets_->partOf(*begin);
        for (; end != near.end() && facets_->partOf(*end) == part; ++end) {
            *end -= facets_->firstOf(part);
        }
        const ExactPart& exact = exact_[part];
        if (!exact.faces) {
            continue;
        }
        const auto outwardAtCorner = [this, part](const glm::dvec3& corner) {
            return glm::dmat3(exact_[part].fromWorld) *
                   facets_->outwardAt(measured_[part].transform * glm::dvec4(corner, 1), part);
        };
        const auto foot = exact.faces->footOf(exact.fromWorld * glm::dvec4(point, 1), {begin, end}, outwardAtCorner);
        // Where parts touch, a point inside either is inside.
        const auto rank = [&](double each) { return std::abs(each) - (each < 0 ? facets_->roundingAt(part) : 0); };
        if (foot && rank(foot->distance * exact.scale) < rank(best.distance)) {
            const glm::dmat4& toWorld = measured_[part].transform;
            best = {toWorld * glm::dvec4(foot->point, 1), glm::dmat3(toWorld) * foot->normal / exact.scale,
                    foot->distance * exact.scale, facets_->firstOf(part) + foot->facet};
        }
    }
    return std::abs(best.distance) <= std::abs(rough.distance) + sag_ + surfaceError_ ? best : rough;
}

std::optional<NominalPoint> Nominal::closestTo(const glm::dvec3& point, double reach) const {
    const auto rough = facets_->footOf(point, reach + sag_);
    if (!rough) {
        return std::nullopt;
    }
    const SignedFoot foot = sag_ > 0 ? exactFootOf(point, *rough) : *rough;
    if (std::abs(foot.distance) > reach) {
        return std::nullopt;
    }
    return NominalPoint{foot.distance, foot.point, foot.normal, triangleOf(foot.facet)};
}

} // namespace partscope
