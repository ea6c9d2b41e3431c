#include "analysis/thickness/thickness_result.h"

#include "geometry/vectors.h"

#include <algorithm>
#include <map>

namespace partscope {
namespace {

/// Placements that differ only by a turn, and by rounding, have the same.
std::array<float, 7> stretchOf(const glm::dmat3& linear) {
    const glm::dmat3 products = glm::transpose(linear) * linear;
    const double size = products[0][0] + products[1][1] + products[2][2];
    const auto share = [&](int i, int k) { return static_cast<float>(1 + products[i][k] / size); };
    return {static_cast<float>(size), share(0, 0), share(1, 1), share(2, 2), share(0, 1), share(1, 2), share(2, 0)};
}

double roughAreaOf(const PlacedBody& part) {
    return part.body->area * std::pow(largestScale(glm::dmat3(part.transform)), 2);
}

} // namespace

std::optional<double> Walls::thicknessAt(std::size_t part, const glm::dvec3& point) const {
    const auto i = static_cast<std::size_t>(std::ranges::find(surfaces.numbers, part) - surfaces.numbers.begin());
    return i < surveys.size()
               ? std::optional(surveys[i]->thicknessAt(movedBy(glm::inverse(surfaces.parts[i].transform), point)))
               : std::nullopt;
}

Walls wallsOf(const Surfaces& surfaces, const Progress& progress) {
    const std::vector<PlacedBody>& parts = surfaces.parts;
    if (const auto open =
            std::ranges::count_if(parts, [](const PlacedBody& part) { return !part.body->solidity.volume; });
        open > 0) {
        throw Refusal(Diagnostic("open_parts", "A surface that does not enclose a solid has no thickness (parts: %1 of "
                                               "%2). Health shows where it is open.")
                          .with(open)
                          .with(parts.size()));
    }
    double area = 0;
    for (const PlacedBody& part : parts) {
        area += roughAreaOf(part);
    }
    Walls walls{surfaces};
    std::map<std::pair<const Body*, std::array<float, 7>>, std::shared_ptr<const WallSurvey>> known;
    for (const PlacedBody& part : parts) {
        auto& survey = known[{part.body, stretchOf(glm::dmat3(part.transform))}];
        if (!survey) {
            // The parts share the places by their areas.
            constexpr std::size_t fewest = 4000;
            survey = std::make_shared<WallSurvey>(
                part, fewest + static_cast<std::size_t>(usualFineness * roughAreaOf(part) / area),
                progress.share(walls.surveys.size(), parts.size()));
        }
        walls.surveys.push_back(survey);
    }
    return walls;
}

ThicknessResult analyseThickness(const Walls& walls, std::optional<double> least, const Progress& progress) {
    ThicknessResult result{.least = least, .warnings = walls.surfaces.warnings};
    std::map<const WallSurvey*, std::vector<ThinRegion>> known;
    for (std::size_t i = 0; i < walls.surveys.size(); ++i) {
        progress.report(static_cast<double>(i) / static_cast<double>(walls.surveys.size()));
        const PlacedBody& part = walls.surfaces.parts[i];
        const WallSurvey& survey = *walls.surveys[i];
        const auto placed = [&](ThinRegion region) {
            region.at = movedBy(part.transform, region.at);
            return ThinPlace{region, walls.surfaces.numbers[i]};
        };
        if (const auto wall = survey.thinnestWall();
            wall && (!result.thinnest || wall->thickness < result.thinnest->thickness)) {
            result.thinnest = placed(*wall);
        }
        if (least && !known.contains(&survey)) {
            known[&survey] = survey.regionsUnder(*least);
        }
        for (const ThinRegion& region : known[&survey]) {
            result.regions.push_back(placed(region));
            result.thinArea += region.area;
        }
        if (const auto& cad = part.body->mesh.cad) {
            const bool isStretched = !uniformScale(glm::dmat3(part.transform));
            result.approximate |= std::ranges::any_of(cad->faces, [&](const CadFace& face) {
                return face.kind == CadFace::Kind::Freeform || (isStretched && face.kind != CadFace::Kind::Plane);
            });
        }
    }
    std::ranges::stable_sort(result.regions, std::greater(),
                             [](const ThinPlace& place) { return std::pair(place.fails, place.area); });
    if (!result.regions.empty() && result.regions.front().fails) {
        result.verdict = Verdict::Fail;
    } else if (least && result.thinnest) {
        result.verdict = Verdict::Pass;
    }
    if (result.thinnest) {
        result.thinnest->fails = result.verdict == Verdict::Fail && result.thinnest->thickness < least;
    } else {
        result.warnings.push_back(
            Diagnostic("no_wall", "No two faces lie opposite each other, so there is no wall to measure."));
    }
    if (result.approximate) {
        result.warnings.push_back(
            Diagnostic("thickness_on_triangles", "Freeform CAD faces were measured on their triangles."));
    }
    return result;
}

} // namespace partscope
