#include "geometry/scalar_field.h"

#include "geometry/extent.h"
#include "geometry/smoothing.h"

#include <algorithm>
#include <unordered_map>

namespace partscope {
namespace {

using Row = std::vector<std::uint32_t>;
constexpr std::uint32_t noVertex = ~0U;

/// The length of side at which splitting adds about `extra` triangles.
double spacingFor(const Mesh& mesh, double extra) {
    struct Size {
        double longest, perimeter, area;
    };
    double low = std::sqrt(2 * areaOf(mesh) / extra);
    double high = low;
    std::vector<Size> sizes;
    for (const Triangle& triangle : mesh.triangles) {
        const auto [a, b, c] = mesh.cornersOf(triangle);
        const glm::dvec3 sides(glm::distance(a, b), glm::distance(b, c), glm::distance(c, a));
        if (const double longest = std::max({sides.x, sides.y, sides.z}); longest > low) {
            sizes.push_back({longest, sides.x + sides.y + sides.z, glm::length(glm::cross(b - a, c - a)) / 2});
            high = std::max(high, longest);
        }
    }
    low = std::max(low, high / extra);
    while (high > 1.02 * low) {
        const double spacing = std::sqrt(low * high);
        double added = 0;
        for (const Size& size : sizes) {
            added += size.longest > spacing ? 1 + (2.6 * size.area / spacing + size.perimeter) / spacing : 0;
        }
        (added > extra ? low : high) = spacing;
    }
    return high;
}

class Splitter {
public:
    Splitter(const Body& body, double spacing, const Progress& progress)
        : mesh_(body.mesh), topology_(body.topology(progress.step(0, 0.3))),
          smoothing_(mesh_, topology_, progress.step(0.3, 1)), spacing_(spacing),
          firstAtJoint_(mesh_.positions.size(), noVertex) {
        fine_.mesh.origin = mesh_.origin;
    }

    void add(std::uint32_t triangle) {
        const Triangle joints = topology_.jointsOf(triangle);
        if (isCollapsed(joints)) {
            return;
        }
        source_ = triangle;
        const glm::vec3 facing = normalOf(mesh_, joints);
        Triangle corners{cornerAt(joints[0], facing), cornerAt(joints[1], facing), cornerAt(joints[2], facing)};
        const auto length = [&](int side) { return distance(corners[side], corners[(side + 1) % 3]); };
        const int longest = std::ranges::max({0, 1, 2}, {}, length);
        if (length(longest) <= spacing_) {
            addTriangle(corners);
            return;
        }
        std::rotate(corners.begin(), corners.begin() + longest, corners.end());
        Row upper = sideBetween(corners[0], corners[2]);
        upper.pop_back();
        std::ranges::copy(sideBetween(corners[2], corners[1]), std::back_inserter(upper));
        fillBetween(sideBetween(corners[0], corners[1]), upper);
    }

    FineMesh take() { return std::move(fine_); }

private:
    [[nodiscard]] glm::dvec3 pointOf(std::uint32_t vertex) const { return fine_.mesh.positions[vertex]; }

    [[nodiscard]] double distance(std::uint32_t a, std::uint32_t b) const {
        return glm::distance(pointOf(a), pointOf(b));
    }

    std::uint32_t addVertex(const glm::vec3& position, const glm::vec3& normal) {
        fine_.mesh.positions.push_back(position);
        fine_.mesh.normals.push_back(normal);
        fine_.sourceOfVertex.push_back(source_);
        nextAtJoint_.push_back(noVertex);
        return static_cast<std::uint32_t>(nextAtJoint_.size() - 1);
    }

    void addTriangle(const Triangle& triangle) {
        if (!isCollapsed(triangle)) {
            fine_.mesh.triangles.push_back(triangle);
            fine_.sourceOfTriangle.push_back(source_);
        }
    }

    std::uint32_t cornerAt(std::uint32_t joint, const glm::vec3& facing) {
        const glm::vec3 normal = unitOrZero(unpack(smoothing_.normalAt(joint, facing)));
        for (std::uint32_t vertex = firstAtJoint_[joint]; vertex != noVertex; vertex = nextAtJoint_[vertex]) {
            if (fine_.mesh.normals[vertex] == normal) {
                return vertex;
            }
        }
        const std::uint32_t vertex = addVertex(mesh_.positions[joint], normal);
        nextAtJoint_[vertex] = std::exchange(firstAtJoint_[joint], vertex);
        return vertex;
    }

    /// With its ends.
    Row rowBetween(std::uint32_t from, std::uint32_t to) {
        const double steps = std::ceil(distance(from, to) / spacing_);
        const glm::dvec3 first = fine_.mesh.normals[from];
        const glm::dvec3 last = fine_.mesh.normals[to];
        Row row{from};
        for (int i = 1; i < steps; ++i) {
            // Written so that the far side of a crease, going the other way, gets the very same positions.
            row.push_back(addVertex((pointOf(from) * (steps - i) + pointOf(to) * static_cast<double>(i)) / steps,
                                    unitOrZero(glm::mix(first, last, i / steps))));
        }
        row.push_back(to);
        return row;
    }

    Row sideBetween(std::uint32_t from, std::uint32_t to) {
        const auto [low, high] = std::minmax(from, to);
        const auto [side, isNew] = sides_.try_emplace(std::uint64_t{low} << 32 | high);
        if (isNew) {
            side->second = rowBetween(low, high);
        }
        return from == low ? side->second : Row(side->second.rbegin(), side->second.rend());
    }

    void zip(const Row& left, const Row& right) {
        for (std::size_t i = 0, k = 0; i + 1 < left.size() || k + 1 < right.size();) {
            if (k + 1 == right.size() || (i + 1 < left.size() && (i + 1) * right.size() < (k + 1) * left.size())) {
                addTriangle({left[i], right[k], left[i + 1]});
                ++i;
            } else {
                addTriangle({left[i], right[k], right[k + 1]});
                ++k;
            }
        }
    }

    /// Rungs from the longest side to the other two make a sliver cost in proportion to its length.
    void fillBetween(const Row& lower, const Row& upper) {
        const glm::dvec3 along = glm::normalize(pointOf(lower.back()) - pointOf(lower.front()));
        Row before{lower.front()};
        for (std::size_t i = 1, k = 1;;) {
            Row rung = rowBetween(lower[i], upper[k]);
            zip(before, rung);
            before = std::move(rung);
            const bool lowerGoesOn = i + 2 < lower.size();
            const bool upperGoesOn = k + 2 < upper.size();
            if (!lowerGoesOn && !upperGoesOn) {
                break;
            }
            const double lead = glm::dot(pointOf(lower[i + 1]) - pointOf(upper[k + 1]), along);
            i += lowerGoesOn && (!upperGoesOn || lead < spacing_ / 2) ? 1 : 0;
            k += upperGoesOn && (!lowerGoesOn || lead > -spacing_ / 2) ? 1 : 0;
        }
        zip(before, {lower.back()});
    }

    const Mesh& mesh_;
    const Topology& topology_;
    Smoothing smoothing_;
    double spacing_;
    FineMesh fine_;
    std::uint32_t source_ = 0;
    /// Lists of the new vertices at each joint, one for each normal.
    Row firstAtJoint_;
    Row nextAtJoint_;
    std::unordered_map<std::uint64_t, Row> sides_;
};

} // namespace

FineMesh fineMeshOf(const Body& body, std::size_t wanted, const Progress& progress) {
    const Mesh& mesh = body.mesh;
    const auto count = static_cast<double>(mesh.triangles.size());
    const double extra = std::max({static_cast<double>(wanted) - count, static_cast<double>(wanted) / 2, 1.0});
    Splitter splitter(body, spacingFor(mesh, extra), progress.step(0, 0.5));
    for (std::uint32_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
        if (triangle % 16384 == 0) {
            progress.report(0.5 + 0.5 * triangle / count);
        }
        splitter.add(triangle);
    }
    return splitter.take();
}

} // namespace partscope
