#include "features/holes/hole_walls.h"

#include "geometry/query/bvh.h"
#include "geometry/vectors.h"
#include <numeric>

namespace partscope {

namespace {

/// Of 0.8°; and of the diameter. Holes drilled on one axis agree better than this.
constexpr double coaxialCosine = 0.9999;
constexpr double coaxialOffset = 0.01;

bool haveOneDiameter(const Hole& a, const Hole& b) {
    return std::abs(a.diameter - b.diameter) < 1e-3 * a.diameter;
}

class WallJoiner {
public:
    explicit WallJoiner(std::vector<HoleWall>& walls)
        : walls_(walls), index_(
                             walls.size(), [&](std::uint32_t i) { return reachOf(walls[i].hole); }, {}, 8),
          into_(walls.size()) {
        std::iota(into_.begin(), into_.end(), 0U);
    }

    void run() {
        for (std::uint32_t i = 0; i < walls_.size(); ++i) {
            if (into_[i] == i && walls_[i].floors[0] && walls_[i].floors[1] && !walls_[i].hole.pitch) {
                joinAtGroove(i);
            }
        }
        for (std::uint32_t i = 0; i < walls_.size(); ++i) {
            if (into_[i] == i) {
                joinAcross(i);
            }
        }
        std::erase_if(
            walls_, [&, first = walls_.data()](const HoleWall& wall) { return into_[&wall - first] != &wall - first; });
    }

private:
    static Box reachOf(const Hole& hole) {
        const Box box = hole.bounds();
        return {box.min - hole.diameter / 10, box.max + hole.diameter / 10};
    }

    /// The narrower walls that end openly in this one, the widest first, each turned towards it.
    std::vector<std::uint32_t> endingIn(std::uint32_t number) {
        const Hole own = walls_[number].hole;
        std::vector<std::uint32_t> found;
        index_.touching(reachOf(own), [&](std::size_t leaf) {
            for (std::uint32_t other : index_.leaf(leaf)) {
                while (into_[other] != other) {
                    other = into_[other];
                }
                HoleWall& wall = walls_[other];
                for (int end = 0; end < 2 && wall.hole.diameter < own.diameter && !std::ranges::count(found, other);
                     ++end) {
                    if (!wall.floors[end] && own.holds(wall.hole.end(end), wall.cones[end].value_or(BoreCone()).depth +
                                                                               coaxialOffset * wall.hole.diameter)) {
                        if (end == 0) {
                            wall.turnRound();
                        }
                        found.push_back(other);
                    }
                }
            }
        });
        std::ranges::sort(found, std::greater(),
                          [&](std::uint32_t i) { return std::pair(walls_[i].hole.diameter, i); });
        return found;
    }

    /// The wall `from` faces the wall `to`, or lies within its reach.
    void absorb(std::uint32_t to, std::uint32_t from) {
        HoleWall& own = walls_[to];
        HoleWall& other = walls_[from];
        if (glm::dot(own.hole.direction, other.hole.direction) < 0) {
            other.turnRound();
        }
        const glm::dvec3 start = own.hole.end(0);
        own.hole.depth = glm::dot(other.hole.end(1) - start, own.hole.direction);
        own.hole.centre = start + own.hole.depth / 2 * own.hole.direction;
        own.floors[1] = other.floors[1];
        own.cones[1] = other.cones[1];
        own.hole.grooves.insert(own.hole.grooves.end(), other.hole.grooves.begin(), other.hole.grooves.end());
        into_[from] = to;
    }

    void joinAtGroove(std::uint32_t number) {
        const Hole groove = walls_[number].hole;
        std::vector<std::uint32_t> sides = endingIn(number);
        std::erase_if(sides, [&](std::uint32_t i) { return !areCoaxial(walls_[i].hole, groove); });
        if (sides.empty()) {
            return;
        }
        walls_[sides[0]].hole.grooves.push_back({groove.diameter, groove.depth});
        absorb(sides[0], number);
        walls_[sides[0]].cones[1].reset();
        if (sides.size() > 1 && haveOneDiameter(walls_[sides[0]].hole, walls_[sides[1]].hole)) {
            absorb(sides[0], sides[1]);
        }
    }

    void joinAcross(std::uint32_t number) {
        const std::vector<std::uint32_t> ends = endingIn(number);
        for (auto first = ends.begin(); first != ends.end(); ++first) {
            const Hole& own = walls_[*first].hole;
            const auto second = std::find_if(first + 1, ends.end(), [&](std::uint32_t i) {
                const Hole& other = walls_[i].hole;
                return into_[i] == i && haveOneDiameter(own, other) && areCoaxial(own, other) &&
                       glm::dot(other.centre - own.end(1), own.direction) > 0;
            });
            if (into_[*first] == *first && second != ends.end() && !areCoaxial(own, walls_[number].hole)) {
                absorb(*first, *second);
            }
        }
    }

    std::vector<HoleWall>& walls_;
    Bvh index_;
    /// For each wall, itself or the one that has taken it in.
    std::vector<std::uint32_t> into_;
};

} // namespace

void HoleWall::turnRound() {
    hole.direction = -hole.direction;
    std::swap(floors[0], floors[1]);
    std::swap(cones[0], cones[1]);
}

bool areCoaxial(const Hole& a, const Hole& b) {
    return std::abs(glm::dot(a.direction, b.direction)) > coaxialCosine &&
           glm::length(squareTo(a.direction, b.centre - a.centre)) < coaxialOffset * std::max(a.diameter, b.diameter);
}

void joinWalls(std::vector<HoleWall>& walls) {
    if (walls.size() > 1) {
        WallJoiner(walls).run();
    }
}

} // namespace partscope
