#pragma once

#include "geometry/query/bvh.h"
#include <memory>

namespace partscope {

/// Finds a mesh's vertices or a cloud's points by where they are, in the part's frame. The mesh must outlive this.
class NearPoints {
public:
    explicit NearPoints(const Mesh& mesh, const Progress& progress = {});
    /// Of a copy of the points.
    explicit NearPoints(std::span<const glm::dvec3> points, const Progress& progress = {});

    [[nodiscard]] std::size_t size() const { return mesh_->positions.size(); }
    [[nodiscard]] glm::dvec3 pointOf(std::uint32_t number) const {
        return mesh_->origin + glm::dvec3(mesh_->positions[number]);
    }

    /// The nearest first; fewer if there are no more. `count` must not be zero.
    [[nodiscard]] std::vector<std::uint32_t> nearest(const glm::dvec3& place, std::size_t count) const;
    [[nodiscard]] std::vector<std::uint32_t> within(const glm::dvec3& place, double radius) const;

    /// The accepted points that hang together with `seed`, group by group of neighbours, across gaps up to `step`.
    [[nodiscard]] std::vector<std::uint32_t> flood(std::uint32_t seed, double step,
                                                   const std::function<bool(const glm::dvec3&)>& accepts,
                                                   const Progress& progress = {}) const;

private:
    std::shared_ptr<const Mesh> own_;
    const Mesh* mesh_;
    Bvh index_;
};

} // namespace partscope
