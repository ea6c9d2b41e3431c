#include "compare/clean/denoise.h"

#include "compare/align/motion.h"
#include "features/fit/fit.h"
#include "geometry/parallel.h"
#include "geometry/sampling.h"
#include "geometry/vectors.h"

#include <numbers>

namespace partscope {
namespace {

/// Of 26°. Round a small hole, a wider window would average its form away.
constexpr float sameFacing = 0.9F;
constexpr std::size_t fewestForPlane = 6;
/// How many of its nearest points are asked whether they agree with a point that stands out.
constexpr std::size_t asked = 10;
/// Two points agree if their heights differ by less than this share.
constexpr double agreement = 0.35;

/// A plane of distances over the nominal's tangent plane at one point.
struct LocalPlane {
    /// The distance at that point, and its two slopes.
    glm::dvec3 terms{0};
    /// The standard deviation of the points about it, and of `terms.x` as a share of that.
    double scatter = 0;
    double leverage = 1;

    /// `at` has two coordinates and a distance.
    [[nodiscard]] double residualOf(const glm::dvec3& at) const {
        return at.z - terms.x - terms.y * at.x - terms.z * at.y;
    }
};

LocalPlane planeWithin(std::span<const glm::dvec3> window, const LocalPlane& rough, double limit) {
    glm::dmat3 products(0);
    glm::dvec3 right(0);
    for (const glm::dvec3& at : window) {
        if (std::abs(rough.residualOf(at)) <= limit) {
            const glm::dvec3 row(1, at.x, at.y);
            products += glm::outerProduct(row, row);
            right += row * at.z;
        }
    }
    // Points along one scan line tell nothing of the slope across it.
    const double ridge = 1e-6 * (products[1][1] + products[2][2]) + 1e-30;
    products[1][1] += ridge;
    products[2][2] += ridge;
    const glm::dmat3 inverse = glm::inverse(products);
    LocalPlane plane{inverse * right, 0, std::sqrt(inverse[0][0])};
    for (const glm::dvec3& at : window) {
        plane.scatter += std::abs(rough.residualOf(at)) <= limit ? std::pow(plane.residualOf(at), 2) : 0;
    }
    plane.scatter = std::sqrt(plane.scatter / std::max(products[0][0] - 3, 1.0));
    return plane;
}

/// Points far outside the scatter of the rest have no say.
LocalPlane planeThrough(std::span<const glm::dvec3> window, double noise) {
    LocalPlane plane = planeWithin(window, {}, INFINITY);
    if (std::ranges::all_of(window,
                            [&](const glm::dvec3& at) { return std::abs(plane.residualOf(at)) <= 4 * noise; })) {
        return plane;
    }
    std::vector<double> values(window.size());
    std::ranges::transform(window, values.begin(), [](const glm::dvec3& at) { return at.z; });
    plane.terms = {medianOf(values), 0, 0};
    for (int round = 0; round < 3; ++round) {
        std::ranges::transform(window, values.begin(), [&](const glm::dvec3& at) { return plane.residualOf(at); });
        plane = planeWithin(window, plane, 3.5 * std::max(robustSpread(values), noise));
    }
    return plane;
}

/// The points around one that face its way, the nearest first, in the coordinates of a `LocalPlane`.
class Window {
public:
    Window(const PlacedPoints& points, std::uint32_t seed, std::size_t count, std::span<const char> onFace)
        : points_(points), centre_(points.placeOf(seed)), normal_(points[seed].normal), frame_(frameAbout(normal_)) {
        // Where the scan is this much thinner than usual, the points are no neighbours.
        const double furthest = 4 * points.spacing() * std::sqrt(static_cast<double>(count) / std::numbers::pi);
        const auto gather = [&](std::size_t tried) {
            members.clear();
            for (const std::uint32_t index : points.near().nearest(centre_, tried)) {
                if (members.size() < count && faces(index) && (onFace.empty() || onFace[index] != 0) &&
                    glm::distance(points.placeOf(index), centre_) <= furthest) {
                    members.push_back(index);
                }
            }
        };
        gather(count);
        // Beside an edge, many of the nearest are another face's.
        if (members.size() >= fewestForPlane && 10 * members.size() < 9 * count) {
            gather(2 * count);
        }
        places.resize(members.size());
        std::ranges::transform(members, places.begin(), [&](std::uint32_t index) { return placeOf(index); });
    }

    [[nodiscard]] bool faces(std::uint32_t index) const {
        return glm::dot(points_[index].normal, normal_) > sameFacing;
    }
    [[nodiscard]] glm::dvec3 placeOf(std::uint32_t index) const {
        const glm::dvec3 apart = points_.placeOf(index) - centre_;
        return {glm::dot(apart, frame_[0]), glm::dot(apart, frame_[1]), points_[index].distance};
    }
    [[nodiscard]] double radius() const { return glm::length(glm::dvec2(places.back())); }

    std::vector<std::uint32_t> members;
    std::vector<glm::dvec3> places;

private:
    const PlacedPoints& points_;
    glm::dvec3 centre_;
    glm::vec3 normal_;
    glm::dmat3 frame_;
};

/// A point that stands out, with the neighbours that stand out as far.
struct Outlier {
    SurfacePoint point;
    std::size_t agreeing = 0;
};

struct Denoiser {
    const PlacedPoints& points;
    const SharpEdges& edges;
    double strip;
    double noise;
    const Cleaning& cleaning;
    std::span<const char> onFace;
    std::vector<SurfacePoint> averaged{};
    std::vector<Outlier> outliers{};

    [[nodiscard]] SurfacePoint pointAt(std::uint32_t index, double distance, double error) const {
        const PlacedPoints::Point& own = points[index];
        return {.point = points.placeOf(index) + (distance - own.distance) * glm::dvec3(own.normal),
                .normal = own.normal,
                .distance = static_cast<float>(distance),
                .error = static_cast<float>(error),
                .number = own.number,
                .kind = onFace[index] != 0 ? SurfacePoint::Kind::OnFace : SurfacePoint::Kind::AtEdge};
    }

    /// `base` is the distance that the surface around it has.
    void addOutlier(std::uint32_t index, double base) {
        const double own = points[index].distance;
        std::vector<double> distances{own};
        for (const std::uint32_t other : points.near().nearest(points.placeOf(index), asked + 1)) {
            const double apart = glm::distance(points.placeOf(other), points.placeOf(index));
            if (apart > 0 && apart < 3 * points.spacing() &&
                std::abs(points[other].distance - own) < agreement * std::abs(own - base)) {
                distances.push_back(points[other].distance);
            }
        }
        // The top of a slope is as high as it is, but noise must not add to a flat top.
        const double height = std::clamp(medianOf(distances), own - 3 * noise, own + 3 * noise);
        outliers.push_back({pointAt(index, height, 1.25 * noise / std::sqrt(distances.size())), distances.size() - 1});
    }

    /// Rounding takes a little off an outside edge, and blurs an inside one. Anything more is the part's.
    void addAtEdge(std::uint32_t index) {
        const SharpEdges::Piece& edge = *edges.stripAt(points.footOf(index), points[index].normal);
        const auto [least, most] = std::minmax({edge.sides[0].offset, edge.sides[1].offset, 0.0});
        constexpr double deepestOfARadius = 1 - 1 / std::numbers::sqrt2;
        const double low = least - (edge.convex ? deepestOfARadius : 1) * strip;
        const double high = std::numbers::sqrt2 * most + (edge.convex ? 0 : strip);
        const double distance = points[index].distance;
        if (std::abs(distance - std::clamp(distance, low, high)) > cleaning.strayLimit * noise) {
            addOutlier(index, distance > 0 ? most : least);
        }
    }

    /// A step or a tight curve takes a smaller window. None if the points are no surface.
    [[nodiscard]] std::optional<LocalPlane> planeOf(Window& window) const {
        if (window.places.size() < fewestForPlane) {
            return std::nullopt;
        }
        LocalPlane plane = planeThrough(window.places, noise);
        while (plane.scatter > 1.6 * noise && window.places.size() >= 3 * fewestForPlane) {
            const std::size_t fewer = window.places.size() / 3;
            const LocalPlane closer = planeThrough(std::span(window.places).first(fewer), noise);
            if (closer.scatter > 0.6 * plane.scatter) {
                break;
            }
            plane = closer;
            window.places.resize(fewer);
        }
        const bool isFuzz = plane.scatter > std::max(5 * noise, 0.1 * window.radius());
        return isFuzz || !std::isfinite(plane.leverage) ? std::nullopt : std::optional(plane);
    }

    [[nodiscard]] SurfacePoint averageOf(const Window& window, const LocalPlane& plane, std::uint32_t seed) const {
        const auto count = static_cast<double>(window.places.size());
        // What a few points say of the scatter is no reason to doubt the scan's noise.
        if (plane.scatter > 1.3 * noise) {
            // A plane across a step overshoots on both sides of it.
            const auto [low, high] = std::ranges::minmax(std::span(window.places).first(fewestForPlane), {},
                                                         [](const glm::dvec3& at) { return at.z; });
            return pointAt(seed, std::clamp(plane.terms.x, low.z, high.z), plane.leverage * plane.scatter);
        }
        // At the rim of its points a plane is less sure, so it is read in their middle unless it clearly slopes.
        const glm::dvec3 middle = meanOf(window.places);
        const double rise = plane.residualOf({middle.x, middle.y, plane.terms.x});
        const double riseByChance = noise * std::sqrt(std::max(0.0, plane.leverage * plane.leverage - 1 / count));
        if (plane.leverage * plane.leverage * count < 1.3 || std::abs(rise) > 4.5 * riseByChance) {
            return pointAt(seed, plane.terms.x, plane.leverage * noise);
        }
        const auto central = std::ranges::min_element(
            window.places, {}, [&](const glm::dvec3& at) { return glm::length(glm::dvec2(at - middle)); });
        return pointAt(window.members[central - window.places.begin()], central->z - plane.residualOf(*central),
                       noise / std::sqrt(count));
    }

    void addPatch(std::uint32_t begin, std::uint32_t end) {
        std::vector<std::uint32_t> waiting;
        glm::dvec3 middle(0);
        for (std::uint32_t index = begin; index < end; ++index) {
            onFace[index] != 0 ? waiting.push_back(index) : addAtEdge(index);
            middle += points.placeOf(index) / static_cast<double>(end - begin);
        }
        while (!waiting.empty()) {
            const std::uint32_t seed = std::ranges::min(
                waiting, {}, [&](std::uint32_t index) { return glm::distance(points.placeOf(index), middle); });
            Window window(points, seed, cleaning.neighbours, onFace);
            const std::optional<LocalPlane> plane = planeOf(window);
            const double scatter = std::max(noise, plane ? plane->scatter : 0);
            const auto isExplained = [&](std::uint32_t index) {
                const glm::dvec3 at = window.placeOf(index);
                return plane && window.faces(index) && glm::length(glm::dvec2(at)) <= 0.75 * window.radius() &&
                       std::abs(plane->residualOf(at)) <= cleaning.strayLimit * scatter;
            };
            if (isExplained(seed)) {
                averaged.push_back(averageOf(window, *plane, seed));
                averaged.back().weight = static_cast<float>(std::erase_if(waiting, isExplained));
                continue;
            }
            std::erase(waiting, seed);
            if (plane || std::abs(points[seed].distance) > cleaning.strayLimit * noise) {
                addOutlier(seed, plane ? plane->terms.x : 0);
            }
        }
    }
};

/// How many neighbours must agree, so that strays do so by chance in hardly one scan of a thousand.
std::size_t agreeingNeeded(std::span<const Outlier> outliers, std::size_t points) {
    const auto lone = static_cast<double>(std::ranges::count(outliers, 0U, &Outlier::agreeing));
    const double chance = agreement * lone / static_cast<double>(points);
    std::size_t needed = 2;
    for (double clusters = lone * asked * (asked - 1) / 2 * chance * chance; clusters > 1e-3 && needed < asked / 2;) {
        clusters *= chance * static_cast<double>(asked - needed) / static_cast<double>(needed + 1);
        ++needed;
    }
    return needed;
}

} // namespace

double noiseOf(const PlacedPoints& points) {
    std::vector<double> scatters;
    for (const std::uint32_t index : points.sample(1000)) {
        if (const Window window(points, index, 30, {}); window.places.size() >= 2 * fewestForPlane) {
            scatters.push_back(planeWithin(window.places, {}, INFINITY).scatter);
        }
    }
    return medianOf(std::move(scatters));
}

Denoised denoised(const PlacedPoints& points, const SharpEdges& edges, double strip, double noise,
                  const Cleaning& cleaning, const Progress& progress) {
    Denoised result{.onFace = std::vector<char>(points.size())};
    forEachBlock(points.size(), 1 << 14, progress.step(0, 0.2), [&](std::size_t begin, std::size_t end) {
        for (auto i = static_cast<std::uint32_t>(begin); i < end; ++i) {
            result.onFace[i] = edges.stripAt(points.footOf(i), points[i].normal) ? 0 : 1;
        }
    });
    constexpr std::size_t block = 512;
    const Runs& patches = points.patches();
    std::vector<std::vector<SurfacePoint>> averaged(patches.runs / block + 1);
    std::vector<std::vector<Outlier>> outlying(averaged.size());
    forEachBlock(patches.runs, block, progress.step(0.2, 1), [&](std::size_t begin, std::size_t end) {
        Denoiser denoiser{points, edges, strip, noise, cleaning, result.onFace};
        for (std::size_t patch = begin; patch < end; ++patch) {
            denoiser.addPatch(static_cast<std::uint32_t>(patches.start(patch)),
                              static_cast<std::uint32_t>(patches.start(patch + 1)));
        }
        averaged[begin / block] = std::move(denoiser.averaged);
        outlying[begin / block] = std::move(denoiser.outliers);
    });
    result.points = concatenated(averaged);
    const std::vector<Outlier> outliers = concatenated(outlying);
    const std::size_t needed = agreeingNeeded(outliers, points.size());
    for (const Outlier& outlier : outliers) {
        if (outlier.agreeing >= needed) {
            result.points.push_back(outlier.point);
        } else {
            ++result.strays;
        }
    }
    return result;
}

} // namespace partscope
