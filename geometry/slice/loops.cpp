#include "geometry/slice/loops.h"

#include "geometry/local_numbering.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <tuple>

namespace partscope {
namespace {

constexpr std::uint32_t noEnd = ~0U;

struct FlatPointHash {
    std::uint64_t operator()(const glm::dvec2& point) const {
        // Adding zero turns -0 into 0.
        const std::uint64_t first = std::bit_cast<std::uint64_t>(point.x + 0.0) * 0x9E3779B97F4A7C15ULL;
        const std::uint64_t both =
            (std::rotl(first, 29) ^ std::bit_cast<std::uint64_t>(point.y + 0.0)) * 0xBF58476D1CE4E5B9ULL;
        return both ^ (both >> 32);
    }
};

/// Step n has the ends 2n and 2n + 1.
class Network {
public:
    explicit Network(std::span<const std::array<glm::dvec2, 2>> segments)
        : firstBridge_(segments.size()), numbering_(2 * segments.size()) {
        ends_.reserve(2 * segments.size());
        nodes_.reserve(segments.size());
        for (const auto& [from, to] : segments) {
            addEnd(nodeAt(from));
            addEnd(nodeAt(to));
        }
    }

    void bridgeLooseEnds() {
        std::vector<std::uint32_t> loose;
        for (std::uint32_t node = 0; node < nodes_.size(); ++node) {
            if (nodes_[node].isLoose) {
                loose.push_back(node);
            }
        }
        if (loose.empty()) {
            return;
        }
        std::ranges::sort(loose, {}, [&](std::uint32_t node) { return placeOf(node); });
        const double spread = glm::distance(nodes_[loose.front()].point, nodes_[loose.back()].point);
        for (double reach = std::max(1e-6 * spread, 1e-100); !loose.empty(); reach *= 3) {
            bridgeWithin(reach, loose);
            std::erase_if(loose, [&](std::uint32_t node) { return !nodes_[node].isLoose; });
        }
    }

    std::vector<BridgedLoop> loops() {
        std::vector<BridgedLoop> loops;
        for (std::uint32_t end = 0; end < 2 * firstBridge_; end += 2) {
            if (!ends_[end].walked) {
                loops.push_back(walkFrom(end));
            }
        }
        return loops;
    }

private:
    struct Node {
        glm::dvec2 point;
        std::uint32_t firstEnd = noEnd;
        bool isLoose = false;
    };

    struct End {
        std::uint32_t node;
        std::uint32_t nextAtNode;
        bool walked = false;
    };

    std::uint32_t nodeAt(const glm::dvec2& point) {
        const std::uint32_t node = numbering_.numberOf(point);
        if (node == nodes_.size()) {
            nodes_.push_back({point});
        }
        return node;
    }

    void addEnd(std::uint32_t node) {
        ends_.push_back({node, nodes_[node].firstEnd});
        nodes_[node].firstEnd = static_cast<std::uint32_t>(ends_.size() - 1);
        nodes_[node].isLoose = !nodes_[node].isLoose;
    }

    /// Along an odd direction, which keeps the ends on a straight rim apart.
    [[nodiscard]] double placeOf(std::uint32_t node) const { return glm::dot(nodes_[node].point, {0.8137, 0.5813}); }

    void bridgeWithin(double reach, const std::vector<std::uint32_t>& loose) {
        std::vector<std::tuple<double, std::uint32_t, std::uint32_t>> gaps;
        for (auto a = loose.begin(); a != loose.end(); ++a) {
            for (auto b = a + 1; b != loose.end() && placeOf(*b) - placeOf(*a) <= reach; ++b) {
                if (const double gap = glm::distance(nodes_[*a].point, nodes_[*b].point); gap <= reach) {
                    gaps.emplace_back(gap, *a, *b);
                }
            }
        }
        std::ranges::sort(gaps);
        for (const auto& [gap, a, b] : gaps) {
            if (nodes_[a].isLoose && nodes_[b].isLoose) {
                addEnd(a);
                addEnd(b);
            }
        }
    }

    /// Where loops touch, keeping the direction keeps each one's sense.
    [[nodiscard]] std::uint32_t wayOn(std::uint32_t node, bool forward) const {
        std::uint32_t choice = noEnd;
        for (std::uint32_t end = nodes_[node].firstEnd; end != noEnd; end = ends_[end].nextAtNode) {
            if (!ends_[end].walked && (choice == noEnd || (end % 2 == 0) == forward)) {
                choice = end;
            }
        }
        return choice;
    }

    BridgedLoop walkFrom(std::uint32_t end) {
        const std::uint32_t start = ends_[end].node;
        BridgedLoop loop{.points = {nodes_[start].point}};
        double agreement = 0;
        bool forward = true;
        while (end != noEnd) {
            ends_[end].walked = ends_[end ^ 1].walked = true;
            const std::uint32_t node = ends_[end ^ 1].node;
            loop.isBridge.push_back(end / 2 >= firstBridge_);
            if (!loop.isBridge.back()) {
                forward = end % 2 == 0;
                loop.hasReversedSteps |= !forward;
                agreement += (forward ? 1 : -1) * glm::distance(loop.points.back(), nodes_[node].point);
            }
            loop.points.push_back(nodes_[node].point);
            end = node == start ? noEnd : wayOn(node, forward);
        }
        if (agreement < 0) {
            std::ranges::reverse(loop.points);
            std::reverse(loop.isBridge.begin(), loop.isBridge.end());
        }
        return loop;
    }

    std::size_t firstBridge_;
    LocalNumbering<glm::dvec2, FlatPointHash> numbering_;
    std::vector<Node> nodes_;
    std::vector<End> ends_;
};

} // namespace

std::vector<BridgedLoop> loopsThrough(std::span<const std::array<glm::dvec2, 2>> segments) {
    Network network(segments);
    network.bridgeLooseEnds();
    return network.loops();
}

} // namespace partscope
