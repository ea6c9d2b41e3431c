#include "geometry/body.h"

#include "geometry/boolean/skin.h"
#include "geometry/extent.h"
#include "geometry/lod/detail_levels.h"
#include "geometry/lod/feature_edges.h"
#include "geometry/lod/preview.h"
#include "geometry/parallel.h"
#include "geometry/weld.h"

#include <algorithm>

namespace partscope {
namespace {

Colour meanColour(const std::vector<Cluster>& clusters) {
    glm::dvec4 sum(0);
    for (const Cluster& cluster : clusters) {
        for (std::size_t i = 0; i < cluster.vertices.size(); i += cluster.vertices.size() / 8 + 1) {
            const Colour colour = cluster.vertices[i].colour;
            sum += glm::dvec4(colour.red, colour.green, colour.blue, 1);
        }
    }
    const glm::vec<3, std::uint8_t> mean(glm::dvec3(sum) / std::max(sum.w, 1.0));
    return {mean.x, mean.y, mean.z, 255};
}

void finishDetail(Body& body, const FeatureEdges& edges = {}) {
    body.detail.meanColour = meanColour(body.detail.clusters);
    body.detail.translucent = std::ranges::any_of(body.detail.clusters, &Cluster::translucent);
    body.detail.bounds = sphereAround(body.index.bounds());
    for (const auto* lines : {&edges.sharp, &edges.tangent}) {
        for (std::size_t i = 0; i < lines->size(); i += 2) {
            body.detail.edgeLength += glm::distance((*lines)[i], (*lines)[i + 1]);
        }
        for (Cluster& cluster : edgeClusters(*lines)) {
            cluster.isTangent = lines == &edges.tangent;
            body.detail.clusters.push_back(std::move(cluster));
        }
    }
}

void prepareCloud(Body& body, Purpose purpose, const Progress& progress) {
    body.solidity.defect = Defect::Cloud;
    if (purpose != Purpose::Measuring) {
        body.index = Bvh(body.mesh, progress.step(0, 0.7));
        if (body.mesh.isWire) {
            finishDetail(body, {body.mesh.positions, {}});
            return;
        }
        body.detail.clusters = pointClusters(body.mesh, body.index, progress.step(0.7, 1));
        finishDetail(body);
    }
}

Detail plainDetail(const Mesh& mesh, const Bvh& index) {
    const Topology topology(mesh);
    return surfaceDetail(mesh, topology, Smoothing(mesh, topology), index, Levels::TrueSurfaceOnly);
}

double exactArea(const CadShape& shape) {
    double area = 0;
    for (const CadFace& face : shape.faces) {
        area += face.area;
    }
    return area;
}

} // namespace

const Topology& Body::topology(const Progress& progress) const {
    return kept.topology_.get(progress, [&] { return Topology(mesh, progress); });
}

const std::vector<Triangle>& Body::neighbours(const Progress& progress) const {
    return kept.neighbours_.get(progress, [&] {
        const Topology& own = topology(progress.step(0, 0.4));
        std::vector<Triangle> all(mesh.triangles.size());
        forEachBlock(all.size(), 1 << 14, progress.step(0.4, 1), [&](std::size_t begin, std::size_t end) {
            for (auto i = static_cast<std::uint32_t>(begin); i < end; ++i) {
                all[i] = {own.across(i, 0), own.across(i, 1), own.across(i, 2)};
            }
        });
        return all;
    });
}

const Bvh& Body::coarseBvh(const Progress& progress) const {
    return index.empty() ? kept.coarseBvh_.get(progress, [&] { return Bvh(mesh, progress); }) : index;
}

const Bvh& Body::fineBvh(const Progress& progress) const {
    constexpr std::size_t leafSize = 8;
    return kept.fineBvh_.get(progress, [&] { return Bvh(mesh, progress, leafSize); });
}

const Body& Body::material(const Progress& progress) const {
    if (!solidity.shellsMayOverlap) {
        return *this;
    }
    const auto& united = kept.united_.get(progress, [&]() -> std::shared_ptr<const Body> {
        std::optional<Mesh> skin = skinOf(mesh, SIZE_MAX, progress.step(0, 0.9));
        if (!skin) {
            return nullptr;
        }
        Body body = prepareBody(std::move(*skin), Purpose::Measuring, progress.step(0.9, 1));
        // A crack as wide as rounding may stay where many cuts meet, and takes nothing from the volume.
        body.solidity = {.volume = signedVolumeOf(body.mesh), .facesOutward = true};
        return std::make_shared<const Body>(std::move(body));
    });
    return united ? *united : *this;
}

Body prepareBody(Mesh mesh, Purpose purpose, const Progress& progress) {
    Body body{.mesh = std::move(mesh)};
    weld(body.mesh, progress.step(0, 0.1));
    const auto& cad = body.mesh.cad;
    body.bounds = cad ? cad->bounds : boundsOf(body.mesh);
    if (body.mesh.isCloud()) {
        prepareCloud(body, purpose, progress);
        return body;
    }
    body.area = cad ? exactArea(*cad) : areaOf(body.mesh);
    if (cad && purpose == Purpose::Measuring) {
        body.solidity = solidityOf(*cad);
        return body;
    }
    if (purpose != Purpose::Measuring) {
        body.index = Bvh(body.mesh, progress.step(0.1, 0.2));
    }
    // Not the one that the body lends: kept, it would add to the memory of a model that is only looked at.
    Topology topology(body.mesh, progress.step(0.2, 0.25));
    body.solidity = cad ? solidityOf(*cad) : solidityOf(body.mesh, topology, progress.step(0.25, 0.3));
    if (purpose != Purpose::Measuring) {
        const Smoothing smoothing(body.mesh, topology, progress.step(0.3, 0.38));
        const FeatureEdges edges = featureEdges(body.mesh, topology, smoothing, progress.step(0.38, 0.4));
        if (body.mesh.uvs.empty()) {
            // From here on, only finding the seams of a texture needs them.
            topology.forgetTriangles();
        }
        const Levels levels = purpose == Purpose::Navigating ? Levels::All : Levels::TrueSurfaceOnly;
        body.detail = surfaceDetail(body.mesh, topology, smoothing, body.index, levels, progress.step(0.4, 1));
        finishDetail(body, edges);
    }
    return body;
}

Body previewBody(const Mesh& mesh, int cells, const Progress& progress) {
    const Box bounds = boundsOf(mesh);
    Body body{.mesh = mesh.isWire ? mesh : previewOf(mesh, bounds, cells, progress),
              .bounds = mesh.cad ? mesh.cad->bounds : bounds};
    if (body.mesh.isCloud()) {
        prepareCloud(body, Purpose::Drawing, progress.silent());
        return body;
    }
    body.index = Bvh(body.mesh);
    body.detail = plainDetail(body.mesh, body.index);
    // A coarser preview, for while the camera moves.
    constexpr int coarsening = 3;
    const Mesh coarse = cells >= 8 * coarsening ? previewOf(body.mesh, bounds, cells / coarsening) : Mesh();
    if (!coarse.isCloud()) {
        const auto error = static_cast<float>(0.1 * bounds.diagonal() * coarsening / cells);
        body.detail.simplifications.push_back({sphereAround(body.index.bounds()), error});
        for (Cluster& cluster : body.detail.clusters) {
            cluster.replacedBy = 0;
        }
        for (Cluster& cluster : plainDetail(coarse, Bvh(coarse)).clusters) {
            cluster.madeBy = 0;
            body.detail.clusters.push_back(std::move(cluster));
        }
    }
    finishDetail(body);
    return body;
}

double roundingOf(const Body& body) {
    return roundingOf(body.bounds, body.mesh.origin);
}

bool isInsideOut(const Body& body) {
    // A CAD solid is wound outward. If it lacks a face's triangles, their volume means nothing.
    return !body.mesh.cad && body.solidity.volume && !body.solidity.facesOutward && signedVolumeOf(body.mesh) < 0;
}

} // namespace partscope
