#include "geometry/vectors.h"
#include "metrology/checks/sections.h"
#include "metrology/checks/whole_surface.h"
#include <set>

namespace partscope {
namespace {

struct ProfilePoint {
    const SurfacePoint* point;
    /// Null where the point is held against the nominal's tangent plane.
    const ActualFace* face;
    /// See `CleanScan::slackOf`.
    double slack = 0;

    [[nodiscard]] Offset deviationAfter(const glm::dmat4& motion) const {
        return face ? face->deviationOf(*point, motion) : deviationOf(*point, motion);
    }
};

std::set<NominalTriangle> exceptedBy(const Evaluation& evaluation) {
    std::set<NominalTriangle> triangles;
    const Design& design = evaluation.part.design;
    for (const NominalPlace& place : evaluation.check.except.empty()
                                         ? std::span<const NominalPlace>()
                                         : evaluation.part.nominal[evaluation.check.except].places) {
        for (const std::uint32_t triangle :
             place.face ? std::span(place.face->triangles) : std::span<const std::uint32_t>()) {
            triangles.insert({design.numberOf(*design.partOf(place.anchor)), triangle});
        }
    }
    return triangles;
}

/// The zone's middle lies this far out of the nominal.
double middleOf(const Check& check) {
    return check.outside ? *check.outside - check.upper.value_or(0) / 2 : 0;
}

DatumFrame::Gauging gaugingOf(std::span<const ProfilePoint> points, double middle) {
    return [=](const glm::dmat4& motion) {
        std::vector<Gauge> gauges;
        gauges.reserve(2 * points.size());
        for (const ProfilePoint& each : points) {
            const auto [distance, normal] = each.deviationAfter(motion);
            const glm::dvec3 place = movedBy(motion, each.point->point);
            gauges.insert(gauges.end(),
                          {{place, normal, distance - middle}, {place, -normal, middle - distance - each.slack}});
        }
        return gauges;
    };
}

/// Twice the largest deviation from the zone's middle.
double profileOf(std::span<const ProfilePoint> points, const DatumFrame& frame, Evaluation& evaluation) {
    const double middle = middleOf(evaluation.check);
    const glm::dmat4 best = frame.bestFor(gaugingOf(points, middle));
    double largest = 0;
    for (const ProfilePoint& each : points) {
        const double distance = each.deviationAfter(best).distance;
        const double deviation = std::clamp(middle, distance, distance + each.slack);
        largest = std::max(largest, std::abs(deviation - middle));
        evaluation.evidence.spots.push_back({each.point->foot(), each.point->normal, static_cast<float>(deviation)});
    }
    return 2 * largest;
}

/// Square to the sections: the way that the surface bends least, and of a flat face, across its length.
glm::dvec3 sectionNormalOf(std::span<const ProfilePoint> points, const Evaluation& evaluation) {
    if (evaluation.check.direction) {
        return directionOf(glm::dmat3(evaluation.part.design.placement) * *evaluation.check.direction);
    }
    glm::dmat3 products(0);
    for (const ProfilePoint& each : points) {
        products += glm::outerProduct(glm::dvec3(each.point->normal), glm::dvec3(each.point->normal));
    }
    const auto [values, axes] = principalAxesOf(products);
    const bool isFlat = values[1] < 1e-4 * values[2] && !evaluation.faces.empty();
    return isFlat ? directionOf(glm::cross(axes[2], evaluation.faces.front()->lengthwise)) : axes[0];
}

} // namespace

void evaluateProfile(Evaluation& evaluation) {
    const DatumFrame frame = evaluation.frame();
    const CleanScan& clean = evaluation.part.measured.clean;
    std::vector<ProfilePoint> points;
    double pitch = 3 * clean.quality.spacing;
    if (evaluation.check.isOnAll()) {
        restOnWholeSurface(evaluation, 2);
        const std::set<NominalTriangle> excepted = exceptedBy(evaluation);
        for (const SurfacePoint& point : clean.points) {
            if (!excepted.contains(point.on)) {
                points.push_back({&point, nullptr, clean.slackOf(point)});
            }
        }
        evaluation.evidence.reach = 2 * evaluation.part.measured.local->reach() + pitch + clean.quality.edgeStrip;
        evaluation.uncertainty += 2 * evaluation.part.frames[evaluation.check.datums].uncertaintyAt(
                                          evaluation.part.design.surface->bounds().max);
    } else {
        evaluation.subject.form = PlanFeature::Form::At;
        evaluation.forEachMember([&](std::span<const NominalPlace> places) {
            const ActualFace& face = evaluation.faceOf(places.front(), Evaluation::Needs::WholeFace);
            for (const SurfacePoint& point : face.facets.empty() ? face.toOutline : face.facets) {
                points.push_back({&point, face.facets.empty() ? &face : nullptr});
            }
            pitch = face.pitch;
            evaluation.addUncertainty(face, 2);
            evaluation.addFrameUncertainty(face.nominal.point, 2);
            evaluation.addEvidence(face, [](const SurfacePoint&) { return 0.0; });
        });
        evaluation.evidence.spots.clear();
    }
    if (evaluation.check.quantity == Quantity::Profile) {
        evaluation.members = {{.actual = profileOf(points, frame, evaluation)}};
        return;
    }
    const glm::dvec3 normal = sectionNormalOf(points, evaluation);
    std::vector<double> levels(points.size());
    std::ranges::transform(points, levels.begin(),
                           [&](const ProfilePoint& each) { return glm::dot(each.point->foot(), normal); });
    // Each section may move only within its plane.
    const glm::dmat3 axes = frameAbout(normal);
    DatumFrame inPlane = frame;
    inPlane.open = frame.open.keeping(std::array{SmallVector{axes[0].x, axes[0].y, axes[0].z},
                                                 SmallVector{axes[1].x, axes[1].y, axes[1].z},
                                                 SmallVector{0, 0, 0, normal.x, normal.y, normal.z}});
    // A tilt of the whole face is no fault of a section.
    inPlane.motion = frame.bestFor(gaugingOf(points, middleOf(evaluation.check)));
    inPlane.open = frame.boundaries.empty() ? inPlane.open : frame.open.none();
    Member worst;
    for (const Band& band : bandsOf(levels, pitch)) {
        std::vector<ProfilePoint> line;
        std::ranges::transform(band.members, std::back_inserter(line), [&](std::size_t i) { return points[i]; });
        worst.actual = std::max(worst.actual, profileOf(line, inPlane, evaluation));
    }
    evaluation.members = {worst};
}

} // namespace partscope
