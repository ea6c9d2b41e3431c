#include "analysis/thickness/wall_survey.h"

#include "analysis/thickness/webs.h"
#include "geometry/parallel.h"
#include "geometry/query/closest.h"
#include "geometry/vectors.h"
#include "geometry/weld.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <unordered_map>

namespace partscope {
namespace {

/// Neighbours that differ by less than this share are on one even wall.
constexpr float evenness = 2e-4F;
/// So many of the thinnest places are followed to their least, and more while all of them run out to nothing.
constexpr std::size_t mostFollowed = 256;
/// On a dense mesh, samples lie no further apart than this share of the wall under them, nor than eight times their
/// least spacing.
constexpr double cellsAcrossAWall = 5;
constexpr int mostDoublings = 3;

} // namespace

WallSurvey::WallSurvey(const PlacedBody& part, std::size_t fineness, const Progress& progress)
    : gauged_(part, progress.step(0, 0.05)), gauge_(gauged_.body(), progress.step(0.05, 0.1)),
      fine_(fineMeshOf(gauged_.body(), fineness, progress.step(0.1, 0.2))),
      spacing_(std::sqrt(2 * gauged_.body().area / static_cast<double>(fineness))) {
    const std::vector<glm::vec3>& positions = fine_.mesh.positions;
    chooseTriangles();
    sampled_.resize(positions.size());
    std::iota(sampled_.begin(), sampled_.end(), 0U);
    if (isDense(gauged_.body().mesh)) {
        shareSamples(progress.silent());
    }
    vertices_ = Bvh(
        positions.size(),
        [&](std::uint32_t vertex) {
            return sampled_[vertex] == vertex ? Box{positions[vertex], positions[vertex]} : Box();
        },
        progress.silent(), 8);
    measure(progress.step(0.2, 0.8));
    findWalls(progress.step(0.8, 1));
    const std::vector<std::uint32_t> joints = firstAtSamePosition(positions);
    fillEdges(joints);
    blendEdges(joints);
}

template <typename Visit>
void WallSurvey::forEachLink(const Visit& visit) const {
    for (const Triangle& triangle : fine_.mesh.triangles) {
        for (std::size_t i = 0; i < 3; ++i) {
            if (const std::uint32_t one = sampled_[triangle[i]], other = sampled_[triangle[(i + 1) % 3]];
                one != other) {
                visit(one, other);
                visit(other, one);
            }
        }
    }
}

glm::dvec3 WallSurvey::placeOf(std::uint32_t vertex) const {
    const Body& body = gauged_.body();
    const Corners corners = body.mesh.cornersOf(body.mesh.triangles[fine_.sourceOfVertex[vertex]]);
    return justInside(corners, closestOnTriangle(corners, fine_.mesh.positions[vertex]), roundingOf(body));
}

glm::dvec3 WallSurvey::inPart(const glm::dvec3& position) const {
    return gauged_.toPart * (gauged_.body().mesh.origin + position);
}

/// A vertex goes by the widest triangle at it, whose normal is surest.
void WallSurvey::chooseTriangles() {
    const Mesh& mesh = gauged_.body().mesh;
    std::vector<float> widths(fine_.mesh.positions.size());
    for (std::size_t piece = 0; piece < fine_.mesh.triangles.size(); ++piece) {
        const Corners corners = mesh.cornersOf(mesh.triangles[fine_.sourceOfTriangle[piece]]);
        const auto width = static_cast<float>(areaOf(corners) / longestSideOf(corners));
        for (const std::uint32_t vertex : fine_.mesh.triangles[piece]) {
            if (width > widths[vertex]) {
                widths[vertex] = width;
                fine_.sourceOfVertex[vertex] = fine_.sourceOfTriangle[piece];
            }
        }
    }
}

/// Vertices in one cell that face alike share a sample. The cells are larger over a thick wall, where balls cost most
/// and change least.
void WallSurvey::shareSamples(const Progress& progress) {
    std::unordered_map<std::uint64_t, std::uint32_t> firsts;
    const auto firstWith = [&](std::uint32_t vertex, int doublings) {
        const glm::i64vec3 cell(glm::floor(glm::dvec3(fine_.mesh.positions[vertex]) / std::ldexp(spacing_, doublings)));
        const glm::i64vec3 facing(glm::round(1.5F * fine_.mesh.normals[vertex]));
        const glm::i64vec3 key = (8L * cell + facing + 4L) & 0xFFFFFL;
        return firsts.try_emplace(std::int64_t{doublings} << 60 | key.x << 40 | key.y << 20 | key.z, vertex)
            .first->second;
    };
    for (std::uint32_t& vertex : sampled_) {
        vertex = firstWith(vertex, 0);
    }
    std::vector<std::uint8_t> doublings(sampled_.size());
    forEachBlock(sampled_.size(), 4096, progress, [&](std::size_t begin, std::size_t end) {
        for (auto vertex = static_cast<std::uint32_t>(begin); vertex < end; ++vertex) {
            const double way =
                sampled_[vertex] == vertex ? gauge_.wayAcross(fine_.sourceOfVertex[vertex], placeOf(vertex)) : 0;
            while (doublings[vertex] < mostDoublings && std::isfinite(way) &&
                   way > cellsAcrossAWall * std::ldexp(spacing_, doublings[vertex] + 1)) {
                ++doublings[vertex];
            }
        }
    });
    // The first of a cell comes before the others, and so is settled when they ask.
    for (std::uint32_t vertex = 0; vertex < sampled_.size(); ++vertex) {
        sampled_[vertex] = doublings[vertex] > 0 ? firstWith(vertex, doublings[vertex]) : sampled_[sampled_[vertex]];
    }
}

double WallSurvey::spacingAt(double thickness) const {
    return isDense(gauged_.body().mesh)
               ? std::clamp(thickness / cellsAcrossAWall, spacing_, std::ldexp(spacing_, mostDoublings))
               : spacing_;
}

void WallSurvey::measure(const Progress& progress) {
    samples_.resize(sampled_.size());
    forEachBlock(samples_.size(), 1024, progress, [&](std::size_t begin, std::size_t end) {
        for (auto vertex = static_cast<std::uint32_t>(begin); vertex < end; ++vertex) {
            const Gauging found =
                sampled_[vertex] == vertex ? gauge_.at(fine_.sourceOfVertex[vertex], placeOf(vertex)) : Gauging();
            samples_[vertex] = {static_cast<float>(found.thickness),
                                static_cast<float>(found.ball),
                                found.far,
                                found.isNearEdge,
                                found.isWall(),
                                found.isBesideWall,
                                found.isSlim()};
        }
    });
}

/// Of a tapered pin or rib, which goes on slim for longer than it is thick. A bump in a rough surface does not.
bool WallSurvey::isBluntTip(const Gauging& thinnest) const {
    const double thickness = thinnest.thickness;
    if (thickness < std::max(gauge_.nothing(), spacing_) || 4 * thickness > gauged_.body().bounds.diagonal()) {
        return false;
    }
    const glm::dvec3 middle = (thinnest.near + thinnest.far) / 2.0;
    int slim = 0;
    int all = 0;
    vertices_.around(middle, std::pow(2 * thickness, 2), [&](std::uint32_t vertex) {
        const Sample& sample = samples_[vertex];
        if (const double away = glm::distance(glm::dvec3(fine_.mesh.positions[vertex]), middle);
            away > 1.2 * thickness && away < 2 * thickness) {
            ++all;
            slim += sample.isSlim && !sample.isWall && sample.thickness > 1.15 * thickness &&
                            sample.thickness < 2.2 * thickness
                        ? 1
                        : 0;
        }
    });
    return 2 * slim > all;
}

void WallSurvey::findWalls(const Progress& progress) {
    std::vector<std::uint32_t> lowest = sampled_;
    DisjointSets stretches(samples_.size());
    const auto thicknessOf = [&](std::uint32_t vertex) { return samples_[vertex].thickness; };
    std::vector<bool> isLow(samples_.size(), true);
    forEachLink([&](std::uint32_t own, std::uint32_t other) {
        isLow[own] = isLow[own] && !(thicknessOf(other) < thicknessOf(own) * (1 - evenness));
    });
    forEachLink([&](std::uint32_t own, std::uint32_t other) {
        if (isLow[own] && isLow[other] && std::isfinite(thicknessOf(own) + thicknessOf(other))) {
            stretches.join(own, other);
        }
    });
    // One start for each stretch that has nothing thinner beside it.
    std::vector<std::uint32_t> starts;
    for (std::uint32_t vertex = 0; vertex < samples_.size(); ++vertex) {
        if (std::uint32_t& low = lowest[stretches.find(vertex)]; thicknessOf(vertex) < thicknessOf(low)) {
            low = vertex;
        }
    }
    for (std::uint32_t vertex = 0; vertex < samples_.size(); ++vertex) {
        if (const float thickness = thicknessOf(lowest[vertex]);
            isLow[vertex] && stretches.find(vertex) == vertex && sampled_[vertex] == vertex &&
            std::isfinite(thickness) && thickness > gauge_.nothing()) {
            starts.push_back(lowest[vertex]);
        }
    }
    std::ranges::sort(starts, {}, [&](std::uint32_t vertex) { return std::pair(thicknessOf(vertex), vertex); });
    std::size_t followed = 0;
    while (followed < starts.size() && walls_.empty()) {
        // Fewer where the samples are fewer.
        const auto share = static_cast<std::size_t>(std::pow(spacingAt(thicknessOf(starts[followed])) / spacing_, 2));
        std::vector<Gauging> found(std::min(mostFollowed / std::min<std::size_t>(share, 16), starts.size() - followed));
        forEachBlock(found.size(), 1, progress.step(0, 0.5), [&](std::size_t i, std::size_t) {
            const std::uint32_t vertex = starts[followed + i];
            found[i] =
                gauge_.thinnestNear(fine_.sourceOfVertex[vertex], placeOf(vertex), spacingAt(thicknessOf(vertex)) / 2);
            // An even wall stays one, though it runs out to nothing somewhere.
            if (const Gauging start = gauge_.at(fine_.sourceOfVertex[vertex], placeOf(vertex));
                !gauge_.isWallOrRib(found[i]) && start.parallelism > 1 - 1e-6) {
                found[i] = start;
            }
        });
        followed += found.size();
        std::ranges::copy_if(found, std::back_inserter(walls_),
                             [&](const Gauging& each) { return gauge_.isWallOrRib(each) || isBluntTip(each); });
    }
    for (const std::uint32_t vertex : std::span(starts).subspan(followed)) {
        if (samples_[vertex].isWall) {
            walls_.push_back({placeOf(vertex), samples_[vertex].far, 0, thicknessOf(vertex)});
        }
    }
    for (const Gauging& web : websOf(gauged_.body(), gauge_, spacing_, progress.step(0.5, 1))) {
        walls_.push_back(web);
        // The balls of the faces beside it touch too far aside to count, so their vertices learn of it here.
        const double reach = std::clamp(2 * web.thickness, 0.75 * spacing_, 2 * spacing_);
        vertices_.around(web.near, reach * reach, [&](std::uint32_t vertex) {
            Sample& sample = samples_[vertex];
            const double away = glm::distance(glm::dvec3(fine_.mesh.positions[vertex]), web.near);
            if (away <= reach && web.thickness + away < sample.thickness) {
                sample.thickness = static_cast<float>(web.thickness + away);
                sample.far = web.far;
            }
        });
    }
    std::ranges::stable_sort(walls_, {}, &Gauging::thickness);
}

/// Along an edge, a ball is small only for lack of room. It is rolled away from the edge until a wall bounds it.
void WallSurvey::fillEdges(std::span<const std::uint32_t> joints) {
    const auto rank = [&](std::uint32_t vertex) { return std::pair(samples_[vertex].ball, vertex); };
    std::vector<std::uint32_t> uphill = sampled_;
    const auto offer = [&](std::uint32_t own, std::uint32_t other) {
        uphill[own] = std::ranges::max(uphill[own], other, {}, rank);
    };
    forEachLink(offer);
    // Across a crease, vertices are apart.
    for (const bool gathers : {true, false}) {
        for (std::uint32_t vertex = 0; vertex < joints.size(); ++vertex) {
            offer(sampled_[gathers ? joints[vertex] : vertex], uphill[sampled_[gathers ? vertex : joints[vertex]]]);
        }
    }
    std::vector<std::uint32_t> order(samples_.size());
    std::iota(order.begin(), order.end(), 0U);
    std::erase_if(order, [&](std::uint32_t vertex) { return sampled_[vertex] != vertex; });
    std::ranges::sort(order, std::greater(), rank);
    shown_.resize(samples_.size());
    for (const std::uint32_t vertex : order) {
        const Sample& sample = samples_[vertex];
        if (sample.isNearEdge && uphill[vertex] == vertex) {
            // Along a corner the way up is a narrow ridge, which the vertices miss.
            const double reach = 1.5 * sample.ball + 3 * spacing_;
            vertices_.around(fine_.mesh.positions[vertex], reach * reach,
                             [&](std::uint32_t other) { offer(vertex, other); });
        }
        const float rolled = std::max(sample.ball, shown_[uphill[vertex]]);
        // Where no vertex has room for a ball, the way straight across is all that is known.
        shown_[vertex] =
            !sample.isNearEdge || (rolled < sample.thickness / 50 && rolled < spacing_ / 50 && sample.isWall)
                ? sample.thickness
                : std::min(rolled, sample.thickness);
    }
}

/// Balls that start side by side may roll to different walls. Their values are blended, each within what is known of
/// it.
void WallSurvey::blendEdges(std::span<const std::uint32_t> joints) {
    constexpr int rounds = 200;
    std::vector<std::array<std::uint32_t, 2>> links;
    forEachLink([&](std::uint32_t own, std::uint32_t other) {
        if (samples_[own].isNearEdge) {
            links.push_back({own, other});
        }
    });
    for (std::uint32_t vertex = 0; vertex < joints.size(); ++vertex) {
        for (const auto& link : {std::array{sampled_[vertex], sampled_[joints[vertex]]},
                                 std::array{sampled_[joints[vertex]], sampled_[vertex]}}) {
            if (samples_[link[0]].isNearEdge && link[0] != link[1]) {
                links.push_back(link);
            }
        }
    }
    std::ranges::sort(links);
    links.erase(std::unique(links.begin(), links.end()), links.end());
    for (int round = 0; round < rounds; ++round) {
        for (auto link = links.begin(); link != links.end();) {
            const std::uint32_t own = (*link)[0];
            glm::vec2 sum(0);
            for (; link != links.end() && (*link)[0] == own; ++link) {
                sum += glm::vec2(shown_[(*link)[1]], 1);
            }
            shown_[own] = std::min(std::max(sum.x / sum.y, samples_[own].ball), samples_[own].thickness);
        }
    }
}

std::optional<ThinRegion> WallSurvey::thinnestWall() const {
    return walls_.empty() ? std::nullopt
                          : std::optional(ThinRegion{gauged_.scale * walls_[0].thickness, inPart(walls_[0].near)});
}

std::uint32_t WallSurvey::vertexNear(const glm::dvec3& position) const {
    double square = INFINITY;
    std::uint32_t nearest = 0;
    vertices_.around(position, square, [&](std::uint32_t vertex) {
        const glm::dvec3 apart = glm::dvec3(fine_.mesh.positions[vertex]) - position;
        if (glm::dot(apart, apart) < square) {
            square = glm::dot(apart, apart);
            nearest = vertex;
        }
    });
    return nearest;
}

/// Between samples that lie far apart, their values are blended, or the map would show its cells.
double WallSurvey::shownAt(std::uint32_t vertex) const {
    const double own = shown_[sampled_[vertex]];
    if (spacingAt(own) < 2 * spacing_) {
        return own;
    }
    const Mesh& mesh = fine_.mesh;
    const double square = std::pow(1.2 * spacingAt(own), 2);
    glm::dvec2 sum = 1e-6 * glm::dvec2(own, 1);
    vertices_.around(mesh.positions[vertex], square, [&](std::uint32_t other) {
        const glm::dvec3 apart = mesh.positions[other] - mesh.positions[vertex];
        if (const double weight = 1 - glm::dot(apart, apart) / square;
            weight > 0 && shown_[other] > own / 2 && shown_[other] < 2 * own) {
            sum += weight * weight * glm::dvec2(shown_[other], 1);
        }
    });
    return sum.x / sum.y;
}

ScalarField WallSurvey::map() const {
    ScalarField field{gauged_.inPart(fine_.mesh), std::vector<float>(sampled_.size())};
    forEachBlock(sampled_.size(), 4096, {}, [&](std::size_t begin, std::size_t end) {
        for (auto vertex = static_cast<std::uint32_t>(begin); vertex < end; ++vertex) {
            // A wall of a round size would flicker between two of the scale's bands.
            field.values[vertex] = static_cast<float>((1 + 1e-5) * gauged_.scale * shownAt(vertex));
        }
    });
    return field;
}

double WallSurvey::thicknessAt(const glm::dvec3& point) const {
    const auto [under, foot] = gauged_.footOf(glm::inverse(gauged_.toPart) * point - gauged_.body().mesh.origin);
    const Gauging found = gauge_.at(under, foot);
    return gauged_.scale *
           (found.isNearEdge ? std::min<double>(found.thickness, shown_[vertexNear(foot)]) : found.thickness);
}

std::vector<ThinRegion> WallSurvey::regionsUnder(double limit) const {
    const double scale = gauged_.scale;
    // A wall of exactly the limit is not thin, however its corners were rounded.
    limit = limit / scale - roundingOf(gauged_.body());
    const auto isThin = [&](std::uint32_t vertex) { return samples_[vertex].thickness < limit; };
    DisjointSets sets(samples_.size());
    forEachLink([&](std::uint32_t own, std::uint32_t other) {
        if (isThin(own) && isThin(other)) {
            sets.join(own, other);
        }
    });
    // The two sides of a wall are one region, and so are faces that meet at a crease.
    const auto joinAround = [&](std::uint32_t vertex, const glm::dvec3& position) {
        const double square = 2 * std::pow(spacingAt(std::min<double>(samples_[vertex].thickness, limit)), 2);
        vertices_.around(position, square, [&](std::uint32_t other) {
            const glm::dvec3 apart = glm::dvec3(fine_.mesh.positions[other]) - position;
            if (isThin(other) && glm::dot(apart, apart) <= square) {
                sets.join(vertex, other);
            }
        });
    };
    for (std::uint32_t vertex = 0; vertex < samples_.size(); ++vertex) {
        if (isThin(vertex)) {
            joinAround(vertex, samples_[vertex].far);
        }
    }
    const auto thinWalls = std::span(walls_.begin(), std::ranges::lower_bound(walls_, limit, {}, &Gauging::thickness));
    for (const Gauging& wall : thinWalls) {
        const std::uint32_t vertex = vertexNear(wall.near);
        sets.join(vertex, vertexNear(wall.far));
        joinAround(vertex, wall.near);
    }
    std::map<std::uint32_t, ThinRegion> regions;
    std::map<std::uint32_t, double> slimAreas;
    for (const Triangle& triangle : fine_.mesh.triangles) {
        for (const std::uint32_t corner : triangle) {
            if (const std::uint32_t vertex = sampled_[corner]; isThin(vertex)) {
                const double area = samples_[vertex].isBesideWall ? 0 : areaOf(fine_.mesh.cornersOf(triangle)) / 3;
                const ThinRegion own{scale * samples_[vertex].thickness, inPart(fine_.mesh.positions[vertex]), 0, true};
                ThinRegion& region = regions.try_emplace(sets.find(vertex), own).first->second;
                if (own.thickness < region.thickness) {
                    region.thickness = own.thickness;
                    region.at = own.at;
                }
                region.area += scale * scale * area;
                slimAreas[sets.find(vertex)] += samples_[vertex].isWall ? area : 0;
            }
        }
    }
    for (const Gauging& wall : thinWalls) {
        if (ThinRegion& region = regions[sets.find(vertexNear(wall.near))]; !region.fails) {
            region = {scale * wall.thickness, inPart(wall.near), region.area, false, true};
        }
    }
    std::vector<ThinRegion> found;
    for (auto& [first, region] : regions) {
        region.fails |= slimAreas[first] > 4 * limit * limit;
        found.push_back(region);
    }
    return found;
}

} // namespace partscope
