#include "geometry/lod/detail_levels.h"

#include "geometry/lod/simplify.h"
#include "geometry/parallel.h"
#include "platform/memory.h"

#include <glm/gtc/quaternion.hpp>

namespace partscope {
namespace {

constexpr std::size_t piecesInGroup = 16;
constexpr std::size_t facetsInPiece = 1024;
constexpr std::size_t fewestFacets = 16;

/// A compact stretch of the coarsest surface so far.
struct Piece {
    /// Its triangles, if it is of the true surface; else its facets.
    std::span<const std::uint32_t> leaf;
    std::vector<Facet> facets;
    std::vector<Cluster> clusters;
    glm::vec3 centre{0};
    Simplification madeBy;

    [[nodiscard]] std::size_t size() const { return leaf.size() + facets.size(); }
};

std::size_t sizeOf(const std::vector<Piece>& pieces) {
    std::size_t sum = 0;
    for (const Piece& piece : pieces) {
        sum += piece.size();
    }
    return sum;
}

Simplification covering(const std::vector<Piece>& group) {
    Box box;
    for (const Piece& piece : group) {
        box.add(piece.madeBy.bounds.centre - piece.madeBy.bounds.radius);
        box.add(piece.madeBy.bounds.centre + piece.madeBy.bounds.radius);
    }
    Simplification all{{box.centre(), 0}, 0};
    for (const Piece& piece : group) {
        const Sphere& inner = piece.madeBy.bounds;
        // The margin keeps the spheres nested through rounding.
        all.bounds.radius =
            std::max(all.bounds.radius, 1.001F * (glm::distance(inner.centre, all.bounds.centre) + inner.radius));
        all.error = std::max(all.error, piece.madeBy.error);
    }
    return all;
}

std::vector<std::vector<Piece>> grouped(std::vector<Piece> pieces, std::size_t most, int level) {
    const glm::quat turn = glm::angleAxis(0.9F * static_cast<float>(level), glm::normalize(glm::vec3(1, 2, 3)));
    std::vector<Located> centres;
    for (std::uint32_t i = 0; i < pieces.size(); ++i) {
        centres.push_back({turn * pieces[i].centre, i});
    }
    const Runs runs = splitAtMedians(centres, most);
    std::vector<std::vector<Piece>> groups(runs.runs);
    for (std::size_t run = 0; run < runs.runs; ++run) {
        for (const Located& member : runs.of(centres, run)) {
            groups[run].push_back(std::move(pieces[member.number]));
        }
    }
    return groups;
}

class LevelBuilder {
public:
    LevelBuilder(const Mesh& mesh, const Topology& topology, const Smoothing& smoothing)
        : mesh_(mesh), topology_(topology), baker_(mesh, topology, smoothing) {}

    [[nodiscard]] std::vector<Piece> trueSurface(const Bvh& index, const Progress& progress) const {
        std::vector<Piece> pieces(index.leafCount());
        forEachBlock(pieces.size(), 1, progress, [&](std::size_t i, std::size_t) {
            const Sphere bounds = sphereAround(index.leafBounds(i));
            pieces[i] = {.leaf = index.leaf(i), .centre = bounds.centre, .madeBy = {bounds, 0}};
            std::vector<Facet> facets;
            for (const std::uint32_t triangle : pieces[i].leaf) {
                facets.push_back({mesh_.triangles[triangle], materialOf(triangle)});
            }
            pieces[i].clusters = baker_.bake(facets);
        });
        return pieces;
    }

    /// The next coarser level. A group that cannot be simplified stays as it is.
    std::vector<Piece> coarsen(std::vector<std::vector<Piece>> groups, double fraction, const Progress& progress) {
        std::vector<std::vector<Piece>> coarser(groups.size());
        forEachBlock(groups.size(), 1, progress, [&](std::size_t i, std::size_t) {
            if (const auto simplified = simplify(mesh_, joined(groups[i]), fraction, groups.size() > 1)) {
                Simplification step = covering(groups[i]);
                step.error = std::hypot(step.error, simplified->error);
                coarser[i] = split(simplified->facets, step);
            }
        });
        std::vector<Piece> level;
        for (std::size_t i = 0; i < groups.size(); ++i) {
            if (coarser[i].empty()) {
                std::ranges::move(groups[i], std::back_inserter(level));
                continue;
            }
            const auto step = static_cast<int>(detail_.simplifications.size());
            detail_.simplifications.push_back(coarser[i].front().madeBy);
            retire(groups[i], step);
            for (Piece& piece : coarser[i]) {
                for (Cluster& cluster : piece.clusters) {
                    cluster.madeBy = step;
                }
                level.push_back(std::move(piece));
            }
        }
        return level;
    }

    Detail finish(std::vector<Piece> coarsest) {
        retire(coarsest, -1);
        return std::move(detail_);
    }

private:
    [[nodiscard]] std::uint32_t materialOf(std::uint32_t triangle) const {
        return mesh_.materialOfTriangle.empty() ? 0 : mesh_.materialOfTriangle[triangle];
    }

    /// The vertex that stands for all at its joint, except across the seam of a texture.
    [[nodiscard]] std::uint32_t shared(std::uint32_t vertex, std::uint32_t material) const {
        const std::uint32_t joint = topology_.jointOf(vertex);
        if (joint == vertex || mesh_.uvs.empty() || mesh_.materials.empty() || !mesh_.materials[material].texture) {
            return joint;
        }
        for (const std::uint32_t triangle : topology_.trianglesAt(joint)) {
            for (const std::uint32_t other : mesh_.triangles[triangle]) {
                if (topology_.jointOf(other) == joint && mesh_.uvs[other] == mesh_.uvs[vertex]) {
                    return other;
                }
            }
        }
        return vertex;
    }

    [[nodiscard]] std::vector<Facet> joined(const std::vector<Piece>& group) const {
        std::vector<Facet> facets;
        facets.reserve(sizeOf(group));
        for (const Piece& piece : group) {
            facets.insert(facets.end(), piece.facets.begin(), piece.facets.end());
            for (const std::uint32_t triangle : piece.leaf) {
                const auto [a, b, c] = mesh_.triangles[triangle];
                const std::uint32_t material = materialOf(triangle);
                const Triangle vertices{shared(a, material), shared(b, material), shared(c, material)};
                if (!isCollapsed(vertices)) {
                    facets.push_back({vertices, material});
                }
            }
        }
        return facets;
    }

    [[nodiscard]] std::vector<Piece> split(const std::vector<Facet>& facets, const Simplification& madeBy) const {
        std::vector<Located> centres;
        for (std::uint32_t i = 0; i < facets.size(); ++i) {
            const auto [a, b, c] = facets[i].vertices;
            centres.push_back({mesh_.positions[a] + mesh_.positions[b] + mesh_.positions[c], i});
        }
        const Runs runs = splitAtMedians(centres, facetsInPiece);
        std::vector<Piece> pieces(runs.runs);
        for (std::size_t run = 0; run < runs.runs; ++run) {
            Piece& piece = pieces[run];
            for (const Located& member : runs.of(centres, run)) {
                piece.facets.push_back(facets[member.number]);
            }
            piece.clusters = baker_.bake(piece.facets);
            piece.centre = piece.clusters.front().bounds.centre;
            piece.madeBy = madeBy;
        }
        return pieces;
    }

    void retire(std::vector<Piece>& pieces, int replacedBy) {
        for (Piece& piece : pieces) {
            for (Cluster& cluster : piece.clusters) {
                cluster.replacedBy = replacedBy;
                detail_.clusters.push_back(std::move(cluster));
            }
        }
    }

    const Mesh& mesh_;
    const Topology& topology_;
    FacetBaker baker_;
    Detail detail_;
};

} // namespace

Detail surfaceDetail(const Mesh& mesh, const Topology& topology, const Smoothing& smoothing, const Bvh& index,
                     Levels levels, const Progress& progress) {
    LevelBuilder builder(mesh, topology, smoothing);
    double done = levels == Levels::All ? 0.2 : 1;
    std::vector<Piece> pieces = builder.trueSurface(index, progress.step(0, done));
    bool stalled = false;
    for (int level = 0; levels == Levels::All && sizeOf(pieces) > fewestFacets; ++level) {
        const std::size_t before = sizeOf(pieces);
        if (before > 2'000'000) {
            platform::returnFreedMemory();
        }
        // Big steps where the time and memory go, small ones where a frame's budget is spent.
        const double fraction = before > 4'000'000 ? 0.17 : (before > 400'000 ? 0.25 : 0.5);
        // A single group has no neighbour to crack against, so it is free to move its rim.
        const std::size_t groupSize = stalled ? pieces.size() : piecesInGroup;
        const bool single = pieces.size() <= groupSize;
        const double next = 1 - (1 - done) * fraction;
        pieces = builder.coarsen(grouped(std::move(pieces), groupSize, level), fraction, progress.step(done, next));
        done = next;
        stalled |= sizeOf(pieces) > before * 4 / 5;
        if (single && sizeOf(pieces) == before) {
            break;
        }
    }
    return builder.finish(std::move(pieces));
}

} // namespace partscope
