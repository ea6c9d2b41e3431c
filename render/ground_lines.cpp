#include "render/ground_lines.h"

namespace partscope {
namespace {

constexpr double faintest = 0.13;

class LineWriter {
public:
    LineWriter(const Ground& ground, const Camera& camera, const Colour& gridColour)
        : gridColour_(gridColour), ground_(ground), eye_(camera.eye),
          toView_(glm::transpose(glm::mat3_cast(camera.orientation))), bounds_(ground.bounds()) {}

    /// All the lines that run along one axis.
    void addFamily(int along, int across) {
        const double first = std::ceil(bounds_.min[across] / ground_.spacing);
        const double count = std::floor(bounds_.max[across] / ground_.spacing) - first + 1;
        for (int i = 0; i < count && i < 1000; ++i) {
            const double number = first + i;
            // Each tenth line darkens as the finer ones appear, so nothing jumps when the spacing changes.
            double opacity = faintest * ground_.finestStrength;
            if (number == 0) {
                opacity = 0.7;
            } else if (std::fmod(number, 10) == 0) {
                opacity = std::fmod(number, 100) == 0 ? 2 * faintest : faintest + opacity;
            }
            addLine(along, across, number * ground_.spacing, number == 0 ? axisColours[along] : gridColour_, opacity);
        }
    }

    std::vector<DrawnVertex> vertices;

private:
    /// In pieces, each with its own share of the fade.
    void addLine(int along, int across, double offset, Colour colour, double opacity) {
        constexpr int pieces = 10;
        const auto vertexAt = [&](int step) {
            glm::dvec3 point(0);
            point[across] = offset;
            point[along] = glm::mix(bounds_.min[along], bounds_.max[along], static_cast<double>(step) / pieces);
            const auto fade = [&](const Disc& disc) {
                return 1 - glm::smoothstep(0.55, 1.0, glm::distance(point, disc.centre) / disc.radius);
            };
            colour.alpha = static_cast<std::uint8_t>(255 * opacity * ground_.strength * fade(ground_.underModel) *
                                                     fade(ground_.inView));
            return DrawnVertex{toView_ * (point - eye_), PackedNormal(0), colour};
        };
        DrawnVertex from = vertexAt(0);
        for (int step = 1; step <= pieces; ++step) {
            const DrawnVertex to = vertexAt(step);
            if (std::max(from.colour.alpha, to.colour.alpha) > 2) {
                vertices.insert(vertices.end(), {from, to});
            }
            from = to;
        }
    }

    Colour gridColour_;
    const Ground& ground_;
    glm::dvec3 eye_;
    glm::dmat3 toView_;
    Box bounds_;
};

} // namespace

std::vector<DrawnVertex> groundLines(const Ground& ground, const Camera& camera, bool onDark) {
    if (ground.bounds().empty()) {
        return {};
    }
    const int u = (static_cast<int>(ground.upAxis) + 1) % 3;
    const int v = (u + 1) % 3;
    LineWriter writer(ground, camera, onDark ? Colour{170, 182, 200} : Colour{70, 82, 100});
    writer.addFamily(u, v);
    writer.addFamily(v, u);
    return std::move(writer.vertices);
}

} // namespace partscope
