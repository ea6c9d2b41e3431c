#include "scene/explosion.h"

#include "geometry/parallel.h"
#include "geometry/query/way_out.h"
#include <numeric>
#include <set>

namespace partscope {

namespace {

/// More than this many in one assembly just move away from their middle.
constexpr std::size_t mostTakenApart = 1500;

/// Fewer rays may be stopped by a graze.
constexpr double fewestStopped = 3;

/// A part or subassembly among its siblings.
struct Sibling {
    std::vector<const Instance*> instances;
    Piece piece;
    Box assembled;
    /// Around it both as it is and with its own parts pulled apart.
    Box opened;
    /// The siblings whose boxes it touches.
    std::vector<std::size_t> neighbours;
    std::vector<WayOut> ways;
};

struct Removal {
    std::size_t sibling;
    glm::dvec3 direction;
    /// Whether it has to go through another.
    bool isForced = false;
};

void findWays(std::vector<Sibling>& siblings, const Progress& progress) {
    forEachBlock(siblings.size(), 1, progress.silent(), [&](std::size_t i, std::size_t) {
        Sibling& own = siblings[i];
        own.neighbours.clear();
        std::vector<const Piece*> others;
        for (std::size_t j = 0; j < siblings.size(); ++j) {
            const Box& box = siblings[j].assembled;
            if (j != i && own.assembled.gapTo(box) <= 0.02 * std::min(own.assembled.diagonal(), box.diagonal())) {
                own.neighbours.push_back(j);
                others.push_back(&siblings[j].piece);
            }
        }
        own.ways = waysOutOf(own.piece, others, progress);
    });
}

/// How hard it is to pull the sibling out this way: each ray that is stopped counts 1, and a free way less.
double effortOf(const std::vector<Sibling>& siblings, std::size_t which, const WayOut& way,
                const std::vector<bool>& gone, const glm::dvec3& middle) {
    const Sibling& own = siblings[which];
    int stopped = 0;
    int held = 0;
    const WayOut& back = own.ways[(&way - own.ways.data()) ^ 1];
    for (std::size_t i = 0; i < own.neighbours.size(); ++i) {
        stopped += gone[own.neighbours[i]] ? 0 : way.blockedBy[i];
        held += gone[own.neighbours[i]] ? 0 : back.blockedBy[i];
    }
    // Of free ways, the one straight off what it rests on; failing that, outward.
    const glm::dvec3 outward = own.assembled.centre() - middle;
    return stopped + 0.5 / (1 + held) +
           0.001 * (1 - glm::dot(way.direction, outward) / (glm::length(outward) + own.assembled.diagonal() + 1e-30));
}

/// The smallest that is free goes next, or else the one that is held least. The largest stays.
std::vector<Removal> removalsOf(const std::vector<Sibling>& siblings, const Progress& progress) {
    std::vector<std::size_t> left(siblings.size());
    std::iota(left.begin(), left.end(), 0);
    std::ranges::stable_sort(left, {}, [&](std::size_t i) { return siblings[i].assembled.diagonal(); });
    const std::size_t base = left.back();
    left.pop_back();
    std::vector<bool> gone(siblings.size());
    std::vector<std::pair<double, glm::dvec3>> easiest(siblings.size());
    const auto weigh = [&](std::size_t i) {
        easiest[i].first = std::numeric_limits<double>::infinity();
        for (const WayOut& way : siblings[i].ways) {
            if (const double effort = effortOf(siblings, i, way, gone, siblings[base].assembled.centre());
                effort < easiest[i].first) {
                easiest[i] = {effort, way.direction};
            }
        }
    };
    std::ranges::for_each(left, weigh);
    std::vector<Removal> removals;
    while (!left.empty()) {
        progress.throwIfCancelled();
        const auto next =
            std::ranges::min_element(left, {}, [&](std::size_t i) { return std::floor(easiest[i].first); });
        const std::size_t which = *next;
        left.erase(next);
        removals.push_back({which, easiest[which].second, easiest[which].first >= fewestStopped});
        gone[which] = true;
        for (const std::size_t neighbour : siblings[which].neighbours) {
            if (!gone[neighbour] && neighbour != base) {
                weigh(neighbour);
            }
        }
    }
    removals.push_back({base, glm::dvec3(0)});
    return removals;
}

/// The last to leave is placed first. Each goes along with the one that it rests on, and then on until it is clear.
std::vector<glm::dvec3> shiftsOf(const std::vector<Sibling>& siblings, std::vector<Removal> removals) {
    Box whole;
    for (const Sibling& sibling : siblings) {
        whole.add(sibling.assembled);
    }
    std::vector<glm::dvec3> shifts(siblings.size(), glm::dvec3(0));
    const auto outward = [&](const Sibling& sibling) { return sibling.assembled.centre() - whole.centre(); };
    if (removals.empty()) {
        std::ranges::transform(siblings, shifts.begin(), outward);
        return shifts;
    }
    std::ranges::reverse(removals);
    std::vector<int> rank(siblings.size(), -1);
    for (int place = 0; const auto& [which, direction, isForced] : removals) {
        const Sibling& own = siblings[which];
        int hostRank = -1;
        for (const std::size_t neighbour : own.neighbours) {
            if (rank[neighbour] > hostRank) {
                hostRank = rank[neighbour];
                shifts[which] = shifts[neighbour];
            }
        }
        const double gap = 0.03 * whole.diagonal();
        double travel = 0;
        for (const std::size_t neighbour : own.neighbours) {
            const Box& other = siblings[neighbour].opened;
            const double overlap =
                glm::dot(other.centre() + shifts[neighbour] - own.opened.centre() - shifts[which], direction) +
                (other.extentAlong(direction) + own.opened.extentAlong(direction)) / 2;
            // What lies in a tray need not rise over its rim.
            travel =
                rank[neighbour] < 0
                    ? travel
                    : std::max({travel, gap,
                                std::min(overlap, own.opened.extentAlong(direction) + 0.25 * whole.diagonal()) + gap});
        }
        shifts[which] += own.neighbours.empty() ? outward(own) : travel * direction;
        rank[which] = place++;
    }
    return shifts;
}

struct Exploder {
    const Scene& scene;
    const Progress& progress;
    std::vector<glm::dvec3>& outer;
    std::vector<glm::dvec3>& inner;

    [[nodiscard]] std::size_t indexOf(const Instance* instance) const { return instance - scene.instances().data(); }

    /// Groups the instances, which are in tree order, by the children of the lowest node that has them all.
    [[nodiscard]] std::vector<Sibling> siblingsOf(const std::vector<const Instance*>& instances) const {
        const PartRef first = instances.front()->part;
        const PartRef last = instances.back()->part;
        const std::vector<LoadedNode>& nodes = scene.model(first.model)->nodes;
        int common = first.node;
        while (first.model == last.model && nodes[common].end <= last.node) {
            common = nodes[common].parent;
        }
        std::vector<Sibling> siblings;
        PartRef end;
        for (const Instance* instance : instances) {
            if (instance->part >= end) {
                int child = instance->part.node;
                while (first.model == last.model && child != common && nodes[child].parent != common) {
                    child = nodes[child].parent;
                }
                end = first.model != last.model ? PartRef{instance->part.model + 1, 0}
                                                : PartRef{first.model, child == common ? child + 1 : nodes[child].end};
                siblings.emplace_back();
            }
            siblings.back().instances.push_back(instance);
            siblings.back().piece.push_back(instance->placed());
            siblings.back().assembled.add(instance->bounds);
        }
        return siblings;
    }

    /// A subassembly that cannot leave whole, as a bolt with its nut, takes its place among the siblings in pieces.
    std::vector<Removal> freeingRemovalsOf(std::vector<Sibling>& siblings) const {
        while (siblings.size() <= mostTakenApart) {
            findWays(siblings, progress);
            std::vector<Removal> removals = removalsOf(siblings, progress);
            std::set<std::size_t> locked;
            for (const Removal& removal : removals) {
                if (const Sibling& own = siblings[removal.sibling]; removal.isForced && own.instances.size() > 1) {
                    locked.insert(removal.sibling);
                } else if (removal.isForced) {
                    std::ranges::copy_if(own.neighbours, std::inserter(locked, locked.end()),
                                         [&](std::size_t i) { return siblings[i].instances.size() > 1; });
                }
            }
            if (locked.empty()) {
                return removals;
            }
            for (const std::size_t which : locked) {
                std::vector<Sibling> pieces = siblingsOf(siblings[which].instances);
                siblings[which] = pieces.front();
                siblings.insert(siblings.end(), pieces.begin() + 1, pieces.end());
            }
        }
        return {};
    }

    void takeApart(const std::vector<const Instance*>& instances, std::vector<glm::dvec3>& into) const {
        if (instances.size() < 2) {
            return;
        }
        std::vector<Sibling> siblings = siblingsOf(instances);
        const std::vector<Removal> removals = freeingRemovalsOf(siblings);
        for (Sibling& sibling : siblings) {
            takeApart(sibling.instances, inner);
            for (const Instance* instance : sibling.instances) {
                const glm::dvec3& shift = inner[indexOf(instance)];
                sibling.opened.add(instance->bounds);
                sibling.opened.add(Box{instance->bounds.min + shift, instance->bounds.max + shift});
            }
        }
        const std::vector<glm::dvec3> shifts = shiftsOf(siblings, removals);
        for (std::size_t i = 0; i < siblings.size(); ++i) {
            for (const Instance* instance : siblings[i].instances) {
                into[indexOf(instance)] += shifts[i];
            }
        }
    }
};

} // namespace

Explosion::Explosion(const Scene& scene, const Progress& progress)
    : outer_(scene.instances().size(), glm::dvec3(0)), inner_(outer_) {
    Exploder{scene, progress, outer_, inner_}.takeApart(scene.visibleInstances(), outer_);
}

std::vector<glm::dvec3> Explosion::shiftsAt(double amount) const {
    const bool isFlat = std::ranges::count(inner_, glm::dvec3(0)) == std::ssize(inner_);
    const double outer = isFlat || amount > 1 ? amount : std::min(2 * amount, 1.0);
    const double inner = amount > 1 ? amount : std::max(2 * amount - 1, 0.0);
    std::vector<glm::dvec3> shifts(outer_.size());
    std::ranges::transform(outer_, inner_, shifts.begin(), [&](const glm::dvec3& first, const glm::dvec3& then) {
        return outer * first + inner * then;
    });
    return shifts;
}

Scene stagedAs(const Scene& scene, const Staging& staging, const Progress& progress) {
    return scene.staged(staging.explosion > 0 ? Explosion(scene, progress).shiftsAt(staging.explosion)
                                              : std::vector<glm::dvec3>(),
                        staging.solid);
}

} // namespace partscope
