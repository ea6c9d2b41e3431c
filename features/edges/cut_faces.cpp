#include "features/edges/cut_faces.h"

#include "geometry/curve.h"
#include "geometry/slice/polygon.h"

#include <algorithm>

namespace partscope {

CutFaces::CutFaces(const Body& body, const Plane& plane, const Progress& progress)
    : plane_(plane), section_(cut(std::array{PlacedBody{&body}}, plane, progress)) {
    for (const Outline& outline : section_.outlines) {
        if (!outline.closed) {
            continue;
        }
        const std::vector<glm::dvec2>& points = outline.points;
        Loop& loop = loops_.emplace_back(Loop{&points});
        for (std::size_t i = 1; i < points.size(); ++i) {
            const double area = glm::determinant(glm::dmat2(points[i - 1] - points[0], points[i] - points[0])) / 2;
            loop.area += area;
            loop.moment += area * (points[0] + points[i - 1] + points[i]) / 3.0;
            loop.bounds.add(glm::dvec3(points[i], 0));
        }
    }
    std::ranges::sort(loops_, {}, [](const Loop& loop) { return std::abs(loop.area); });
}

bool CutFaces::surrounds(const Loop& loop, const glm::dvec2& point) {
    return loop.bounds.contains({{point, 0}, {point, 0}}) && encloses(*loop.points, point);
}

glm::dvec3 CutFaces::lifted(const glm::dvec2& point) const {
    return section_.axes * glm::dvec3(point, glm::dot(plane_.point, plane_.normal));
}

std::vector<const CutFaces::Loop*> CutFaces::rimOf(const Loop& outer) const {
    std::vector<const Loop*> rim{&outer};
    for (auto hole = loops_.begin(); &*hole != &outer; ++hole) {
        const glm::dvec2 point = ((*hole->points)[0] + (*hole->points)[1]) / 2.0;
        const auto parent = [&] {
            return std::find_if(hole + 1, loops_.end(), [&](const Loop& each) { return surrounds(each, point); });
        };
        if (hole->area < 0 && surrounds(outer, point) && &*parent() == &outer) {
            rim.push_back(&*hole);
        }
    }
    return rim;
}

std::vector<Corners> CutFaces::piecesWithin(const std::vector<const Loop*>& rim) const {
    std::vector<Polygon> polygons(rim.size());
    std::ranges::transform(rim, polygons.begin(), [](const Loop* loop) { return *loop->points; });
    std::vector<Corners> pieces;
    for (const auto& [a, b, c] : trianglesWithin(polygons)) {
        pieces.push_back({lifted(a), lifted(b), lifted(c)});
    }
    return pieces;
}

PartFeature CutFaces::faceWithin(const Loop& outer) const {
    const std::vector<const Loop*> rim = rimOf(outer);
    double area = 0;
    glm::dvec2 moment(0);
    std::size_t steps = 0;
    for (const Loop* loop : rim) {
        area += loop->area;
        moment += loop->moment;
        steps += loop->points->size() - 1;
    }
    PartFeature found = partFeatureOf(
        {.kind = FeatureKind::Plane,
         .centre = lifted(moment / area),
         .direction = plane_.normal,
         .area = area,
         .pieces = steps <= mostShown ? piecesWithin(rim) : std::vector<Corners>(),
         .size = outer.bounds.diagonal(),
         .areaIsApproximate = section_.approximate,
         .surface = CadFace{.kind = CadFace::Kind::Plane, .point = plane_.point, .direction = plane_.normal}});
    const std::size_t stride = steps / mostShown + 1;
    for (const Loop* loop : rim) {
        const std::vector<glm::dvec2>& points = *loop->points;
        for (std::size_t i = 0; i + 1 < points.size() && found.rim.size() < 2 * mostShown; i += stride) {
            found.rim.insert(found.rim.end(),
                             {lifted(points[i]), lifted(points[std::min(i + stride, points.size() - 1)])});
        }
    }
    found.outward = plane_.normal;
    found.cut = plane_;
    return found;
}

CutFaces::Loop* CutFaces::loopAround(const glm::dvec3& point) {
    const auto outer = std::ranges::find_if(
        loops_, [&](const Loop& loop) { return loop.area > 0 && surrounds(loop, point * section_.axes); });
    return outer == loops_.end() ? nullptr : &*outer;
}

std::shared_ptr<const PartFeature> CutFaces::at(const glm::dvec3& point) {
    Loop* outer = loopAround(point);
    if (outer && !outer->face) {
        outer->face = std::make_shared<PartFeature>(faceWithin(*outer));
    }
    return outer ? outer->face : nullptr;
}

Feature CutFaces::whole(const glm::dvec3& point) {
    const std::vector<const Loop*> rim = rimOf(*loopAround(point));
    Feature feature = at(point)->feature;
    feature.pieces = piecesWithin(rim);
    for (const Loop* loop : rim) {
        for (std::size_t i = 1; i < loop->points->size(); ++i) {
            feature.outline.push_back(lineBetween(lifted((*loop->points)[i - 1]), lifted((*loop->points)[i])));
        }
    }
    return feature;
}

} // namespace partscope
