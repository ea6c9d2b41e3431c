#include "render/detail_choice.h"

#include "geometry/extent.h"
#include "render/cover.h"
#include "render/view_volume.h"

#include <bit>
#include <numeric>

namespace partscope {
namespace {

// Tolerances form a ladder, four rungs to each doubling. Rung 0 allows no error; rung 1 an eighth of a pixel.
constexpr int rungs = 34;
/// At three pixels. Coarser than this, a model stops looking like itself, so frames may get slower first.
constexpr int faithfulRung = 19;
constexpr double overrunBeforeUnfaithful = 25;

/// At one pixel.
constexpr int crowdRung = 13;
constexpr std::size_t fewestInCrowd = 300;
/// In pixels.
constexpr double smallReach = 48;

constexpr double costOfCall = 10;
constexpr double costOfDot = 2;

/// The lowest rung that allows an error of `pixels`. A float's leading bits are its logarithm.
int rungFor(double pixels) {
    const auto bits = [](float value) {
        return static_cast<int>((std::bit_cast<std::uint32_t>(value) + 0x1FFFFF) >> 21);
    };
    return std::clamp(bits(static_cast<float>(std::min(pixels, 1e9))) - bits(0.125F) + 1, 1, rungs);
}

double toleranceAt(int rung) {
    return rung == 0 ? 0 : std::ldexp(0.125 * (1 + 0.25 * ((rung - 1) % 4)), (rung - 1) / 4);
}

/// A cluster in view, and the rungs at which it is drawn.
struct Candidate {
    ChosenCluster chosen;
    int from = 0;
    int until = 0;
    /// Whether it is an edge that outlines a surface, and so can be left out.
    bool isOutline = false;
};

/// How large an instance appears, and the rungs at which it is a dot.
struct Sight {
    double scale = 1;
    double pixelsPerUnit = 1;
    int dotFrom = rungs;
    int dotUntil = rungs;
};

class Chooser {
public:
    Chooser(const Picture& picture, QSize size, const Quality& quality)
        : picture_(picture), quality_(quality), volume_(picture.camera, size),
          worldToView_(glm::transpose(glm::mat3_cast(picture.camera.orientation))) {
        for (const Plane& plane : picture.scene->document().sections) {
            sections_.push_back({worldToView_ * (plane.point - picture.camera.eye), worldToView_ * plane.normal});
        }
    }

    DetailChoice choose(QSize size) {
        const std::vector<Instance>& instances = picture_.scene->instances();
        choice_.instances.reserve(instances.size());
        sights_.reserve(instances.size());
        for (std::size_t i = 0; i < instances.size(); ++i) {
            if (picture_.colourMap && picture_.colourMap->isolates
                    ? picture_.colourMap->fields->contains(instances[i].part)
                    : instances[i].visible) {
                addIfInView(instances[i], !picture_.highlighted.empty() && picture_.highlighted[i]);
            }
        }
        thinCrowd(size);
        for (std::uint32_t number = 0; number < sights_.size(); ++number) {
            addCosts(number);
        }
        std::partial_sum(costs_.begin(), costs_.end(), costs_.begin());
        std::partial_sum(edgeCosts_.begin(), edgeCosts_.end(), edgeCosts_.begin());
        collect(affordableRung());
        return std::move(choice_);
    }

private:
    using Costs = std::array<double, rungs + 1>;

    static void add(Costs& changes, int from, int until, double cost) {
        changes[from] += cost;
        changes[until] -= cost;
    }

    /// Edges cannot be simplified, so they go when they would take most of the budget.
    [[nodiscard]] bool drawsEdgesAt(int rung) const {
        return !quality_.budget || edgeCosts_[rung] <= 0.7 * *quality_.budget;
    }

    [[nodiscard]] int affordableRung() const {
        for (int rung = 0; quality_.budget && rung < rungs; ++rung) {
            const double cost = costs_[rung] + (drawsEdgesAt(rung) ? edgeCosts_[rung] : 0);
            if (cost <= *quality_.budget * (rung < faithfulRung ? 1 : overrunBeforeUnfaithful) || rung == rungs - 1) {
                return rung;
            }
        }
        return 0;
    }

    /// `spacing` is in pixels.
    static std::uint32_t pointsAt(int rung, std::uint32_t count, double spacing) {
        const double share = rung == 0 ? 1 : std::min(1.0, spacing / (2 * toleranceAt(rung)));
        return std::max(std::min(count, 4U), static_cast<std::uint32_t>(count * share * share));
    }

    [[nodiscard]] const Detail& detailOf(const Instance& instance) const {
        if (const DrawnFields* fields = picture_.colourMap ? picture_.colourMap->fields.get() : nullptr) {
            if (const auto found = fields->find(instance.part); found != fields->end()) {
                return *found->second;
            }
        }
        return instance.body->detail;
    }

    /// How far into what is cut away a point in the camera's frame lies; below zero, it stays.
    [[nodiscard]] double depthInCut(const glm::dvec3& point) const {
        double depth = -std::numeric_limits<double>::infinity();
        for (const Plane& plane : sections_) {
            depth = std::max(depth, plane.heightOf(point));
        }
        return depth;
    }

    void addIfInView(const Instance& instance, bool highlighted) {
        const Body& body = *instance.body;
        const Detail& detail = detailOf(instance);
        const glm::dmat3 linear = worldToView_ * glm::dmat3(instance.transform);
        const glm::dvec3 inWorld =
            instance.transform * glm::dvec4(body.mesh.origin + glm::dvec3(detail.bounds.centre), 1);
        const glm::dvec3 centre = worldToView_ * (inWorld - picture_.camera.eye);
        const double scale = largestScale(linear);
        const double radius = scale * detail.bounds.radius;
        if (!volume_.mayShow(centre, radius) || depthInCut(centre) > radius) {
            return;
        }
        const double pixelsPerUnit = scale * volume_.pixelsPerUnit(centre, radius);
        const double reach = detail.bounds.radius * pixelsPerUnit;
        // On average, a convex part covers a quarter of its area (Cauchy).
        const double side = body.area > 0 ? std::min(reach, std::sqrt(body.area / 4) * pixelsPerUnit) : reach;
        choice_.instances.push_back({&instance, &detail, glm::mat4x3(linear[0], linear[1], linear[2], centre),
                                     highlighted, static_cast<float>(std::clamp(side, 1.0, 127.0))});
        // A box's corners reach further than most parts do.
        sights_.push_back({scale, pixelsPerUnit, rungFor(0.6 * reach)});
        if (quality_.budget && reach < smallReach) {
            crowd_.push_back(sights_.size() - 1);
            footprints_.push_back({volume_.pixelOf(centre), static_cast<float>(side), static_cast<float>(-centre.z),
                                   body.area > 0 && !isTranslucent(instance, detail.translucent) &&
                                       picture_.style != DrawStyle::Wireframe});
        }
    }

    /// Of many small parts, those behind others become dots, and those buried deep are left out.
    void thinCrowd(QSize size) {
        if (crowd_.size() < fewestInCrowd) {
            return;
        }
        const std::vector<float> layers = layersInFront(footprints_, size);
        for (std::size_t i = 0; i < crowd_.size(); ++i) {
            Sight& sight = sights_[crowd_[i]];
            choice_.instances[crowd_[i]].layersInFront = layers[i];
            sight.dotFrom = layers[i] > 1 ? std::min(sight.dotFrom, crowdRung) : sight.dotFrom;
            sight.dotUntil = layers[i] > 6 ? crowdRung : rungs;
        }
    }

    template <typename Visit>
    void forEachCandidate(std::uint32_t number, const Visit& visit) {
        const SeenInstance& seen = choice_.instances[number];
        const Instance& instance = *seen.instance;
        const Detail& detail = *seen.detail;
        const glm::dmat3 linear(seen.toView);
        const glm::dvec3 centre = seen.toView[3];
        const double scale = sights_[number].scale;
        const double pixelsPerUnit = sights_[number].pixelsPerUnit;
        const double reach = detail.bounds.radius * pixelsPerUnit;
        const int dotFrom = sights_[number].dotFrom;

        const auto inView = [&](const Sphere& sphere) {
            return centre + linear * (glm::dvec3(sphere.centre) - glm::dvec3(detail.bounds.centre));
        };
        // For a part that is small in the view, one distance serves for all of it.
        const bool small = reach < smallReach;
        const auto pixelsAt = [&](const Sphere& sphere) {
            return small ? pixelsPerUnit : scale * volume_.pixelsPerUnit(inView(sphere), scale * sphere.radius);
        };
        stepRungs_.clear();
        for (const Simplification& step : detail.simplifications) {
            stepRungs_.push_back(quality_.budget ? rungFor(step.error * pixelsAt(step.bounds)) : rungs);
        }

        const bool edgesAlone =
            instance.body->mesh.isWire || (picture_.style == DrawStyle::Wireframe && instance.body->mesh.cad);
        const bool hasEdges =
            seen.highlighted || (picture_.style != DrawStyle::Shaded && picture_.style != DrawStyle::Wireframe);
        const float edgeOpacity = (edgesAlone ? 1
                                   : hasEdges ? edgeOpacityOf(detail.edgeLength * pixelsPerUnit, reach)
                                              : 0) *
                                  (instance.isGhost ? 0.25F : 1);
        const float tangentShare = std::array{1.0F, 0.35F, 0.0F}[static_cast<int>(picture_.tangentEdges)];
        for (const Cluster& cluster : detail.clusters) {
            const bool isEdges = cluster.kind == Cluster::Kind::Edges;
            const int from = cluster.madeBy < 0 ? 0 : stepRungs_[cluster.madeBy];
            const int until = std::min(dotFrom, cluster.replacedBy < 0 ? rungs : stepRungs_[cluster.replacedBy]);
            const float opacity = edgeOpacity * (cluster.isTangent ? tangentShare : 1);
            if (from >= until || (isEdges && opacity == 0)) {
                continue;
            }
            const glm::dvec3 at = small ? centre : inView(cluster.bounds);
            const double radius = scale * (small ? detail.bounds : cluster.bounds).radius;
            const double inCut = depthInCut(at);
            if (!small && (!volume_.mayShow(at, radius) || inCut > radius)) {
                continue;
            }
            const auto count =
                static_cast<std::uint32_t>(cluster.indices.empty() ? cluster.vertices.size() : cluster.indices.size());
            ChosenCluster chosen{&cluster, number, count, static_cast<float>(-at.z), opacity, inCut > -radius};
            if (cluster.kind == Cluster::Kind::Points) {
                chosen.weight = static_cast<float>(std::min(1e6, cluster.spacing * pixelsAt(cluster.bounds)));
            }
            visit(Candidate{chosen, from, until, isEdges && !edgesAlone});
        }
    }

    void addCosts(std::uint32_t number) {
        add(costs_, sights_[number].dotFrom, sights_[number].dotUntil, costOfDot);
        forEachCandidate(number, [&](const Candidate& candidate) {
            const ChosenCluster& chosen = candidate.chosen;
            const Cluster::Kind kind = chosen.cluster->kind;
            if (kind != Cluster::Kind::Points) {
                add(candidate.isOutline ? edgeCosts_ : costs_, candidate.from, candidate.until,
                    costOf(kind, chosen.count, picture_.style));
                return;
            }
            for (int rung = candidate.from; rung < candidate.until; ++rung) {
                add(costs_, rung, rung + 1, costOf(kind, pointsAt(rung, chosen.count, chosen.weight), picture_.style));
            }
        });
    }

    /// Edges fade as they would begin to blacken a part that is small in the view.
    [[nodiscard]] float edgeOpacityOf(double length, double reach) const {
        if (reach <= 0) {
            return 0;
        }
        return static_cast<float>(1 - glm::smoothstep(0.3, 1.2, picture_.pixelRatio * length / (reach * reach)));
    }

    /// Takes the cluster's spacing as its weight, and leaves the size of a point there.
    void thinPoints(ChosenCluster& chosen, int rung) const {
        // Points scattered at random need to be nearly twice their spacing to leave few holes.
        constexpr double overlap = 1.8;
        const double spacing = chosen.weight;
        const std::uint32_t all = std::exchange(chosen.count, pointsAt(rung, chosen.count, spacing));
        const double atRest = std::clamp(overlap * spacing, 2 * picture_.pixelRatio, 7 * picture_.pixelRatio);
        chosen.weight = static_cast<float>(std::max(atRest, chosen.count < all ? overlap * 2 * toleranceAt(rung) : 0));
    }

    void collect(int rung) {
        const bool outlines = drawsEdgesAt(rung);
        choice_.cost = costs_[rung] + (outlines ? edgeCosts_[rung] : 0);
        choice_.exact = rung == 0 && outlines;
        for (std::uint32_t number = 0; number < sights_.size(); ++number) {
            if (rung < sights_[number].dotFrom || rung >= sights_[number].dotUntil) {
                choice_.instances[number].dotSize = 0;
            }
            if (rung >= sights_[number].dotFrom) {
                continue;
            }
            forEachCandidate(number, [&](Candidate candidate) {
                if (rung >= candidate.from && rung < candidate.until && (outlines || !candidate.isOutline)) {
                    if (candidate.chosen.cluster->kind == Cluster::Kind::Points) {
                        thinPoints(candidate.chosen, rung);
                    }
                    choice_.clusters.push_back(candidate.chosen);
                }
            });
        }
    }

    const Picture& picture_;
    Quality quality_;
    ViewVolume volume_;
    glm::dmat3 worldToView_;
    /// In the camera's frame.
    std::vector<Plane> sections_;
    /// By rung: first as changes from the rung before, then as sums.
    Costs costs_{};
    Costs edgeCosts_{};
    std::vector<int> stepRungs_;
    /// By seen instance.
    std::vector<Sight> sights_;
    /// The seen instances that are small, and their footprints.
    std::vector<std::size_t> crowd_;
    std::vector<Footprint> footprints_;

    DetailChoice choice_;
};

} // namespace

bool isTranslucent(const Instance& instance, bool byItsFile) {
    return instance.isGhost || instance.appearance.opacity.value_or(byItsFile ? 0 : 1) < 1;
}

double costOf(Cluster::Kind kind, std::uint32_t count, DrawStyle style) {
    if (kind == Cluster::Kind::Triangles) {
        return costOfCall + (style == DrawStyle::Wireframe ? 2.0 * count : count / 3.0);
    }
    return costOfCall + (kind == Cluster::Kind::Points ? 1.5 : 1.0) * count;
}

DetailChoice chooseDetail(const Picture& picture, QSize size, const Quality& quality) {
    return Chooser(picture, size, quality).choose(size);
}

} // namespace partscope
