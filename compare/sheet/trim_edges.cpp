#include "compare/sheet/trim_edges.h"

#include "compare/sheet/thin_wall.h"
#include "geometry/parallel.h"
#include "geometry/query/closest.h"

namespace partscope {
namespace {

/// Of the nominal's size: a scan that ends further inside than this has missed the edge.
constexpr double deepestTrim = 1.0 / 10;

/// A piece of an edge between a scanned skin and the sheet's rim.
struct RimPiece {
    const SharpEdges::Piece* edge;
    const SharpEdges::Side* skin;
    const SharpEdges::Side* rim;
    double thickness = 0;
    /// How far beyond the nominal's rim the scan reaches.
    double reach = -INFINITY;

    [[nodiscard]] glm::dvec3 middle() const { return (edge->from + edge->to) / 2.0; }
    /// On the exact rim, a share of the way through the sheet from a place on the edge.
    [[nodiscard]] NominalPoint onRim(const Nominal& nominal, const glm::dvec3& place, double depth) const {
        return *nominal.closestTo(place + depth * thickness * rim->inward + 0.05 * thickness * rim->normal);
    }
};

std::vector<RimPiece> rimPiecesOf(const Nominal& nominal, const PlacedPoints& points, const SharpEdges& edges) {
    std::vector<RimPiece> pieces;
    for (const SharpEdges::Piece& edge : edges.pieces()) {
        for (std::size_t i = 0; i < 2 && edge.convex; ++i) {
            RimPiece piece{&edge, &edge.sides[i], &edge.sides[1 - i]};
            const auto behind = [&](const SharpEdges::Side& side, double inward) {
                return otherSkinOf(nominal, piece.middle() + inward * side.inward, side.normal);
            };
            const auto other = behind(*piece.skin, points.spacing() + 2 * nominal.sag());
            // A sharp bend has sheet behind both of its faces.
            const auto beyond = other ? behind(*piece.rim, other->distance / 2) : std::nullopt;
            const auto isOnSkin = [&](std::uint32_t index) {
                return glm::dot(glm::dvec3(points[index].normal), piece.skin->normal) > 0.5;
            };
            if (other && (!beyond || beyond->distance > 1.5 * other->distance) &&
                std::ranges::count_if(
                    points.near().nearest(piece.middle() + 5 * points.spacing() * piece.skin->inward, 9), isOnSkin) >=
                    5) {
                piece.thickness = other->distance;
                pieces.push_back(piece);
            }
        }
    }
    return pieces;
}

/// Each point counts for the piece that it is nearest to, and the outermost that is not alone gives its reach.
void findReaches(std::vector<RimPiece>& pieces, const Bvh& tree, const Nominal& nominal, const PlacedPoints& points,
                 const Progress& progress) {
    std::vector<std::uint32_t> owners(points.size(), ~0U);
    forEachBlock(points.size(), 1 << 14, progress, [&](std::size_t begin, std::size_t end) {
        for (auto index = static_cast<std::uint32_t>(begin); index < end; ++index) {
            const glm::dvec3 point = points.placeOf(index);
            double least = std::pow(deepestTrim * nominal.bounds().diagonal(), 2);
            tree.around(point, least, [&](std::uint32_t piece) {
                const glm::dvec3 apart =
                    closestOnSegment(pieces[piece].edge->from, pieces[piece].edge->to, point) - point;
                if (glm::dot(apart, apart) < least) {
                    least = glm::dot(apart, apart);
                    owners[index] = piece;
                }
            });
        }
    });
    std::vector<std::pair<double, glm::dvec3>> outermost(pieces.size(), {-INFINITY, {}});
    for (std::uint32_t index = 0; index < points.size(); ++index) {
        if (owners[index] == ~0U) {
            continue;
        }
        const RimPiece& piece = pieces[owners[index]];
        const glm::dvec3 point = points.placeOf(index);
        const double beyond = -glm::dot(point - piece.middle(), piece.skin->inward);
        if (beyond > outermost[owners[index]].first &&
            glm::distance(points.placeOf(points.near().nearest(point, 4).back()), point) < 3 * points.spacing()) {
            outermost[owners[index]] = {beyond, point};
        }
    }
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        if (const auto& [beyond, point] = outermost[i]; std::isfinite(beyond)) {
            const NominalPoint foot =
                pieces[i].onRim(nominal, closestOnSegment(pieces[i].edge->from, pieces[i].edge->to, point), 0.5);
            pieces[i].reach = glm::dot(point - foot.point, foot.normal);
        }
    }
}

} // namespace

TrimEdges trimEdgesOf(const Nominal& nominal, const PlacedPoints& points, const SharpEdges& edges,
                      const Progress& progress) {
    std::vector<RimPiece> pieces = rimPiecesOf(nominal, points, edges);
    TrimEdges trims;
    std::erase_if(pieces, [&](const RimPiece& piece) {
        const glm::dvec3 nearest = points.placeOf(points.near().nearest(piece.middle(), 4).back());
        const bool isMissed = glm::distance(nearest, piece.middle()) >= deepestTrim * nominal.bounds().diagonal();
        if (isMissed) {
            trims.missed.push_back(piece.middle());
        }
        return isMissed;
    });
    const Bvh tree(pieces.size(), [&](std::uint32_t i) { return boxAround(pieces[i].edge->from, pieces[i].edge->to); });
    findReaches(pieces, tree, nominal, points, progress);
    // Along this much edge, some point is close to it.
    const double window = points.spacing() / usualShortfall / 2;
    for (const RimPiece& piece : pieces) {
        double reach = -INFINITY;
        tree.around(piece.middle(), window * window, [&](std::uint32_t other) {
            if (glm::distance(pieces[other].middle(), piece.middle()) <= window &&
                glm::dot(pieces[other].rim->normal, piece.rim->normal) > 0.7) {
                reach = std::max(reach, pieces[other].reach);
            }
        });
        for (const double depth : {0.25, 0.75}) {
            if (const NominalPoint foot = piece.onRim(nominal, piece.middle(), depth); std::isfinite(reach)) {
                trims.points.push_back({.point = foot.point + reach * foot.normal,
                                        .normal = foot.normal,
                                        .distance = static_cast<float>(reach),
                                        .error = static_cast<float>(usualShortfall * points.spacing()),
                                        .on = piece.rim->on,
                                        .kind = SurfacePoint::Kind::Trim});
            }
        }
    }
    return trims;
}

} // namespace partscope
