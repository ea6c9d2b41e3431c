#include "compare/clean/sharp_edges.h"

#include "geometry/exact_surface.h"
#include "geometry/parallel.h"
#include "geometry/query/closest.h"
#include "geometry/sampling.h"
#include "geometry/surface.h"
#include "geometry/vectors.h"
#include <map>

namespace partscope {
namespace {

using Piece = SharpEdges::Piece;

/// How far the triangle may be from the face that it stands for.
double sagOf(const Nominal& nominal, const NominalTriangle& on) {
    const PlacedBody& part = nominal.parts()[on.part];
    const Mesh& mesh = part.body->mesh;
    const CadFace* face = exactFaceOf(mesh, on.triangle);
    const auto [a, b, c] = mesh.cornersOf(mesh.triangles[on.triangle]);
    return face ? largestScale(glm::dmat3(part.transform)) *
                      sagFrom(*face, {mesh.origin + a, mesh.origin + b, mesh.origin + c})
                : nominal.sag();
}

void addCreasesOf(const PlacedBody& part, std::uint32_t number, std::vector<Piece>& creases, const Progress& progress) {
    const Surface surface(*part.body, progress);
    const glm::dmat3 outward = glm::transpose(glm::inverse(glm::dmat3(part.transform)));
    const std::vector<Triangle>& triangles = part.body->mesh.triangles;
    for (std::uint32_t triangle = 0; triangle < triangles.size(); ++triangle) {
        for (int corner = 0; corner < 3; ++corner) {
            const std::uint32_t other = surface.neighbourOf(triangle, corner);
            if (other == Surface::none || other < triangle || surface.meetSmoothly(triangle, other)) {
                continue;
            }
            const Corners at = part.cornersInWorld(triangles[triangle]);
            Piece crease{at[corner], at[(corner + 1) % 3]};
            const auto sideOf = [&](std::uint32_t own) {
                const glm::dvec3 middle = middleOf(part.cornersInWorld(triangles[own]));
                return SharpEdges::Side{
                    {number, own},
                    directionOf(outward * surface.normalOf(own)),
                    directionOf(squareTo(directionOf(crease.to - crease.from), middle - crease.from))};
            };
            crease.sides = {sideOf(triangle), sideOf(other)};
            crease.convex = glm::dot(crease.sides[0].normal, crease.sides[1].inward) < 0;
            if (crease.sides[0].normal != glm::dvec3(0) && crease.sides[1].normal != glm::dvec3(0)) {
                creases.push_back(crease);
            }
        }
    }
}

/// The further a face has sunk, the further in its points begin that are nearer to it than to its neighbour.
double offsetBeside(const glm::dvec3& place, const SharpEdges::Side& side, const PlacedPoints& points) {
    constexpr double sameWay = 0.8;
    for (const double spacings : {5, 10, 20, 40}) {
        const double reach = spacings * points.spacing();
        const glm::dvec3 probe = place + reach * side.inward;
        std::vector<double> distances;
        for (const std::uint32_t index : points.near().nearest(probe, 9)) {
            if (glm::dot(glm::dvec3(points[index].normal), side.normal) > sameWay &&
                glm::distance(points.footOf(index), probe) < reach) {
                distances.push_back(points[index].distance);
            }
        }
        if (distances.size() >= 5) {
            return medianOf(std::move(distances));
        }
    }
    return 0;
}

} // namespace

SharpEdges::SharpEdges(const Nominal& nominal, const PlacedPoints& points, double strip, const Progress& progress) {
    std::vector<Piece> creases;
    for (std::uint32_t part = 0; part < nominal.parts().size(); ++part) {
        if (!nominal.parts()[part].body->mesh.isCloud()) {
            addCreasesOf(nominal.parts()[part], part, creases, progress.silent());
        }
    }
    double length = 0;
    std::map<std::pair<std::uint32_t, const CadFace*>, double> borders;
    const auto faceOf = [&](const Side& side) {
        return std::pair(side.on.part, cadFaceOf(nominal.parts()[side.on.part].body->mesh, side.on.triangle));
    };
    for (const Piece& crease : creases) {
        length += glm::distance(crease.from, crease.to);
        for (const Side& side : crease.sides) {
            borders[faceOf(side)] += glm::distance(crease.from, crease.to);
        }
    }
    // The wall of a hole in sheet would be all strip. A round edge has nearly levelled out this far along.
    const auto stripOf = [&](const Side& side) {
        const auto [part, face] = faceOf(side);
        const double scale = largestScale(glm::dmat3(nominal.parts()[part].transform));
        return face ? std::clamp(0.37 * 2 * face->area * scale * scale / borders.at({part, face}), 0.65 * strip, strip)
                    : strip;
    };
    constexpr double mostPieces = 100'000;
    const double longest = std::max(4 * points.spacing(), length / mostPieces);
    for (const Piece& crease : creases) {
        const double count = std::ceil(glm::distance(crease.from, crease.to) / longest);
        for (double i = 0; i < count; ++i) {
            pieces_.push_back({glm::mix(crease.from, crease.to, i / count),
                               glm::mix(crease.from, crease.to, (i + 1) / count), crease.sides, crease.convex});
        }
    }
    forEachBlock(pieces_.size(), 256, progress, [&](std::size_t begin, std::size_t end) {
        for (Piece& piece : std::span(pieces_).subspan(begin, end - begin)) {
            const double sag = std::max(sagOf(nominal, piece.sides[0].on), sagOf(nominal, piece.sides[1].on));
            for (std::size_t i = 0; i < 2; ++i) {
                const double offset = piece.sides[i].offset =
                    offsetBeside((piece.from + piece.to) / 2.0, piece.sides[i], points);
                piece.sides[1 - i].margin =
                    stripOf(piece.sides[1 - i]) + sag + std::max(0.0, piece.convex ? -offset : offset);
            }
        }
    });
    strips_ = Bvh(pieces_.size(), [&](std::uint32_t i) {
        const Box box = boxAround(pieces_[i].from, pieces_[i].to);
        const double margin = std::max(pieces_[i].sides[0].margin, pieces_[i].sides[1].margin);
        return Box{box.min - margin, box.max + margin};
    });
}

const SharpEdges::Piece* SharpEdges::stripAt(const glm::dvec3& place, const glm::dvec3& normal) const {
    const Piece* found = nullptr;
    double least = INFINITY;
    strips_.around(place, 0, [&](std::uint32_t index) {
        const Piece& piece = pieces_[index];
        const auto& [first, second] = piece.sides;
        const Side& side = glm::dot(first.normal, normal) > glm::dot(second.normal, normal) ? first : second;
        const double distance = glm::distance(closestOnSegment(piece.from, piece.to, place), place);
        // The edges of a thin wall's other skin are near, but do not bound this one.
        if (distance < std::min(least, side.margin) && glm::dot(side.normal, normal) > 0.5) {
            least = distance;
            found = &piece;
        }
    });
    return found;
}

} // namespace partscope
