// The triangles say where two parts come near. From the likeliest of those places a point slides over the true surface
// of one part, to where its signed distance from the other is least.

#include "analysis/clearance/pair_clearance.h"

#include "analysis/health/self_intersections.h"
#include "geometry/exact_surface.h"
#include "geometry/parallel.h"
#include "geometry/query/nearest_pieces.h"
#include "geometry/sampling.h"
#include "geometry/topology.h"
#include "geometry/vectors.h"

#include <algorithm>
#include <set>
#include <unordered_map>

namespace partscope {
namespace {

using Contact = Clearance::Contact;

constexpr std::size_t mostProbes = 4000;
constexpr std::size_t mostSlides = 24;
/// Past this many triangles, making the tree costs more than asking it.
constexpr std::size_t denseMesh = 100'000;

bool isOnlyTriangles(const CadFace& face, bool isStretched) {
    return face.kind == CadFace::Kind::Freeform || (isStretched && face.kind != CadFace::Kind::Plane);
}

glm::dvec3 unitNormalOf(const Corners& corners) {
    return directionOf(crossOfSides(corners));
}

/// How far all of `a` is from the plane of `b`: no more than the distance between them, and much quicker.
double clearOfPlane(const Corners& a, const Corners& b) {
    const glm::dvec3 heights = unitNormalOf(b) * glm::dmat3(a[0] - b[0], a[1] - b[0], a[2] - b[0]);
    return std::max(std::min({heights.x, heights.y, heights.z}), -std::max({heights.x, heights.y, heights.z}));
}

/// A place on one of the two parts, and its foot on the other.
struct Probe {
    std::size_t side = 0;
    std::uint32_t triangle = 0;
    glm::dvec3 point{0};
    SignedFoot foot;
    /// Of both surfaces there.
    double doubt = 0;

    /// Depth that may be only that of the facets is not counted.
    [[nodiscard]] double sureDistance() const {
        return foot.distance < 0 ? std::min(0.0, foot.distance + doubt) : foot.distance;
    }
};

class Encounter {
public:
    Encounter(const ClearedPart& first, const ClearedPart& second, const Progress& progress)
        : parts_{&first, &second}, progress_(progress), tolerance_(first.rounding + second.rounding),
          sag_(first.sag + second.sag) {}

    std::optional<Clearance> clearance(double limit) {
        findNearPlaces(limit);
        addProbesFarInside(0);
        addProbesFarInside(1);
        if (probes_.empty()) {
            return std::nullopt;
        }
        forEachBlock(probes_.size(), 64, progress_.step(0.4, 0.7), [&](std::size_t begin, std::size_t end) {
            for (Probe& probe : std::span(probes_).subspan(begin, end - begin)) {
                probe = probeNear(probe.side, probe.point);
            }
        });
        std::ranges::stable_sort(probes_, {}, &Probe::sureDistance);
        return verdictOn(lowestProbe());
    }

private:
    struct Approach {
        double distance = INFINITY;
        glm::dvec3 point{0};
    };

    [[nodiscard]] const Facets& trianglesOf(std::size_t side) const { return parts_[side]->query.facets(); }

    [[nodiscard]] Probe probeNear(std::size_t side, const glm::dvec3& point) const {
        const SignedFoot own = *parts_[side]->query.footOf(point);
        const SignedFoot other = parts_[1 - side]->footOf(own.point);
        return {side, own.facet, own.point, other, parts_[side]->doubtAt(own) + parts_[1 - side]->doubtAt(other)};
    }

    void findNearPlaces(double limit) {
        std::array<std::unordered_map<std::uint32_t, Approach>, 2> approaches;
        const double margin = 2 * (sag_ + tolerance_);
        double least = limit;
        double reach = least + margin;
        std::size_t pairs = 0;
        trianglesOf(0).bvh().pairsWith(trianglesOf(1).bvh(), reach, [&](std::uint32_t first, std::uint32_t second) {
            if (++pairs % 1024 == 0) {
                progress_.throwIfCancelled();
            }
            const std::array corners{trianglesOf(0).cornersOf(first), trianglesOf(1).cornersOf(second)};
            if (clearOfPlane(corners[0], corners[1]) > reach || clearOfPlane(corners[1], corners[0]) > reach) {
                return;
            }
            const auto crossing = crossingOf(corners[0], corners[1], tolerance_);
            const glm::dvec3 middle = crossing ? ((*crossing)[0] + (*crossing)[1]) / 2.0 : glm::dvec3(0);
            const Ends nearest = crossing ? Ends{middle, middle} : nearestPointsOf(corners[0], corners[1]);
            if (crossing && crossings_.size() < Clearance::mostCrossings) {
                crossings_.push_back(*crossing);
            }
            const double distance = glm::distance(nearest[0], nearest[1]);
            least = std::min(least, distance);
            // Among true triangles, one crossing settles the matter.
            reach = sag_ == 0 && crossings_.size() == Clearance::mostCrossings ? -1 : least + margin;
            for (std::size_t side = 0; side < 2 && distance <= least + margin; ++side) {
                Approach& approach = approaches[side][side == 0 ? first : second];
                approach = distance < approach.distance ? Approach{distance, nearest[side]} : approach;
            }
        });
        for (std::size_t side = 0; side < 2; ++side) {
            std::vector<std::pair<double, std::uint32_t>> order;
            for (const auto& [triangle, approach] : approaches[side]) {
                if (approach.distance <= least + margin) {
                    order.emplace_back(approach.distance, triangle);
                }
            }
            std::ranges::sort(order);
            for (std::size_t i = 0; i < order.size(); i += order.size() / mostProbes + 1) {
                const glm::dvec3 point = approaches[side][order[i].second].point;
                const Corners corners = trianglesOf(side).cornersOf(order[i].second);
                addProbes(side, {point});
                if (least <= margin) {
                    // Where the triangles meet, the overlap is beside that place.
                    addProbes(side, {middleOf(corners), glm::mix(point, corners[0], 0.1),
                                     glm::mix(point, corners[1], 0.1), glm::mix(point, corners[2], 0.1)});
                }
            }
        }
    }

    void addProbes(std::size_t side, std::initializer_list<glm::dvec3> points) {
        for (const glm::dvec3& point : points) {
            probes_.push_back({.side = side, .point = point});
        }
    }

    /// A sample of the triangles that the other part surrounds, with one of every piece of the mesh.
    void addProbesFarInside(std::size_t side) {
        const Mesh& mesh = parts_[side]->body.mesh;
        const Facets& own = trianglesOf(side);
        const Facets& other = trianglesOf(1 - side);
        if (!parts_[1 - side]->isClosed() || !own.bounds().meets(other.bounds())) {
            return;
        }
        DisjointSets pieces = linkedVerticesOf(mesh);
        std::vector<bool> sampled(mesh.positions.size());
        // In a soup or a cloud, everything is a piece.
        std::size_t piecesLeft = 25 * mostProbes;
        const std::size_t stride = own.triangles().size() / mostProbes + 1;
        std::vector<glm::dvec3> inside;
        for (std::uint32_t triangle = 0; triangle < own.triangles().size(); ++triangle) {
            bool wanted = triangle % stride == 0;
            if (const std::uint32_t piece = pieces.find(own.triangles()[triangle][0]);
                !sampled[piece] && piecesLeft > 0) {
                sampled[piece] = wanted = true;
                --piecesLeft;
            }
            if (wanted) {
                progress_.throwIfCancelled();
                if (const glm::dvec3 middle = middleOf(own.cornersOf(triangle)); other.surround(middle)) {
                    inside.push_back(middle);
                }
            }
        }
        // Those far inside a dense mesh are slow to measure, and sliding does the rest.
        const std::size_t most = other.triangles().size() > denseMesh ? 256 : mostProbes;
        for (std::size_t i = 0; i < inside.size(); i += inside.size() / most + 1) {
            addProbes(side, {inside[i]});
        }
    }

    /// A pattern search, whose axes turn so that it follows ridges and edges.
    [[nodiscard]] Probe slid(Probe probe) const {
        const Corners corners = trianglesOf(probe.side).cornersOf(probe.triangle);
        double step = std::max(glm::distance(corners[0], corners[1]), glm::distance(corners[0], corners[2])) / 4;
        for (int round = 0; round < 120 && step > tolerance_ / 4; ++round) {
            progress_.throwIfCancelled();
            const Corners here = trianglesOf(probe.side).cornersOf(probe.triangle);
            if (unitNormalOf(here) == glm::dvec3(0)) {
                break;
            }
            const glm::dmat3 frame = frameAbout(unitNormalOf(here));
            const Probe before = probe;
            for (int way = 0; way < 6; ++way) {
                const double angle = 0.4 * round + glm::radians(60.0 * way);
                const Probe next = probeNear(
                    probe.side, before.point + step * (frame * glm::dvec3(std::cos(angle), std::sin(angle), 0)));
                probe = next.sureDistance() < probe.sureDistance() - 1e-4 * tolerance_ ? next : probe;
            }
            step *= probe.point == before.point ? 0.5 : 1.3;
        }
        return probe;
    }

    /// The probes are sorted. The best few slide, and the best on each other pair of faces.
    [[nodiscard]] Probe lowestProbe() const {
        const double least = probes_.front().sureDistance();
        if (sag_ == 0 && least > tolerance_) {
            return probes_.front();
        }
        std::vector<Probe> starts;
        std::array<std::set<std::array<const CadFace*, 2>>, 2> tried;
        for (const Probe& probe : probes_) {
            const std::array faces{cadFaceOf(parts_[probe.side]->body.mesh, probe.triangle),
                                   cadFaceOf(parts_[1 - probe.side]->body.mesh, probe.foot.facet)};
            const bool promising = probe.sureDistance() <= std::max(least, 0.0) + 2 * sag_ + tolerance_;
            if (promising && starts.size() < mostSlides &&
                (tried[probe.side].insert(faces).second || starts.size() < 4)) {
                starts.push_back(probe);
            }
        }
        forEachBlock(starts.size(), 1, progress_.step(0.7, 1),
                     [&](std::size_t i, std::size_t) { starts[i] = slid(starts[i]); });
        return std::ranges::min(starts, {}, &Probe::sureDistance);
    }

    /// Whether surfaces that lie on one another have their material on the same side, as those of identical parts do.
    [[nodiscard]] bool sharesMaterial(const Probe& probe) const {
        if (std::abs(probe.foot.distance) > tolerance_) {
            return false;
        }
        // Well clear of both rounding and facets, so that the side is beyond doubt.
        const double step = 20 * tolerance_ + 3 * probe.doubt;
        const glm::dvec3 normal = unitNormalOf(trianglesOf(probe.side).cornersOf(probe.triangle));
        return std::ranges::any_of(std::array{-step, step}, [&](double offset) {
            return std::ranges::all_of(parts_, [&](const ClearedPart* part) {
                const SignedFoot foot = part->footOf(probe.point + offset * normal);
                return foot.distance + part->doubtAt(foot) < -step / 2;
            });
        });
    }

    [[nodiscard]] bool anySharesMaterial() const {
        for (std::size_t i = 0; i < probes_.size(); i += probes_.size() / 500 + 1) {
            if (sharesMaterial(probes_[i])) {
                return true;
            }
        }
        return false;
    }

    Clearance verdictOn(const Probe& probe) {
        Clearance result{.onFirst = probe.side == 0 ? probe.point : probe.foot.point,
                         .onSecond = probe.side == 0 ? probe.foot.point : probe.point,
                         .approximate = probe.doubt > 0};
        // The facets of a curved face cross what the face itself only touches.
        const bool crossingsCount = sag_ == 0 || (!parts_[0]->isClosed() && !parts_[1]->isClosed());
        if (probe.sureDistance() < -tolerance_) {
            result.contact = Contact::Interfering;
            result.depth = -probe.foot.distance;
        } else if (crossingsCount && !crossings_.empty()) {
            result.contact = Contact::Interfering;
            result.approximate |= sag_ > 0;
        } else if (probe.sureDistance() <= tolerance_) {
            result.contact = anySharesMaterial() ? Contact::Interfering : Contact::Touching;
        } else {
            result.distance = probe.foot.distance;
        }
        if (result.contact == Contact::Interfering) {
            result.crossings = std::move(crossings_);
        }
        return result;
    }

    std::array<const ClearedPart*, 2> parts_;
    const Progress& progress_;
    double tolerance_;
    double sag_;
    std::vector<Probe> probes_;
    std::vector<Ends> crossings_;
};

} // namespace

// Borders are traced to a few roundings; the nearest place on them is then moved onto the exact curve.
ClearedPart::ClearedPart(const PlacedBody& part, const Progress& progress)
    : body(*part.body), rounding(part.rounding()),
      query({&part, 1}, 8 * rounding, progress, Facets::Clouds::Kept, body.mesh.triangles.size() > denseMesh ? 8 : 1),
      isStretched(!uniformScale(glm::dmat3(part.transform))) {
    for (const CadFace& face : body.mesh.cad ? std::span(body.mesh.cad->faces) : std::span<const CadFace>()) {
        if (isOnlyTriangles(face, isStretched)) {
            doubt = relativeFacetError * body.bounds.diagonal() * largestScale(glm::dmat3(part.transform));
        }
        sag = face.kind == CadFace::Kind::Plane ? sag : std::max(query.sag(), doubt);
    }
}

SignedFoot ClearedPart::footOf(const glm::dvec3& point) const {
    SignedFoot foot = *query.footOf(point);
    // Clear of the triangles, their winding is the surer guide to the side.
    if (!isClosed() || std::abs(foot.distance) > 2 * query.sag()) {
        foot.distance = std::abs(foot.distance) * (isClosed() && query.facets().surround(point) ? -1 : 1);
    }
    return foot;
}

double ClearedPart::doubtAt(const SignedFoot& foot) const {
    std::vector<std::uint32_t> near;
    if (doubt > 0) {
        query.facets().gather(foot.point, doubt, near);
    }
    const auto isDoubtful = [&](std::uint32_t facet) {
        return isOnlyTriangles(*cadFaceOf(body.mesh, facet), isStretched);
    };
    return std::ranges::any_of(near, isDoubtful) ? doubt : 0;
}

std::optional<Clearance> pairClearance(const ClearedPart& first, const ClearedPart& second, double limit,
                                       const Progress& progress) {
    const bool nothing = first.query.facets().empty() || second.query.facets().empty();
    return nothing ? std::nullopt : Encounter(first, second, progress).clearance(limit);
}

bool interfere(const ClearedPart& first, const ClearedPart& second, const Progress& progress) {
    constexpr std::size_t mostTried = 200;
    const double tolerance = 20 * (first.rounding + second.rounding);
    const auto reachesInto = [&](const ClearedPart& own, const ClearedPart& other) {
        const Facets& facets = own.query.facets();
        std::vector<std::uint32_t> near;
        facets.bvh().touching(other.query.facets().bounds(), [&](std::size_t leaf) {
            std::ranges::copy(facets.bvh().leaf(leaf), std::back_inserter(near));
        });
        Rng rng(1);
        return std::ranges::any_of(evenSampleOf(near, mostTried), [&](std::uint32_t facet) {
            progress.throwIfCancelled();
            for (std::size_t round = 0; round < mostTried / near.size() + 1; ++round) {
                const glm::dvec3 place = rng.placeOn(facets.cornersOf(facet));
                if (!other.query.facets().footOf(place, own.sag + other.sag + 2 * tolerance) &&
                    !other.query.facets().surround(place)) {
                    continue;
                }
                // Just under the surface, so that parts which lie on one another are found too.
                const SignedFoot start = *own.query.footOf(place);
                const glm::dvec3 under = start.point - (2 * tolerance + own.doubtAt(start)) * start.normal;
                const SignedFoot foot = other.footOf(under);
                if (foot.distance + other.doubtAt(foot) < -tolerance && own.footOf(under).distance < 0) {
                    return true;
                }
            }
            return false;
        });
    };
    return reachesInto(first, second) || reachesInto(second, first);
}

} // namespace partscope
