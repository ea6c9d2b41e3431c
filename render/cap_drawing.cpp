#include "render/cap_drawing.h"

namespace partscope {

CapVertices capVerticesOf(const Picture& picture, int section, QSize size) {
    const Camera& camera = picture.camera;
    const glm::dmat3 toView = glm::transpose(glm::mat3_cast(camera.orientation));
    const double pixel = 2 * camera.halfHeightAt(1) / size.height();
    const std::vector<PartCap>& caps = *picture.caps;
    CapVertices vertices;
    for (std::size_t rank = 0; rank < caps.size(); ++rank) {
        if (caps[rank].section != section) {
            continue;
        }
        // Where parts overlap, as a screw does its tapped hole, the smaller one's cap is a little nearer.
        const double nearer = pixel * static_cast<double>(rank) / static_cast<double>(caps.size());
        const std::size_t instance = caps[rank].instance;
        const bool highlighted = !picture.highlighted.empty() && picture.highlighted[instance];
        const Colour own =
            highlighted ? Colour{255, 160, 30} : picture.scene->instances()[instance].body->detail.meanColour;
        // In a colour map, a part's own colour would be read as a value.
        const Colour colour = picture.colourMap ? Colour{232, 232, 232} : own;
        PackedNormal normal = pack(toView * picture.scene->document().sections[section].normal);
        // The spare byte says which way the hatching runs.
        normal.w = static_cast<std::int8_t>(instance % 2 == 0 ? 127 : -127);
        const auto vertexAt = [&](const glm::dvec3& point) {
            const glm::dvec3 seen = toView * (point - camera.eye);
            return DrawnVertex{seen + nearer * (camera.isPerspective() ? -seen : glm::dvec3(0, 0, 1)), normal, colour};
        };
        for (const Corners& corners : caps[rank].cap.triangles) {
            std::ranges::transform(corners, std::back_inserter(vertices.triangles), vertexAt);
        }
        for (const std::vector<glm::dvec3>& outline : caps[rank].cap.outlines) {
            for (std::size_t i = 1; i < outline.size(); ++i) {
                vertices.outlines.push_back(vertexAt(outline[i - 1]));
                vertices.outlines.push_back(vertexAt(outline[i]));
            }
        }
    }
    return vertices;
}

} // namespace partscope
