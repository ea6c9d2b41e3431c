#include "geometry/slice/plane_cut.h"

#include "geometry/local_numbering.h"
#include "geometry/vectors.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace partscope {
namespace {

/// Where an edge meets the plane, by its lower and its upper end; a vertex in the plane is named twice.
using Crossing = std::array<glm::vec3, 2>;

struct CrossingHash {
    std::uint64_t operator()(const Crossing& ends) const {
        std::uint64_t hash = 0;
        // Adding zero turns -0 into 0.
        for (const std::uint32_t bits :
             std::bit_cast<std::array<std::uint32_t, 6>>(Crossing{ends[0] + 0.0F, ends[1] + 0.0F})) {
            hash = (std::rotl(hash, 29) ^ bits) * 0xBF58476D1CE4E5B9ULL;
        }
        return hash;
    }
};

bool straddles(const Box& box, const Plane& plane, double margin) {
    return std::abs(plane.heightOf(box.centre())) <= box.extentAlong(plane.normal) / 2 + margin;
}

/// Steps between numbered points, to be walked as chains. Step n has the ends 2n and 2n + 1.
class Network {
public:
    explicit Network(const std::vector<glm::dvec3>& points) : points_(points), nodes_(points.size()) {}

    void add(std::uint32_t from, std::uint32_t to, std::uint32_t triangle) {
        for (const std::uint32_t node : {from, to}) {
            ends_.push_back({node, nodes_[node].firstEnd, triangle});
            nodes_[node] = {static_cast<std::uint32_t>(ends_.size() - 1), !nodes_[node].isLoose};
        }
    }

    void bridgeLooseEnds() {
        std::vector<std::uint32_t> loose;
        for (std::uint32_t node = 0; node < nodes_.size(); ++node) {
            if (nodes_[node].isLoose) {
                loose.push_back(node);
            }
        }
        std::ranges::sort(loose, {}, [&](std::uint32_t node) { return placeOf(node); });
        const double spread = loose.empty() ? 0 : glm::distance(points_[loose.front()], points_[loose.back()]);
        for (double reach = std::max(1e-6 * spread, 1e-100); !loose.empty(); reach *= 3) {
            bridgeWithin(reach, loose);
            std::erase_if(loose, [&](std::uint32_t node) { return !nodes_[node].isLoose; });
        }
    }

    std::vector<Chain> chains() {
        std::vector<Chain> chains;
        // Open chains first, from their ends, so that none is entered in its middle.
        for (std::uint32_t node = 0; node < nodes_.size(); ++node) {
            if (nodes_[node].isLoose) {
                chains.push_back(walkFrom(wayOn(node, true)));
            }
        }
        for (std::uint32_t end = 0; end < ends_.size(); end += 2) {
            if (!ends_[end].walked) {
                chains.push_back(walkFrom(end));
            }
        }
        return chains;
    }

private:
    static constexpr std::uint32_t none = Topology::none;

    struct Node {
        std::uint32_t firstEnd = none;
        /// Whether an odd number of steps that are yet to be walked end here.
        bool isLoose = false;
    };
    struct End {
        std::uint32_t node;
        std::uint32_t nextAtNode;
        std::uint32_t triangle;
        bool walked = false;
    };

    /// Along an odd direction, which keeps the ends on a straight rim apart.
    [[nodiscard]] double placeOf(std::uint32_t node) const { return glm::dot(points_[node], oddDirection); }

    void bridgeWithin(double reach, const std::vector<std::uint32_t>& loose) {
        std::vector<std::tuple<double, std::uint32_t, std::uint32_t>> gaps;
        for (auto a = loose.begin(); a != loose.end(); ++a) {
            for (auto b = a + 1; b != loose.end() && placeOf(*b) - placeOf(*a) <= reach; ++b) {
                if (const double gap = glm::distance(points_[*a], points_[*b]); gap <= reach) {
                    gaps.emplace_back(gap, *a, *b);
                }
            }
        }
        std::ranges::sort(gaps);
        for (const auto& [gap, a, b] : gaps) {
            if (nodes_[a].isLoose && nodes_[b].isLoose) {
                add(a, b, none);
            }
        }
    }

    /// Where loops touch, keeping the direction keeps a hole from being walked as an island.
    [[nodiscard]] std::uint32_t wayOn(std::uint32_t node, bool forward) const {
        std::uint32_t choice = none;
        for (std::uint32_t end = nodes_[node].firstEnd; end != none; end = ends_[end].nextAtNode) {
            if (!ends_[end].walked && (choice == none || (end % 2 == 0) == forward)) {
                choice = end;
            }
        }
        return choice;
    }

    Chain walkFrom(std::uint32_t end) {
        const std::uint32_t start = ends_[end].node;
        Chain chain{.points = {points_[start]}, .closed = !std::exchange(nodes_[start].isLoose, false)};
        double agreement = 0;
        bool forward = true;
        std::uint32_t node = start;
        for (; end != none; end = chain.closed && node == start ? none : wayOn(node, forward)) {
            ends_[end].walked = ends_[end ^ 1].walked = true;
            node = ends_[end ^ 1].node;
            if (ends_[end].triangle != none) {
                forward = end % 2 == 0;
                chain.hasReversedSteps |= !forward;
                agreement += (forward ? 1 : -1) * glm::distance(chain.points.back(), points_[node]);
            }
            chain.points.push_back(points_[node]);
            chain.triangles.push_back(ends_[end].triangle);
        }
        nodes_[node].isLoose = false;
        if (agreement < 0) {
            std::ranges::reverse(chain.points);
            std::ranges::reverse(chain.triangles);
        }
        return chain;
    }

    const std::vector<glm::dvec3>& points_;
    std::vector<Node> nodes_;
    std::vector<End> ends_;
};

class Slicer {
public:
    /// With a topology, the cut is for measuring.
    Slicer(const Body& body, const Plane& plane, const Topology* topology)
        : body_(body), topology_(topology), plane_{plane.point - body.mesh.origin, plane.normal},
          level_(glm::dot(plane_.point, plane_.normal)), tolerance_(roundingOf(body)) {}

    std::vector<Chain> chains() {
        findSteps();
        LocalNumbering<Crossing, CrossingHash> crossings(2 * steps_.size());
        std::vector<std::array<std::uint32_t, 2>> ends;
        // A stretch that comes twice has the same on both sides, and is no outline to measure.
        std::map<std::pair<std::uint32_t, std::uint32_t>, int> counts;
        for (const Step& step : steps_) {
            const auto [from, to] =
                ends.emplace_back(std::array{crossings.numberOf(step.from), crossings.numberOf(step.to)});
            if (topology_) {
                ++counts[std::minmax(from, to)];
            }
        }
        std::vector<glm::dvec3> points;
        for (const auto& [low, high] : crossings.keys()) {
            const double share = low == high ? 0 : heightOf(low) / (heightOf(low) - heightOf(high));
            points.push_back(body_.mesh.origin + glm::mix(glm::dvec3(low), glm::dvec3(high), share));
        }
        Network network(points);
        for (std::size_t i = 0; i < steps_.size(); ++i) {
            const auto [from, to] = ends[i];
            if (from != to && (!topology_ || std::exchange(counts[std::minmax(from, to)], 0) % 2 == 1)) {
                network.add(from, to, steps_[i].triangle);
            }
        }
        if (!topology_) {
            network.bridgeLooseEnds();
        }
        return network.chains();
    }

private:
    struct Step {
        Crossing from;
        Crossing to;
        std::uint32_t triangle;
    };

    void findSteps() {
        const Bvh& index = body_.index;
        for (std::uint32_t triangle = 0; index.empty() && triangle < body_.mesh.triangles.size(); ++triangle) {
            slice(triangle);
        }
        for (std::size_t leaf = 0; !index.empty() && leaf < index.leafCount(); ++leaf) {
            // A joint may lie a rounding away from its vertices.
            if (straddles(index.leafBounds(leaf), plane_, 3 * tolerance_)) {
                for (const std::uint32_t triangle : index.leaf(leaf)) {
                    slice(triangle);
                }
            }
        }
        if (topology_) {
            // The same figures with and without the index.
            std::ranges::sort(steps_, {}, [](const Step& step) {
                return std::tuple(step.triangle, step.from[0].x, step.from[0].y, step.from[0].z);
            });
        }
    }

    [[nodiscard]] double heightOf(const glm::dvec3& position) const {
        return glm::dot(position, plane_.normal) - level_;
    }

    /// Nearly all triangles end here, so it is kept short.
    void slice(std::uint32_t triangle) {
        const Triangle& corners = body_.mesh.triangles[triangle];
        const auto isBelow = [&](int corner) { return heightOf(body_.mesh.positions[corners[corner]]) < -tolerance_; };
        if (topology_) {
            addSteps(triangle, topology_->jointsOf(triangle));
        } else if (const int below = isBelow(0) + isBelow(1) + isBelow(2); below == 1 || below == 2) {
            addSteps(triangle, corners);
        }
    }

    /// The cut just below the plane; for measuring, also the faces in the plane that have the material above them.
    void addSteps(std::uint32_t triangle, const Triangle& joints) {
        const auto at = [&](int corner) { return body_.mesh.positions[joints[corner % 3]]; };
        const std::array heights{heightOf(at(0)), heightOf(at(1)), heightOf(at(2))};
        const auto isBelow = [&](int corner) { return heights[corner % 3] < -tolerance_; };
        if (isBelow(0) != isBelow(1) || isBelow(1) != isBelow(2)) {
            Step& step = steps_.emplace_back(Step{.triangle = triangle});
            for (int i = 0; i < 3; ++i) {
                if (isBelow(i) != isBelow(i + 1)) {
                    const int low = isBelow(i) ? i : i + 1;
                    const int high = isBelow(i) ? i + 1 : i;
                    Crossing& crossing = isBelow(i) ? step.to : step.from;
                    crossing = {at(heights[high % 3] <= tolerance_ ? high : low), at(high)};
                }
            }
        } else if (topology_ && !isBelow(0) && std::ranges::max(heights) <= tolerance_ && facesDown(joints)) {
            for (int i = 0; i < 3; ++i) {
                const std::uint32_t beyond = topology_->across(triangle, i);
                steps_.push_back(
                    {{at(i + 1), at(i + 1)}, {at(i), at(i)}, beyond == Topology::none ? triangle : beyond});
            }
        }
    }

    bool facesDown(const Triangle& joints) {
        if (outward_ == 0) {
            outward_ = isInsideOut(body_) ? -1 : 1;
        }
        return outward_ * glm::dot(crossOfSides(body_.mesh.cornersOf(joints)), plane_.normal) < 0;
    }

    const Body& body_;
    const Topology* topology_;
    /// Relative to the mesh's origin.
    Plane plane_;
    double level_;
    double tolerance_;
    /// Zero until it is needed.
    double outward_ = 0;
    std::vector<Step> steps_;
};

} // namespace

std::vector<Chain> chainsOf(const Body& body, const Plane& plane, CutFor purpose, const Progress& progress) {
    // Wide enough for a CAD part's triangles, which its exact box holds only to within the file's tolerance.
    const double margin = 1e-5 * (body.bounds.diagonal() + glm::length(body.bounds.centre()));
    if (body.mesh.isCloud() || !straddles(body.bounds, plane, margin + roundingOf(body))) {
        return {};
    }
    return Slicer(body, plane, purpose == CutFor::Measuring ? &body.topology(progress) : nullptr).chains();
}

} // namespace partscope
