#include "geometry/lod/clusters.h"

#include "geometry/local_numbering.h"
#include "geometry/lod/cloud_normals.h"
#include "geometry/parallel.h"

#include <meshoptimizer.h>

#include <numeric>
#include <random>

namespace partscope {
namespace {

struct CornerKey {
    std::uint32_t vertex;
    PackedNormal normal;
    std::uint32_t material;

    bool operator==(const CornerKey&) const = default;
};

struct CornerHash {
    std::uint64_t operator()(const CornerKey& key) const {
        return key.vertex + (std::uint64_t{key.material} << 32) + std::bit_cast<std::uint32_t>(key.normal) * 977ULL;
    }
};

Colour product(const Colour& a, const Colour& b) {
    const auto mix = [](int x, int y) { return static_cast<std::uint8_t>((x * y + 127) / 255); };
    return {mix(a.red, b.red), mix(a.green, b.green), mix(a.blue, b.blue), mix(a.alpha, b.alpha)};
}

Box boxAround(const std::vector<DrawnVertex>& vertices) {
    Box box;
    for (const DrawnVertex& vertex : vertices) {
        box.add(vertex.position);
    }
    return box;
}

void setCone(Cluster& cluster, std::span<const glm::vec3> normals) {
    cluster.coneAxis = unitOrZero(std::reduce(normals.begin(), normals.end(), glm::vec3(0)));
    float cosine = 1;
    for (const glm::vec3& normal : normals) {
        cosine = normal == glm::vec3(0) ? cosine : std::min(cosine, glm::dot(normal, cluster.coneAxis));
    }
    constexpr float margin = 0.01F;
    cluster.coneSine = cosine <= 0 ? 1 : std::min(1.0F, std::sqrt(1 - cosine * cosine) + margin);
}

/// A scan is a surface, so a leaf's points share about the area of its box's two longer sides.
double spacingIn(const Box& box, std::size_t count) {
    std::array<double, 3> sides{box.size().x, box.size().y, box.size().z};
    std::ranges::sort(sides);
    const auto points = static_cast<double>(count);
    return std::max(std::sqrt(sides[1] * sides[2] / points), sides[2] / points);
}

void appendPoints(const Mesh& cloud, std::span<const std::uint32_t> leaf, Cluster& cluster) {
    const Colour plain = cloud.materials.empty() ? plainColour : cloud.materials[0].colour.value_or(plainColour);
    std::vector<Located> points;
    points.reserve(leaf.size());
    for (const std::uint32_t number : leaf) {
        points.push_back({cloud.positions[number], number});
    }
    const std::vector<glm::vec3> estimated = cloud.normals.empty() ? estimateNormals(points) : std::vector<glm::vec3>();
    for (std::size_t i = 0; i < points.size(); ++i) {
        const auto [position, number] = points[i];
        Colour colour = cloud.colours.empty() ? plain : cloud.colours[number];
        colour.alpha = 255;
        cluster.vertices.push_back(
            {position, pack(cloud.normals.empty() ? estimated[i] : unitOrZero(cloud.normals[number])), colour});
        if (!cloud.uvs.empty()) {
            cluster.uvs.push_back(cloud.uvs[number]);
        }
    }
}

} // namespace

Sphere sphereAround(const Box& box) {
    return {box.centre(), static_cast<float>(box.diagonal() / 2)};
}

FacetBaker::FacetBaker(const Mesh& mesh, const Topology& topology, const Smoothing& smoothing)
    : mesh_(mesh), topology_(topology), smoothing_(smoothing) {
    const bool translucentVertices = std::ranges::any_of(mesh.colours, [](Colour each) { return each.alpha < 255; });
    for (const Material& material : mesh.materials.empty() ? std::vector<Material>(1) : mesh.materials) {
        const auto texture = mesh.uvs.empty() ? nullptr : material.texture;
        const Colour colour = material.colour.value_or(texture || !mesh.colours.empty() ? Colour() : plainColour);
        finishes_.push_back(
            {colour, texture, translucentVertices || colour.alpha < 255 || (texture && material.textureHasAlpha)});
    }
}

std::vector<Cluster> FacetBaker::bake(std::span<const Facet> facets) const {
    if (finishes_.size() == 1) {
        return {bakeAlike(facets)};
    }
    const auto kindOf = [&](const Facet& facet) {
        const Finish& finish = finishes_[facet.material];
        return std::pair(finish.translucent, reinterpret_cast<std::uintptr_t>(finish.texture.get()));
    };
    std::vector<Facet> sorted(facets.begin(), facets.end());
    std::ranges::stable_sort(sorted, {}, kindOf);
    std::vector<Cluster> clusters;
    for (auto begin = sorted.begin(); begin != sorted.end();) {
        const auto end = std::ranges::upper_bound(begin, sorted.end(), kindOf(*begin), {}, kindOf);
        clusters.push_back(bakeAlike({begin, end}));
        begin = end;
    }
    return clusters;
}

Cluster FacetBaker::bakeAlike(std::span<const Facet> facets) const {
    const Finish& finish = finishes_[facets.front().material];
    Cluster cluster{.translucent = finish.translucent, .texture = finish.texture};
    LocalNumbering<CornerKey, CornerHash> corners(3 * facets.size());
    cluster.indices.reserve(3 * facets.size());
    std::vector<glm::vec3> facings;
    facings.reserve(facets.size());
    for (const Facet& facet : facets) {
        const glm::vec3 facing = facings.emplace_back(normalOf(mesh_, facet.vertices));
        for (const std::uint32_t vertex : facet.vertices) {
            const PackedNormal normal = smoothing_.normalAt(topology_.jointOf(vertex), facing);
            cluster.indices.push_back(static_cast<std::uint16_t>(corners.numberOf({vertex, normal, facet.material})));
        }
    }
    // A software driver shades a vertex again unless it was used a moment ago.
    meshopt_optimizeVertexCacheFifo(cluster.indices.data(), cluster.indices.data(), cluster.indices.size(),
                                    corners.keys().size(), 32);
    cluster.vertices.reserve(corners.keys().size());
    for (const CornerKey& key : corners.keys()) {
        const Colour colour = finishes_[key.material].colour;
        cluster.vertices.push_back({mesh_.positions[topology_.jointOf(key.vertex)], key.normal,
                                    mesh_.colours.empty() ? colour : product(colour, mesh_.colours[key.vertex])});
        if (cluster.texture) {
            cluster.uvs.push_back(mesh_.uvs[key.vertex]);
        }
    }
    cluster.bounds = sphereAround(boxAround(cluster.vertices));
    setCone(cluster, facings);
    return cluster;
}

std::vector<Cluster> pointClusters(const Mesh& cloud, const Bvh& index, const Progress& progress) {
    // Few enough for culling and density to be local, many enough that a thinned cluster is worth its call.
    const std::size_t leavesEach = std::clamp<std::size_t>(index.leafCount() / 128, 1, 32);
    std::vector<Cluster> clusters(index.leafCount() / leavesEach);
    forEachBlock(index.leafCount(), leavesEach, progress, [&](std::size_t begin, std::size_t end) {
        Cluster& cluster = clusters[begin / leavesEach];
        cluster.kind = Cluster::Kind::Points;
        cluster.vertices.reserve((index.leaf(begin).size() + 1) * leavesEach);
        Box box;
        std::vector<double> spacings;
        for (std::size_t leaf = begin; leaf < end; ++leaf) {
            appendPoints(cloud, index.leaf(leaf), cluster);
            box.add(index.leafBounds(leaf));
            spacings.push_back(spacingIn(index.leafBounds(leaf), index.leaf(leaf).size()));
        }
        // One seed gives both the same order.
        std::ranges::shuffle(cluster.vertices, std::minstd_rand(static_cast<unsigned>(begin + 1)));
        std::ranges::shuffle(cluster.uvs, std::minstd_rand(static_cast<unsigned>(begin + 1)));
        const auto unlit = std::ranges::count(cluster.vertices, PackedNormal(0), &DrawnVertex::normal);
        cluster.lacksNormals = 4 * unlit > std::ssize(cluster.vertices);
        std::ranges::sort(spacings);
        cluster.spacing = static_cast<float>(spacings[spacings.size() / 2]);
        cluster.bounds = sphereAround(box);
    });
    return clusters;
}

void appendEdge(std::vector<DrawnVertex>& vertices, const glm::vec3& from, const glm::vec3& to) {
    const PackedNormal along = from == to ? PackedNormal(0) : pack(glm::normalize(glm::dvec3(to) - glm::dvec3(from)));
    vertices.insert(vertices.end(), {{from, along, plainColour}, {to, along, plainColour}});
}

std::vector<Cluster> edgeClusters(std::span<const glm::vec3> lines) {
    std::vector<Located> middles;
    for (std::uint32_t i = 0; i < lines.size(); i += 2) {
        middles.push_back({lines[i] + lines[i + 1], i});
    }
    const Runs runs = splitAtMedians(middles, 4096);
    std::vector<Cluster> clusters;
    for (std::size_t run = 0; run < runs.runs && !lines.empty(); ++run) {
        Cluster& cluster = clusters.emplace_back(Cluster{.kind = Cluster::Kind::Edges});
        for (const Located& middle : runs.of(middles, run)) {
            appendEdge(cluster.vertices, lines[middle.number], lines[middle.number + 1]);
        }
        cluster.bounds = sphereAround(boxAround(cluster.vertices));
    }
    return clusters;
}

} // namespace partscope
