#include "render/sample_sieve.h"

#include <cstring>

namespace partscope {
namespace {

using Samples = float __attribute__((vector_size(16)));

// Vulkan's standard locations.
constexpr Samples sampleX{0.375F, 0.875F, 0.125F, 0.625F};
constexpr Samples sampleY{0.125F, 0.375F, 0.625F, 0.875F};
/// In pixels: the rasteriser rounds to 1/256, and the shader's floats are not ours.
constexpr float sampleMargin = 1.0F / 128;
/// Keeps what is just off the picture above zero, where dropping a fraction rounds down.
constexpr float offScreen = 256;

} // namespace

std::optional<StoredCluster> SampleSieve::sifted(const Draw& draw, Arena& scratch) {
    const Cluster& cluster = *draw.cluster;
    if (draw.state.shape != DrawState::Shape::Surface || draw.state.readsUvs() || draw.instanceCount != 1) {
        return std::nullopt;
    }
    const auto& [x, y, z] = list_.instances[draw.firstInstance].toView;
    const glm::mat3x4 toView(x, y, z);
    const bool isPerspective = view_.perspective > 0;
    const float radius =
        cluster.bounds.radius *
        glm::length(glm::vec3(glm::length(glm::vec3(x)), glm::length(glm::vec3(y)), glm::length(glm::vec3(z))));
    const float depth = -glm::dot(glm::vec4(cluster.bounds.centre - draw.centre, 1), z) - radius;
    const float reach = radius / view_.pixelLength / (isPerspective ? depth : 1);
    if ((isPerspective && depth < 8 * radius) || reach * reach > static_cast<float>(draw.count) / 2) {
        return std::nullopt;
    }

    places_.resize(cluster.vertices.size());
    for (std::size_t i = 0; i < places_.size(); ++i) {
        const glm::vec3 seen = glm::vec4(cluster.vertices[i].position - draw.centre, 1) * toView;
        const glm::vec2 pixel =
            (glm::vec2(seen) * view_.scale / (isPerspective ? -seen.z : 1) + 1.0F) * view_.size / 2.0F + offScreen;
        const auto upTo = [](const Samples& places) { return __builtin_convertvector(places, Between::Numbers); };
        places_[i] = {upTo(pixel.x - sampleMargin - sampleX), upTo(pixel.x + sampleMargin - sampleX),
                      upTo(pixel.y - sampleMargin - sampleY), upTo(pixel.y + sampleMargin - sampleY)};
    }
    numbers_.assign(places_.size(), -1);
    indices_.clear();
    vertices_.clear();
    for (std::size_t first = 0; first < draw.count; first += 3) {
        const std::span corners = std::span(cluster.indices).subspan(first, 3);
        const Between& a = places_[corners[0]];
        const Between& b = places_[corners[1]];
        const Between& c = places_[corners[2]];
        const Between::Numbers isBetween = ((a.left == a.right) & (a.left == b.left) & (a.left == b.right) &
                                            (a.left == c.left) & (a.left == c.right)) |
                                           ((a.above == a.below) & (a.above == b.above) & (a.above == b.below) &
                                            (a.above == c.above) & (a.above == c.below));
        if ((isBetween[0] & isBetween[1] & isBetween[2] & isBetween[3]) != 0) {
            continue;
        }
        for (const std::uint16_t corner : corners) {
            if (numbers_[corner] < 0) {
                numbers_[corner] = static_cast<std::int32_t>(vertices_.size());
                vertices_.push_back(cluster.vertices[corner]);
                vertices_.back().position -= draw.centre;
            }
            indices_.push_back(static_cast<std::uint16_t>(numbers_[corner]));
        }
    }
    if (indices_.empty()) {
        return StoredCluster();
    }
    const std::size_t vertexBytes = std::span(vertices_).size_bytes();
    const BufferRange range = scratch.allocate(vertexBytes + std::span(indices_).size_bytes());
    std::memcpy(range.bytes, vertices_.data(), vertexBytes);
    std::memcpy(range.bytes + vertexBytes, indices_.data(), std::span(indices_).size_bytes());
    return StoredCluster{.buffer = range.buffer,
                         .vertices = range.offset,
                         .indices = range.offset + vertexBytes,
                         .count = indices_.size()};
}

} // namespace partscope
