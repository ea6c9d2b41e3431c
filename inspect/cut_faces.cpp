#include "inspect/cut_faces.h"

#include "inspect/curve.h"

#include <algorithm>

namespace partscope {
namespace {

/// A step of an outline that is not level.
struct Flank {
    glm::dvec2 low;
    glm::dvec2 high;
    /// The flank to its right that it has enclosed material with since the height `since`.
    const Flank* partner = nullptr;
    double since = 0;

    [[nodiscard]] glm::dvec2 at(double y) const {
        return {std::lerp(low.x, high.x, (y - low.y) / (high.y - low.y)), y};
    }
};

/// Sweeps upward, and calls `add` with the corners of each trapezium between two flanks.
template <typename Add>
void sweep(std::vector<Flank> flanks, const Progress& progress, const Add& add) {
    std::ranges::sort(flanks, {}, [](const Flank& flank) { return flank.low.y; });
    std::vector<double> heights;
    for (const Flank& flank : flanks) {
        heights.insert(heights.end(), {flank.low.y, flank.high.y});
    }
    std::ranges::sort(heights);
    heights.erase(std::unique(heights.begin(), heights.end()), heights.end());
    const auto pair = [&](Flank& left, const Flank* right, double y) {
        if (left.partner != right) {
            if (left.partner) {
                add(left.at(left.since), left.partner->at(left.since), left.partner->at(y), left.at(y));
            }
            left.partner = right;
            left.since = y;
        }
    };
    std::vector<Flank*> active;
    auto next = flanks.begin();
    for (std::size_t i = 0; i < heights.size(); ++i) {
        progress.throwIfCancelled();
        const double y = heights[i];
        for (Flank* flank : active) {
            pair(*flank, flank->high.y <= y ? nullptr : flank->partner, y);
        }
        std::erase_if(active, [&](const Flank* flank) { return flank->high.y <= y; });
        for (; next != flanks.end() && next->low.y <= y; ++next) {
            active.push_back(&*next);
        }
        std::ranges::sort(active, {}, [&](const Flank* flank) { return flank->at((y + heights[i + 1]) / 2).x; });
        for (std::size_t k = 0; k < active.size(); ++k) {
            pair(*active[k], k % 2 == 0 && k + 1 < active.size() ? active[k + 1] : nullptr, y);
        }
    }
}

} // namespace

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
    if (!loop.bounds.contains({{point, 0}, {point, 0}})) {
        return false;
    }
    bool inside = false;
    for (std::size_t i = 1; i < loop.points->size(); ++i) {
        const glm::dvec2 a = (*loop.points)[i - 1];
        const glm::dvec2 b = (*loop.points)[i];
        inside ^= (a.y > point.y) != (b.y > point.y) && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x);
    }
    return inside;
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

std::vector<Corners> CutFaces::piecesWithin(const std::vector<const Loop*>& rim, const Progress& progress) const {
    std::vector<Flank> flanks;
    for (const Loop* loop : rim) {
        for (std::size_t i = 1; i < loop->points->size(); ++i) {
            const glm::dvec2 a = (*loop->points)[i - 1];
            const glm::dvec2 b = (*loop->points)[i];
            if (a.y != b.y) {
                flanks.push_back(a.y < b.y ? Flank{a, b} : Flank{b, a});
            }
        }
    }
    std::vector<Corners> pieces;
    sweep(std::move(flanks), progress, [&](glm::dvec2 a, glm::dvec2 b, glm::dvec2 c, glm::dvec2 d) {
        pieces.push_back({lifted(a), lifted(b), lifted(c)});
        pieces.push_back({lifted(a), lifted(c), lifted(d)});
    });
    return pieces;
}

PartFeature CutFaces::faceWithin(const Loop& outer, const Progress& progress) const {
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
         .pieces = 2 * steps <= mostShown ? piecesWithin(rim, progress) : std::vector<Corners>(),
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

std::shared_ptr<const PartFeature> CutFaces::at(const glm::dvec3& point, const Progress& progress) {
    Loop* outer = loopAround(point);
    if (outer && !outer->face) {
        outer->face = std::make_shared<PartFeature>(faceWithin(*outer, progress));
    }
    return outer ? outer->face : nullptr;
}

Feature CutFaces::whole(const glm::dvec3& point, const Progress& progress) {
    const std::vector<const Loop*> rim = rimOf(*loopAround(point));
    Feature feature = at(point, progress)->feature;
    feature.pieces = piecesWithin(rim, progress);
    for (const Loop* loop : rim) {
        for (std::size_t i = 1; i < loop->points->size(); ++i) {
            feature.outline.push_back(lineBetween(lifted((*loop->points)[i - 1]), lifted((*loop->points)[i])));
        }
    }
    return feature;
}

} // namespace partscope
