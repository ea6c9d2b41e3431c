#include "render/ground_lines.h"

namespace partscope {
namespace {

/// Of line `number` from the axis. Each tenth darkens as the finer ones appear, so nothing jumps when the spacing
/// changes.
double lineOpacity(double number, const Ground& ground) {
    constexpr double faintest = 0.13;
    const double finest = faintest * ground.finestStrength;
    if (number == 0) {
        return 0.7;
    }
    if (std::fmod(number, 10) != 0) {
        return finest;
    }
    return std::fmod(number, 100) == 0 ? 2 * faintest : faintest + finest;
}

double fadeAt(const glm::dvec3& point, const Disc& disc) {
    return 1 - glm::smoothstep(0.55, 1.0, glm::distance(point, disc.centre) / disc.radius);
}

/// All the lines that run along one axis, in pieces that each have their own share of the fade.
void addGridLines(std::vector<DrawnVertex>& vertices, const Ground& ground, const Camera& camera, int along, int across,
                  const Colour& gridColour) {
    constexpr int pieces = 10;
    const glm::dmat3 toView = glm::transpose(glm::mat3_cast(camera.orientation));
    const Box bounds = ground.bounds();
    const double first = std::ceil(bounds.min[across] / ground.spacing);
    const double count = std::floor(bounds.max[across] / ground.spacing) - first + 1;
    for (int i = 0; i < count && i < 1000; ++i) {
        const double number = first + i;
        const double alpha = 255 * lineOpacity(number, ground) * ground.strength;
        Colour colour = number == 0 ? axisColours[along] : gridColour;
        DrawnVertex from{};
        for (int step = 0; step <= pieces; ++step) {
            glm::dvec3 point(0);
            point[across] = number * ground.spacing;
            point[along] = glm::mix(bounds.min[along], bounds.max[along], static_cast<double>(step) / pieces);
            colour.alpha =
                static_cast<std::uint8_t>(alpha * fadeAt(point, ground.underModel) * fadeAt(point, ground.inView));
            const DrawnVertex to{toView * (point - camera.eye), PackedNormal(0), colour};
            if (step > 0 && std::max(from.colour.alpha, to.colour.alpha) > 2) {
                vertices.insert(vertices.end(), {from, to});
            }
            from = to;
        }
    }
}

} // namespace

std::vector<DrawnVertex> groundLines(const Ground& ground, const Camera& camera, bool onDark) {
    if (ground.bounds().empty()) {
        return {};
    }
    const int u = (static_cast<int>(ground.upAxis) + 1) % 3;
    const int v = (u + 1) % 3;
    const Colour colour = onDark ? Colour{170, 182, 200} : Colour{70, 82, 100};
    std::vector<DrawnVertex> vertices;
    addGridLines(vertices, ground, camera, u, v, colour);
    addGridLines(vertices, ground, camera, v, u, colour);
    return vertices;
}

} // namespace partscope
