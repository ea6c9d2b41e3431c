#include "render/sample_sieve.h"

#include "geometry/extent.h"
#include <cstring>

namespace partscope {
namespace {

using Samples = float __attribute__((vector_size(16)));
using SampleFlags = std::int32_t __attribute__((vector_size(16)));

// Vulkan's standard locations.
constexpr Samples sampleX{0.375F, 0.875F, 0.125F, 0.625F};
constexpr Samples sampleY{0.125F, 0.375F, 0.625F, 0.875F};
/// In pixels: the rasteriser rounds to 1/256, and the shader's floats are not ours.
constexpr float sampleMargin = 1.0F / 128;
/// Keeps what is just off the picture above zero, where dropping a fraction rounds down.
constexpr float offScreen = 256;

Samples roundedDown(const Samples& places) {
    return __builtin_convertvector(__builtin_convertvector(places, SampleFlags), Samples);
}

bool any(const SampleFlags& flags) {
    return (flags[0] | flags[1] | flags[2] | flags[3]) != 0;
}

/// `skipped` is the sign of the area of the triangles that are not drawn, or zero.
bool mayCoverASample(const std::array<glm::vec2, 3>& corners, float skipped) {
    const auto& [a, b, c] = corners;
    const glm::vec2 low = glm::min(glm::min(a, b), c) - sampleMargin;
    const glm::vec2 high = glm::max(glm::max(a, b), c) + sampleMargin;
    const Samples x = roundedDown(high.x - sampleX) + sampleX;
    const Samples y = roundedDown(high.y - sampleY) + sampleY;
    const SampleFlags isInBox = (x >= low.x) & (y >= low.y);
    if (!any(isInBox)) {
        return false;
    }
    const glm::vec2 size = high - low;
    const float slack = sampleMargin * (size.x + size.y);
    const float area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    if (area * skipped > 2 * slack) {
        return false;
    }
    const auto side = [&](const glm::vec2& from, const glm::vec2& to) -> Samples {
        return (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
    };
    const Samples first = side(a, b);
    const Samples second = side(b, c);
    const Samples third = side(c, a);
    return size.x >= 1 || size.y >= 1 ||
           any(isInBox & (((first > -slack) & (second > -slack) & (third > -slack)) |
                          ((first < slack) & (second < slack) & (third < slack))));
}

} // namespace

std::optional<StoredCluster> SampleSieve::sifted(const Draw& draw, Arena& scratch) {
    const Cluster& cluster = *draw.cluster;
    if (draw.state.shape != DrawState::Shape::Surface || draw.state.readsUvs() || draw.instanceCount != 1) {
        return std::nullopt;
    }
    const auto& [x, y, z] = list_.instances[draw.firstInstance].toView;
    const glm::mat3x4 toView(x, y, z);
    const bool isPerspective = view_.perspective > 0;
    const float radius = cluster.bounds.radius * static_cast<float>(largestScale(glm::dmat3(toView)));
    const float depth = -glm::dot(glm::vec4(cluster.bounds.centre - draw.centre, 1), z) - radius;
    const float reach = radius / view_.pixelLength / (isPerspective ? depth : 1);
    if ((isPerspective && depth < 8 * radius) || reach * reach > static_cast<float>(draw.count) / 3) {
        return std::nullopt;
    }

    pixels_.resize(cluster.vertices.size());
    for (std::size_t i = 0; i < pixels_.size(); ++i) {
        const glm::vec3 seen = glm::vec4(cluster.vertices[i].position - draw.centre, 1) * toView;
        pixels_[i] =
            (glm::vec2(seen) * view_.scale / (isPerspective ? -seen.z : 1) + 1.0F) * view_.size / 2.0F + offScreen;
    }
    const float backs = draw.state.mirrored ? -1 : 1;
    const float skipped = draw.state.skip == DrawState::Skip::Backs ? backs : 0;
    numbers_.assign(pixels_.size(), -1);
    indices_.clear();
    vertices_.clear();
    for (std::size_t first = 0; first < draw.count; first += 3) {
        const std::span corners = std::span(cluster.indices).subspan(first, 3);
        if (!mayCoverASample({pixels_[corners[0]], pixels_[corners[1]], pixels_[corners[2]]}, skipped)) {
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
