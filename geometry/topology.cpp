#include "geometry/topology.h"

#include "geometry/extent.h"
#include "geometry/vectors.h"
#include "geometry/weld.h"

#include <algorithm>
#include <numeric>

namespace partscope {
namespace {

std::uint64_t scramble(std::uint64_t value) {
    value = (value + 1) * 0x9E3779B97F4A7C15ULL;
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9ULL;
    return value ^ (value >> 27);
}

} // namespace

Topology::Topology(const Mesh& mesh, const Progress& progress) : mesh_(&mesh) {
    if (mesh.hasBareVertices()) {
        joints_.resize(mesh.positions.size());
        std::iota(joints_.begin(), joints_.end(), 0U);
    } else {
        joints_ = firstAtSamePosition(mesh.positions);
    }
    findUnbalanced();
    progress.report(0.4);
    if (stitch()) {
        findUnbalanced();
    }
    progress.report(0.5);
    listTriangles();
    progress.report(1);
}

void Topology::findUnbalanced() {
    // The far ends of a joint's outgoing and incoming sides cancel exactly when every edge is balanced.
    std::vector<std::uint64_t> sums(joints_.size());
    for (std::size_t i = 0; i < mesh_->triangles.size(); ++i) {
        const auto [a, b, c] = jointsOf(i);
        sums[a] += scramble(b) - scramble(c);
        sums[b] += scramble(c) - scramble(a);
        sums[c] += scramble(a) - scramble(b);
    }
    unbalanced_.assign(sums.begin(), sums.end());
}

/// Joins unbalanced joints that differ only by rounding. The rest stay apart however close they are.
bool Topology::stitch() {
    if (std::find(unbalanced_.begin(), unbalanced_.end(), true) == unbalanced_.end()) {
        return false;
    }
    const double tolerance = roundingOf(*mesh_);

    // Close joints are close along any direction; an odd one keeps the joints of a flat rim apart.
    const glm::dvec3 odd = glm::normalize(oddDirection);
    std::vector<std::pair<double, std::uint32_t>> along;
    for (std::uint32_t joint = 0; joint < joints_.size(); ++joint) {
        if (unbalanced_[joint]) {
            along.emplace_back(glm::dot(glm::dvec3(mesh_->positions[joint]), odd), joint);
        }
    }
    std::sort(along.begin(), along.end());

    constexpr std::size_t mostNeighbours = 64;
    DisjointSets sets(joints_.size());
    bool joined = false;
    for (std::size_t i = 0; i < along.size(); ++i) {
        const std::size_t end = std::min(along.size(), i + mostNeighbours);
        for (std::size_t k = i + 1; k < end && along[k].first - along[i].first <= tolerance; ++k) {
            if (glm::distance(mesh_->positions[along[i].second], mesh_->positions[along[k].second]) <= tolerance) {
                sets.join(along[i].second, along[k].second);
                joined = true;
            }
        }
    }
    for (std::uint32_t& joint : joints_) {
        joint = sets.find(joint);
    }
    return joined;
}

void Topology::listTriangles() {
    const auto forEachCorner = [&](const auto& visit) {
        for (std::uint32_t i = 0; i < mesh_->triangles.size(); ++i) {
            if (const Triangle joints = jointsOf(i); !isCollapsed(joints)) {
                for (const std::uint32_t joint : joints) {
                    visit(joint, i);
                }
            }
        }
    };
    // Counted two places ahead, so that filling moves each start to where it belongs.
    starts_.assign(joints_.size() + 2, 0);
    forEachCorner([&](std::uint32_t joint, std::uint32_t) { ++starts_[joint + 2]; });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    triangles_.resize(starts_.back());
    forEachCorner([&](std::uint32_t joint, std::uint32_t triangle) { triangles_[starts_[joint + 1]++] = triangle; });
}

std::uint32_t Topology::across(std::uint32_t triangle, int side) const {
    const Triangle joints = jointsOf(triangle);
    std::uint32_t near = joints[side];
    std::uint32_t far = joints[(side + 1) % 3];
    // The middle of a fan has thousands of triangles.
    if (trianglesAt(near).size() > trianglesAt(far).size()) {
        std::swap(near, far);
    }
    std::uint32_t twin = none;
    int count = 0;
    for (const std::uint32_t other : trianglesAt(near)) {
        if (const auto [a, b, c] = jointsOf(other); other != triangle && (a == far || b == far || c == far)) {
            twin = other;
            ++count;
        }
    }
    return count == 1 && !isCollapsed(joints) ? twin : none;
}

void Topology::forgetTriangles() {
    starts_ = std::vector<std::uint32_t>();
    triangles_ = std::vector<std::uint32_t>();
}

std::vector<Spoke> spokesAt(const Topology& topology, std::uint32_t joint) {
    const auto triangles = topology.trianglesAt(joint);
    std::vector<Spoke> spokes;
    spokes.reserve(2 * triangles.size());
    for (std::uint32_t slot = 0; slot < triangles.size(); ++slot) {
        const Triangle joints = topology.jointsFrom(joint, triangles[slot]);
        spokes.push_back({joints[1], slot, true});
        spokes.push_back({joints[2], slot, false});
    }
    std::ranges::sort(spokes, {}, &Spoke::otherEnd);
    return spokes;
}

DisjointSets linkedVerticesOf(const Mesh& mesh) {
    DisjointSets pieces(mesh.positions.size());
    for (const auto& [a, b, c] : mesh.triangles) {
        pieces.join(a, b);
        pieces.join(a, c);
    }
    return pieces;
}

} // namespace partscope
