#include "analysis/holes/machining.h"

#include "features/holes/bores.h"
#include "geometry/query/ray_cast.h"
#include <map>
#include <numbers>

namespace partscope {

namespace {

/// Of 40°: more than the facets of a round face turn by.
constexpr double sharpCosine = 0.766;

class Machinist {
public:
    Machinist(const PlacedBody& part, const std::function<bool(const glm::dvec3&)>& isInAHole, const Progress& progress)
        : surface_(*part.body, progress),
          isInAHole_([&](const glm::dvec3& point) { return isInAHole(movedBy(part.transform, point)); }),
          progress_(progress) {}

    /// In the part's frame.
    Machining survey() {
        if (surface_.mesh().cad || !looksScanned(surface_)) {
            findRadii();
            findSharpEdges();
            findPockets();
        }
        return found_;
    }

private:
    /// By how fast the exact normals turn along the sides of its triangles.
    void findRadiusOn(const CadFace& face) {
        const Mesh& mesh = surface_.mesh();
        for (std::uint32_t triangle = face.firstTriangle;
             triangle < face.firstTriangle + face.triangleCount && !mesh.normals.empty(); ++triangle) {
            for (std::size_t side = 0; side < 3; ++side) {
                const std::uint32_t from = mesh.triangles[triangle][side];
                const std::uint32_t to = mesh.triangles[triangle][(side + 1) % 3];
                const glm::dvec3 step = surface_.pointOf(to) - surface_.pointOf(from);
                const glm::dvec3 turn = mesh.normals[to] - mesh.normals[from];
                // Where the surface is singular, its normals jump, and not along the side.
                if (glm::length(turn) > 0.05 && glm::length(turn) < 0.8 &&
                    glm::dot(directionOf(step), directionOf(turn)) < -0.9) {
                    offerRadius(
                        {-glm::dot(step, step) / glm::dot(step, turn), surface_.pointOf(from) + step / 2.0, true});
                }
            }
        }
    }

    void offerRadius(const Machining::Spot& spot) {
        // One that is estimated must clearly beat one that is known.
        const auto rankOf = [](const Machining::Spot& each) { return each.size * (each.isApproximate ? 1.1 : 1); };
        if ((!found_.smallestRadius || rankOf(spot) < rankOf(*found_.smallestRadius)) && !isInAHole_(spot.at)) {
            found_.smallestRadius = spot;
        }
    }

    void findRadii() {
        const auto offer = [&](double radius, std::uint32_t triangle) {
            offerRadius({radius, middleOf(surface_.cornersOf(triangle)), !surface_.mesh().cad});
        };
        if (!surface_.mesh().cad) {
            for (const Bore& bore : boresOf(surface_, progress_)) {
                offer(bore.shape.radius, bore.triangles.front());
            }
            return;
        }
        for (const CadFace& face : surface_.mesh().cad->faces) {
            if (face.kind == CadFace::Kind::Freeform) {
                findRadiusOn(face);
            } else if (face.concave && face.kind != CadFace::Kind::Cone && face.triangleCount > 0) {
                offer(face.kind == CadFace::Kind::Torus ? face.tubeRadius : face.radius, face.firstTriangle);
            }
        }
    }

    [[nodiscard]] bool isSharpValley(std::uint32_t triangle, std::uint32_t other) const {
        return other != Surface::none && surface_.normalOf(triangle) != glm::dvec3(0) &&
               surface_.normalOf(other) != glm::dvec3(0) &&
               glm::dot(surface_.normalOf(triangle), surface_.normalOf(other)) < sharpCosine &&
               risesBeside(surface_, triangle, other);
    }

    void findSharpEdges() {
        // By joint: the number of each piece of edge there, and the way that it leaves.
        std::map<std::uint32_t, std::vector<std::pair<std::uint32_t, glm::dvec3>>> pieces;
        std::uint32_t count = 0;
        for (std::uint32_t triangle = 0; triangle < surface_.mesh().triangles.size(); ++triangle) {
            const Triangle joints = surface_.topology().jointsOf(triangle);
            for (int side = 0; side < 3; ++side) {
                const glm::dvec3 from = surface_.pointOf(joints[side]);
                const glm::dvec3 to = surface_.pointOf(joints[(side + 1) % 3]);
                if (const std::uint32_t other = surface_.neighbourOf(triangle, side);
                    other < triangle && isSharpValley(triangle, other) && !isInAHole_((from + to) / 2.0)) {
                    pieces[joints[side]].emplace_back(count, directionOf(to - from));
                    pieces[joints[(side + 1) % 3]].emplace_back(count++, directionOf(from - to));
                }
            }
        }
        DisjointSets edges(count);
        for (const auto& [joint, own] : pieces) {
            if (own.size() > 2) {
                found_.sharpCorners.push_back(surface_.pointOf(joint));
            } else if (own.size() == 2 && glm::dot(own[0].second, own[1].second) < -sharpCosine) {
                edges.join(own[0].first, own[1].first);
            }
        }
        for (std::uint32_t piece = 0; piece < count; ++piece) {
            found_.sharpEdges += edges.find(piece) == piece ? 1 : 0;
        }
    }

    [[nodiscard]] bool meets(const glm::dvec3& from, const glm::dvec3& along) const {
        return firstHit(surface_.mesh(), surface_.body().fineBvh(progress_), glm::dmat4(1), Beam{{from, along}})
            .has_value();
    }

    [[nodiscard]] bool isWalledAt(const glm::dvec3& point, const glm::dvec3& up) const {
        constexpr int rays = 16;
        constexpr int mostOpen = 2;
        int open = 0;
        for (int ray = 0; ray < rays && open <= mostOpen; ++ray) {
            const double angle = 2 * std::numbers::pi * (ray + 0.37) / rays;
            open += meets(point, frameAbout(up) * glm::dvec3(std::cos(angle), std::sin(angle), 0)) ? 0 : 1;
        }
        return open <= mostOpen;
    }

    void measurePocketAt(std::uint32_t triangle) {
        const glm::dvec3 floor = middleOf(surface_.cornersOf(triangle));
        const glm::dvec3 up = surface_.normalOf(triangle);
        // Only a deeper one is of interest.
        double low = (found_.deepestPocket ? found_.deepestPocket->size : 0) + 10 * surface_.tolerance();
        if (meets(floor + 10 * surface_.tolerance() * up, up) || !isWalledAt(floor + low * up, up) ||
            !isWalledAt(floor + low / 2 * up, up) || isInAHole_(floor)) {
            return;
        }
        for (double high = surface_.extent(); high - low > 1e-8 * surface_.extent();) {
            const double middle = (low + high) / 2;
            (isWalledAt(floor + middle * up, up) ? low : high) = middle;
        }
        found_.deepestPocket = {low, floor};
    }

    void findPockets() {
        const Mesh& mesh = surface_.mesh();
        std::vector<bool> seen(mesh.triangles.size());
        for (std::uint32_t seed = 0; seed < seen.size(); ++seed) {
            const CadFace* exact = cadFaceOf(mesh, seed);
            if (seen[seed] || (exact && exact->kind != CadFace::Kind::Plane)) {
                continue;
            }
            progress_.throwIfCancelled();
            const glm::dvec3 normal = surface_.normalOf(seed);
            const std::vector<std::uint32_t> flat = surface_.flood(seed, [&](std::uint32_t, std::uint32_t to) {
                return !seen[to] && glm::dot(surface_.normalOf(to), normal) > 0.99999;
            });
            for (const std::uint32_t triangle : flat) {
                seen[triangle] = true;
            }
            // A facet of a round face is narrower than this.
            if (normal != glm::dvec3(0) && (exact || surface_.areaOf(flat) > 1e-3 * surface_.body().area)) {
                measurePocketAt(std::ranges::max(
                    flat, {}, [&](std::uint32_t triangle) { return areaOf(surface_.cornersOf(triangle)); }));
            }
        }
    }

    Surface surface_;
    std::function<bool(const glm::dvec3&)> isInAHole_;
    const Progress& progress_;
    Machining found_;
};

} // namespace

Machining machiningOf(std::span<const PlacedBody> parts, std::span<const Hole> holes, const Progress& progress) {
    const Bvh index(holes.size(), [&](std::uint32_t hole) { return holes[hole].bounds(); });
    const Progress quiet = progress.silent();
    std::map<const Body*, Machining> known;
    Machining all;
    for (std::size_t number = 0; number < parts.size(); ++number) {
        const PlacedBody& part = parts[number];
        const std::optional<double> scale = uniformScale(glm::dmat3(part.transform));
        if (!scale) {
            continue;
        }
        progress.share(number, parts.size()).report(0);
        const std::function<bool(const glm::dvec3&)> isInAHole = [&](const glm::dvec3& point) {
            const double margin = 50 * part.rounding();
            bool isIn = false;
            index.around(point, margin * margin, [&](std::uint32_t hole) {
                isIn |= holes[hole].part == number && holes[hole].holds(point, margin);
            });
            return isIn;
        };
        const Machining& own = known.contains(part.body)
                                   ? known[part.body]
                                   : known[part.body] = Machinist(part, isInAHole, quiet).survey();
        const auto keep = [&](std::optional<Machining::Spot> Machining::*which, double sign) {
            if (const auto& spot = own.*which;
                spot && (!(all.*which) || sign * *scale * spot->size > sign * (all.*which)->size)) {
                all.*which = {*scale * spot->size, movedBy(part.transform, spot->at), spot->isApproximate};
            }
        };
        keep(&Machining::smallestRadius, -1);
        keep(&Machining::deepestPocket, 1);
        all.sharpEdges += own.sharpEdges;
        for (const glm::dvec3& corner : own.sharpCorners) {
            all.sharpCorners.push_back(movedBy(part.transform, corner));
        }
    }
    return all;
}

} // namespace partscope
