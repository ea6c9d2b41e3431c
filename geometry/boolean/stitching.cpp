#include "geometry/boolean/stitching.h"

#include "geometry/disjoint_sets.h"
#include "geometry/query/bvh.h"

#include <algorithm>

namespace partscope {
namespace {

/// The patches' corners, with those that are as good as one place known by the first.
class Knots {
public:
    Knots(const std::vector<Patch>& patches, double tolerance, const Progress& progress) : tolerance_(tolerance) {
        for (const Patch& patch : patches) {
            points_.insert(points_.end(), patch.corners.begin(), patch.corners.end());
        }
        index_ = Bvh(
            points_.size(),
            [&](std::uint32_t i) {
                return Box{points_[i], points_[i]};
            },
            progress, 4);
        DisjointSets places(points_.size());
        const double squared = tolerance * tolerance;
        for (std::uint32_t i = 0; i < points_.size(); ++i) {
            index_.around(points_[i], squared, [&](std::uint32_t other) {
                if (glm::distance(points_[i], points_[other]) <= tolerance) {
                    places.join(i, other);
                }
            });
        }
        for (std::uint32_t i = 0; i < points_.size(); ++i) {
            firsts_.push_back(places.find(i));
        }
    }

    [[nodiscard]] const glm::dvec3& operator[](std::uint32_t knot) const { return points_[knot]; }

    /// The knots around the patch whose corners start at `first`.
    [[nodiscard]] std::vector<std::uint32_t> ringOf(std::size_t first, std::size_t count) const {
        std::vector<std::uint32_t> ring;
        const auto add = [&](std::uint32_t knot) {
            // The way out and back along a sliver encloses nothing.
            if (ring.size() > 1 && ring[ring.size() - 2] == knot) {
                ring.pop_back();
            } else if (ring.empty() || ring.back() != knot) {
                ring.push_back(knot);
            }
        };
        for (std::size_t i = 0; i < count; ++i) {
            add(firsts_[first + i]);
            std::ranges::for_each(between(firsts_[first + i], firsts_[first + (i + 1) % count]), add);
        }
        add(firsts_[first]);
        ring.pop_back();
        while (ring.size() > 2 && ring[1] == ring.back()) {
            ring.pop_back();
            ring.erase(ring.begin());
        }
        return ring;
    }

private:
    [[nodiscard]] std::vector<std::uint32_t> between(std::uint32_t from, std::uint32_t to) const {
        if (from == to) {
            return {};
        }
        const Ray side{points_[from], points_[to] - points_[from], 0, 1};
        const auto shareOf = [&](std::uint32_t knot) {
            return glm::dot(points_[knot] - side.origin, side.direction) / glm::dot(side.direction, side.direction);
        };
        std::vector<std::uint32_t> found;
        index_.along(side, tolerance_, [&](std::uint32_t knot) {
            const double share = shareOf(knot);
            if (firsts_[knot] == knot && knot != from && knot != to && share > 0 && share < 1 &&
                glm::distance(side.at(share), points_[knot]) <= tolerance_) {
                found.push_back(knot);
            }
        });
        std::ranges::sort(found, {}, shareOf);
        return found;
    }

    double tolerance_;
    std::vector<glm::dvec3> points_;
    std::vector<std::uint32_t> firsts_;
    Bvh index_;
};

} // namespace

Mesh stitched(const Mesh& mesh, const std::vector<std::uint32_t>& kept, const std::vector<Patch>& patches,
              double tolerance, const Progress& progress) {
    Mesh whole{.origin = mesh.origin, .materials = mesh.materials};
    for (Material& material : whole.materials) {
        material = {.colour = material.colour};
    }
    const auto add = [&](const Corners& corners, std::uint32_t source) {
        const auto first = static_cast<std::uint32_t>(whole.positions.size());
        whole.positions.insert(whole.positions.end(), corners.begin(), corners.end());
        whole.triangles.push_back({first, first + 1, first + 2});
        if (!mesh.materialOfTriangle.empty()) {
            whole.materialOfTriangle.push_back(mesh.materialOfTriangle[source]);
        }
        for (const std::uint32_t vertex : mesh.triangles[source]) {
            if (!mesh.colours.empty()) {
                whole.colours.push_back(mesh.colours[vertex]);
            }
        }
    };
    for (const std::uint32_t triangle : kept) {
        add(mesh.cornersOf(mesh.triangles[triangle]), triangle);
    }
    const Knots knots(patches, tolerance, progress);
    for (std::size_t first = 0; const Patch& patch : patches) {
        progress.throwIfCancelled();
        const std::vector<std::uint32_t> ring = knots.ringOf(first, patch.corners.size());
        first += patch.corners.size();
        glm::dvec3 middle(0);
        for (const glm::dvec3& corner : patch.corners) {
            middle += corner / static_cast<double>(patch.corners.size());
        }
        if (ring.size() == 3) {
            add({knots[ring[0]], knots[ring[1]], knots[ring[2]]}, patch.source);
        }
        // A fan from a corner would have triangles without area along a divided side.
        for (std::size_t i = 0; ring.size() > 3 && i < ring.size(); ++i) {
            add({middle, knots[ring[i]], knots[ring[(i + 1) % ring.size()]]}, patch.source);
        }
    }
    return whole;
}

} // namespace partscope
