#include "features/faces/part_faces.h"

#include "features/faces/face_feature.h"
#include "features/faces/faceted_faces.h"
#include "features/faces/scanned_face.h"
#include "features/fit/best_shape.h"
#include "geometry/extent.h"
#include "geometry/sampling.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace partscope {
namespace {

/// Triangles: a rough mesh with fewer may be a drawn shape of few flats.
constexpr std::size_t surelyScanned = 5000;
/// Triangles: no export has this many on one smooth stretch, unless it is freeform.
constexpr std::size_t denseStretch = 20'000;

bool isWholeSplineFaces(const Mesh& mesh, const std::vector<std::uint32_t>& triangles) {
    std::map<const CadFace*, std::uint32_t> counts;
    std::ranges::for_each(triangles, [&](std::uint32_t triangle) { ++counts[cadFaceOf(mesh, triangle)]; });
    return std::ranges::all_of(counts, [](const auto& each) {
        return each.first && each.first->kind == CadFace::Kind::Freeform && each.first->triangleCount == each.second;
    });
}

} // namespace

PartFaces::PartFaces(const Body& body, const Progress& progress) : body_(body), rounding_(roundingOf(body.mesh)) {
    if (!body.mesh.isCloud()) {
        surface_.emplace(body, progress.step(0, 0.7));
        rough_ = looksScanned(*surface_);
        scanned_ = rough_ && body.mesh.triangles.size() > surelyScanned;
        // On a scan, sharp sides are noise.
        edges_ = scanned_ ? PartEdges() : PartEdges(*surface_, progress.step(0.7, 1));
        faceOfTriangle_.resize(body.mesh.triangles.size());
    }
}

const NearPoints& PartFaces::points(const Progress& progress) {
    if (!points_) {
        points_.emplace(body_.mesh, progress);
        faceOfPoint_.resize(points_->size());
    }
    return *points_;
}

PartFaces::Found PartFaces::keep(PartFeature found) {
    found.feature.rounding = body_.mesh.cad && !found.feature.rms ? 0 : rounding_;
    for (const std::uint32_t triangle : found.triangles) {
        if (faceOfTriangle_[triangle] == 0) {
            faceOfTriangle_[triangle] = static_cast<std::uint32_t>(faces_.size());
        }
    }
    return faces_.emplace_back(std::make_shared<PartFeature>(std::move(found)));
}

PartFaces::Found PartFaces::at(std::uint32_t element, const Progress& progress) {
    if (!surface_) {
        return scannedAt(element, progress);
    }
    if (faceOfTriangle_[element] != 0) {
        return faces_[faceOfTriangle_[element]];
    }
    if (cadFaceOf(body_.mesh, element)) {
        return exactAt(element, progress);
    }
    Stretch& stretch = stretchAt(element, progress);
    Found found = stretch.isCylinder ? faces_[stretch.whole] : nullptr;
    found = found || scanned_ ? found : facetedAt(element, progress);
    // A scan that has been cut flat somewhere is still one.
    if (!found && (rough_ || stretch.triangles.size() > denseStretch)) {
        found = scannedAt(body_.mesh.triangles[element][0], progress.silent());
    }
    if (found) {
        return found;
    }
    if (stretch.whole == 0) {
        faces_.push_back(std::make_shared<PartFeature>(otherFaceFeature(*surface_, stretch.triangles)));
        stretch.whole = static_cast<std::uint32_t>(faces_.size() - 1);
    }
    // Only this triangle: others of the stretch may lie on a shape.
    faceOfTriangle_[element] = stretch.whole;
    return faces_[stretch.whole];
}

PartFaces::Found PartFaces::exactAt(std::uint32_t triangle, const Progress& progress) {
    if (const auto face = exactFaceAt(*surface_, triangle)) {
        return keep(faceFeature(*surface_, edges_, *face));
    }
    const CadFace& own = *cadFaceOf(body_.mesh, triangle);
    if (own.kind == CadFace::Kind::Freeform) {
        // Some programs write every surface as a spline. A shape that only a part of it follows is chance.
        if (const auto face = largestFacetedFaceAt(*surface_, triangle, 4, progress);
            face && isWholeSplineFaces(body_.mesh, face->triangles)) {
            return keep(faceFeature(*surface_, edges_, *face));
        }
    }
    std::vector<std::uint32_t> triangles(own.triangleCount);
    std::iota(triangles.begin(), triangles.end(), own.firstTriangle);
    return keep(otherFaceFeature(*surface_, std::move(triangles)));
}

PartFaces::Stretch& PartFaces::stretchAt(std::uint32_t triangle, const Progress& progress) {
    stretchOfTriangle_.resize(faceOfTriangle_.size());
    if (stretchOfTriangle_[triangle] == 0) {
        Stretch stretch{smoothStretchAt(*surface_, triangle, progress)};
        if (const auto cylinder = scanned_ ? std::nullopt : cylinderOver(*surface_, stretch.triangles, progress)) {
            stretch.whole = static_cast<std::uint32_t>(faces_.size());
            keep(faceFeature(*surface_, edges_, *cylinder));
            stretch.isCylinder = true;
        }
        for (const std::uint32_t each : stretch.triangles) {
            stretchOfTriangle_[each] = static_cast<std::uint32_t>(stretches_.size());
        }
        stretches_.push_back(std::move(stretch));
    }
    return stretches_[stretchOfTriangle_[triangle]];
}

PartFaces::Found PartFaces::facetedAt(std::uint32_t triangle, const Progress& progress) {
    const bool dense = stretchAt(triangle, progress).triangles.size() > denseStretch;
    const auto face = largestFacetedFaceAt(*surface_, triangle, dense ? 0 : 24, progress);
    return face ? keep(faceFeature(*surface_, edges_, *face)) : nullptr;
}

PartFaces::Found PartFaces::scannedAt(std::uint32_t point, const Progress& progress) {
    const NearPoints& scan = points(progress);
    if (faceOfPoint_[point] != 0) {
        return faces_[faceOfPoint_[point]];
    }
    const auto face = scannedFaceAt(scan, point, rounding_, progress);
    if (!face) {
        return nullptr;
    }
    PartFeature found = scannedFeature(face->shape, partscope::pointsOf(scan, face->points));
    orient(found, face->points);
    for (const std::uint32_t each : face->points) {
        faceOfPoint_[each] = faceOfPoint_[each] == 0 ? static_cast<std::uint32_t>(faces_.size()) : faceOfPoint_[each];
    }
    faceOfPoint_[point] = static_cast<std::uint32_t>(faces_.size());
    return keep(std::move(found));
}

/// Triangles tell which side the material is on; a cloud's points do not.
void PartFaces::orient(PartFeature& found, const std::vector<std::uint32_t>& vertices) const {
    if (!surface_) {
        return;
    }
    Feature& feature = found.feature;
    double agreement = 0;
    for (const std::uint32_t vertex : evenSampleOf(vertices, 100)) {
        const glm::dvec3 gradient = offsetFrom(*feature.surface, surface_->pointOf(vertex)).gradient;
        for (const std::uint32_t triangle : surface_->topology().trianglesAt(surface_->topology().jointOf(vertex))) {
            agreement += glm::dot(surface_->normalOf(triangle), gradient);
        }
    }
    const double sign = agreement < 0 ? -1 : 1;
    if (feature.kind == FeatureKind::Plane) {
        feature.direction = found.outward = feature.surface->direction *= sign;
    } else {
        found.radial = sign;
        feature.concave = feature.surface->concave = sign < 0;
    }
}

PartFaces::Found PartFaces::under(std::span<const Dab> dabs, const Progress& progress) {
    const NearPoints& scan = points(progress);
    std::vector<bool> seen(scan.size());
    std::vector<std::uint32_t> covered;
    for (const Dab& dab : dabs) {
        progress.throwIfCancelled();
        for (const std::uint32_t each : scan.within(dab.centre, dab.radius)) {
            if (const std::uint32_t joint = surface_ ? surface_->topology().jointOf(each) : each; !seen[joint]) {
                seen[joint] = true;
                covered.push_back(joint);
            }
        }
    }
    const std::vector<glm::dvec3> all = partscope::pointsOf(scan, covered);
    const auto shape = bestShapeFor(all, rounding_, progress);
    if (!shape) {
        return nullptr;
    }
    PartFeature found = scannedFeature(*shape, all);
    orient(found, covered);
    found.brushed.assign(dabs.begin(), dabs.end());
    return std::make_shared<PartFeature>(std::move(found));
}

std::vector<glm::dvec3> PartFaces::pointsOf(const PartFeature& face, const Progress& progress) {
    if (!face.triangles.empty()) {
        return surface_->pointsOf(face.triangles);
    }
    const NearPoints& scan = points(progress);
    std::vector<glm::dvec3> found;
    for (std::uint32_t point = 0; point < scan.size(); ++point) {
        if (faces_[faceOfPoint_[point]].get() == &face) {
            found.push_back(scan.pointOf(point));
        }
    }
    return found;
}

} // namespace partscope
