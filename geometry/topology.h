#pragma once

#include "geometry/disjoint_sets.h"
#include "geometry/mesh.h"
#include "geometry/progress.h"

#include <span>

namespace partscope {

/// How a welded mesh's triangles connect. Vertices at one position, to within rounding, are one *joint*, known by the
/// number of the first of them. The mesh must outlive this.
class Topology {
public:
    static constexpr std::uint32_t none = ~0U;

    explicit Topology(const Mesh& mesh, const Progress& progress = {});

    [[nodiscard]] std::uint32_t jointOf(std::uint32_t vertex) const { return joints_[vertex]; }

    [[nodiscard]] Triangle jointsOf(std::size_t triangle) const {
        const Triangle& corners = mesh_->triangles[triangle];
        return {joints_[corners[0]], joints_[corners[1]], joints_[corners[2]]};
    }

    /// The joints of a triangle in their order, starting with `joint`.
    [[nodiscard]] Triangle jointsFrom(std::uint32_t joint, std::size_t triangle) const {
        const auto [a, b, c] = jointsOf(triangle);
        if (a == joint) {
            return {a, b, c};
        }
        return b == joint ? Triangle{b, c, a} : Triangle{c, a, b};
    }

    /// The triangles that meet at a joint, without those whose corners are not three different joints.
    [[nodiscard]] std::span<const std::uint32_t> trianglesAt(std::uint32_t joint) const {
        return std::span(triangles_).subspan(starts_[joint], starts_[joint + 1] - starts_[joint]);
    }

    /// The triangle with the twin of the half-edge from corner `side` to the next; `none` at a rim or where more than
    /// two meet.
    [[nodiscard]] std::uint32_t across(std::uint32_t triangle, int side) const;
    /// Whether an edge of this joint is run more often one way than the other: at a hole or a reversed triangle.
    [[nodiscard]] bool isUnbalanced(std::uint32_t joint) const { return unbalanced_[joint]; }

    /// Frees the lists behind `trianglesAt`, which take as much memory as the triangles do.
    void forgetTriangles();

private:
    void findUnbalanced();
    bool stitch();
    void listTriangles();

    const Mesh* mesh_;
    std::vector<std::uint32_t> joints_;
    std::vector<bool> unbalanced_;
    std::vector<std::uint32_t> starts_;
    std::vector<std::uint32_t> triangles_;
};

/// The vertices that triangles link, as they are numbered: vertices at one position may be in different sets.
DisjointSets linkedVerticesOf(const Mesh& mesh);

inline bool isCollapsed(const Triangle& joints) {
    return joints[0] == joints[1] || joints[1] == joints[2] || joints[2] == joints[0];
}

/// A half-edge, seen from the joint at one of its ends.
struct Spoke {
    std::uint32_t otherEnd;
    /// The triangle's place in `Topology::trianglesAt`.
    std::uint32_t slot;
    bool outgoing;
};

/// Both sides of each triangle at `joint`, with those along the same edge next to each other.
std::vector<Spoke> spokesAt(const Topology& topology, std::uint32_t joint);

/// Calls `visit` with the spokes of each edge in turn.
template <typename Visit>
void forEachEdge(std::span<const Spoke> spokes, const Visit& visit) {
    for (std::size_t begin = 0, end = 0; begin < spokes.size(); begin = end) {
        while (end < spokes.size() && spokes[end].otherEnd == spokes[begin].otherEnd) {
            ++end;
        }
        visit(spokes.subspan(begin, end - begin));
    }
}

} // namespace partscope
