#pragma once

#include "geometry/placed_body.h"

namespace partscope {

/// The actual: the points and vertices of some parts as one list, part after part in the order of their
/// `Mesh::positions`. It is cheap to copy. The bodies must outlive it.
class Scan {
public:
    explicit Scan(std::span<const PlacedBody> parts);

    [[nodiscard]] std::span<const PlacedBody> parts() const { return parts_; }
    [[nodiscard]] std::size_t size() const { return starts_.back(); }
    /// Where a part's points begin in the list.
    [[nodiscard]] std::size_t firstOf(std::size_t part) const { return starts_[part]; }
    /// In the world.
    [[nodiscard]] glm::dvec3 pointAt(std::size_t index) const;
    /// Whether an earlier vertex of the same mesh is at the same place. Such a one counts in no figure.
    [[nodiscard]] bool isRepeat(std::size_t index) const { return (*repeats_)[index]; }
    /// Whether all parts are made of triangles.
    [[nodiscard]] bool isSurface() const;

    /// The scan after an alignment.
    [[nodiscard]] Scan moved(const glm::dmat4& transform) const;
    /// Up to `count` points without repeats, shuffled the same way each time: any first part is an even sample.
    [[nodiscard]] std::vector<glm::dvec3> sample(std::size_t count) const;

private:
    std::vector<PlacedBody> parts_;
    std::vector<std::size_t> starts_{0};
    std::shared_ptr<const std::vector<bool>> repeats_;
};

} // namespace partscope
