#include "io/export/placed_part.h"

#include "geometry/weld.h"

#include <QBuffer>
#include <QImage>

#include <algorithm>
#include <numeric>

namespace partscope {
namespace {

/// About the size of a part without its strays, such as a scanner's missed points at zero.
double trimmedSizeOf(const PlacedPart& placed, std::size_t vertices) {
    constexpr std::size_t samples = 512;
    glm::dvec3 spread(0);
    for (int axis = 0; axis < 3; ++axis) {
        std::vector<double> sorted;
        for (std::size_t vertex = 0; vertex < vertices; vertex += 1 + vertices / samples) {
            sorted.push_back(placed.point(vertex)[axis]);
        }
        std::ranges::sort(sorted);
        spread[axis] = sorted[sorted.size() - 1 - sorted.size() / 4] - sorted[sorted.size() / 4];
    }
    return 4 * glm::length(spread);
}

} // namespace

PlacedPart::PlacedPart(const ExportedPart& part)
    : mesh_(*part.mesh), linear_(part.transform), forNormals_(glm::transpose(glm::inverse(linear_))),
      origin_(part.transform * glm::dvec4(mesh_.origin, 1)), mirrored_(glm::determinant(linear_) < 0) {}

glm::vec3 PlacedPart::normal(std::size_t vertex) const {
    const glm::dvec3 turned = mesh_.normals.empty() ? glm::dvec3(0) : forNormals_ * glm::dvec3(mesh_.normals[vertex]);
    return glm::length(turned) > 0 ? glm::vec3(glm::normalize(turned)) : glm::vec3(0);
}

double floatLoss(std::span<const ExportedPart> parts, const Progress& progress) {
    Box whole;
    std::vector<std::pair<double, double>> lossesAndSizes;
    for (const ExportedPart& part : parts) {
        progress.throwIfCancelled();
        const PlacedPart placed(part);
        Box bounds;
        double loss = 0;
        for (std::size_t vertex = 0; vertex < part.mesh->positions.size(); ++vertex) {
            const glm::dvec3 point = placed.point(vertex);
            bounds.add(point);
            for (int axis = 0; axis < 3; ++axis) {
                loss = std::max(loss, std::abs(static_cast<float>(point[axis]) - point[axis]));
            }
        }
        whole.add(bounds);
        if (loss > 0) {
            lossesAndSizes.emplace_back(
                loss, std::min(bounds.diagonal(), trimmedSizeOf(placed, part.mesh->positions.size())));
        }
    }
    // The screws of an ordinary assembly need no more digits than a part of 100 mm.
    const double leastSize = std::min(whole.diagonal(), 100.0);
    double worst = 0;
    for (const auto& [loss, size] : lossesAndSizes) {
        worst = std::max(worst, loss / std::max(size, leastSize));
    }
    return worst;
}

SharedVertices::SharedVertices(const Mesh& mesh, bool keepApart) {
    if (keepApart) {
        kept.resize(mesh.positions.size());
        std::iota(kept.begin(), kept.end(), 0U);
        numbers = kept;
        return;
    }
    numbers = firstAtSamePosition(mesh.positions);
    for (std::uint32_t vertex = 0; vertex < numbers.size(); ++vertex) {
        if (numbers[vertex] == vertex) {
            numbers[vertex] = static_cast<std::uint32_t>(kept.size());
            kept.push_back(vertex);
        } else {
            numbers[vertex] = numbers[numbers[vertex]];
        }
    }
}

Pacer::Pacer(Progress progress, std::span<const ExportedPart> parts) : progress_(std::move(progress)) {
    for (const ExportedPart& part : parts) {
        total_ += part.mesh->positions.size() + part.mesh->triangles.size();
    }
}

const Material* materialOf(const Mesh& mesh, std::size_t triangle) {
    if (mesh.materials.empty()) {
        return nullptr;
    }
    return &mesh.materials[mesh.materialOfTriangle.empty() ? 0 : mesh.materialOfTriangle[triangle]];
}

bool hasMaterialColours(const Mesh& mesh) {
    return std::ranges::any_of(mesh.materials, [](const Material& material) { return material.colour.has_value(); });
}

bool hasColours(const Mesh& mesh) {
    return !mesh.colours.empty() || hasMaterialColours(mesh);
}

bool hasTextures(const Mesh& mesh) {
    return !mesh.uvs.empty() &&
           std::ranges::any_of(mesh.materials, [](const Material& material) { return material.texture != nullptr; });
}

Colour product(const Colour& one, const Colour& other) {
    const auto times = [](int a, int b) { return static_cast<std::uint8_t>((a * b + 127) / 255); };
    return {times(one.red, other.red), times(one.green, other.green), times(one.blue, other.blue),
            times(one.alpha, other.alpha)};
}

QByteArray pngOf(const Texture& texture) {
    const QImage image(reinterpret_cast<const uchar*>(texture.pixels.data()), texture.width, texture.height,
                       QImage::Format_RGBA8888);
    QBuffer buffer;
    if (!image.save(&buffer, "png")) {
        throw std::bad_alloc();
    }
    return buffer.data();
}

} // namespace partscope
