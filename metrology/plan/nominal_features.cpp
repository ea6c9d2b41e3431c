#include "metrology/plan/nominal_features.h"

#include "geometry/query/closest.h"
#include "geometry/vectors.h"

#include <algorithm>

namespace partscope {
namespace {

/// Of a part's size: a typed point may be this far from its face, and a symmetry this far from exact.
constexpr double typedSlack = 1.0 / 200;
/// The cosine of a quarter of a degree.
constexpr double parallel = 0.99999;

double sizeOf(const Part& part) {
    return part.body->bounds.transformed(part.transform).diagonal();
}

bool areAlike(const Feature& first, const Feature& other, double slack) {
    if (other.kind != first.kind || other.concave != first.concave) {
        return false;
    }
    if (first.kind == FeatureKind::Plane) {
        return glm::dot(*first.direction, *other.direction) > parallel &&
               std::abs(glm::dot(*other.centre - *first.centre, *first.direction)) < slack;
    }
    const auto isSame = [&](std::optional<double> Feature::*figure, double within) {
        return std::abs((first.*figure).value_or(0) - (other.*figure).value_or(0)) <= within;
    };
    return isSame(&Feature::diameter, slack) && isSame(&Feature::length, 10 * slack) && isSame(&Feature::sweep, 10) &&
           isSame(&Feature::coneAngle, 0.1) &&
           (first.kind != FeatureKind::Surface || isSame(&Feature::area, 1e-3 * first.area.value_or(0)));
}

} // namespace

std::optional<double> NominalFeature::size() const {
    const Feature& first = places.front().feature;
    if (form == PlanFeature::Form::Between) {
        return std::abs(glm::dot(*places[1].feature.centre - *first.centre, *first.direction));
    }
    return form == PlanFeature::Form::At && places.front().face ? first.diameter : std::nullopt;
}

bool NominalFeature::isInternal() const {
    const Feature& first = places.front().feature;
    return form == PlanFeature::Form::Between
               ? glm::dot(*places[1].feature.centre - *first.centre, *first.direction) > 0
               : first.concave;
}

NominalFeatures::NominalFeatures(const Plan& plan, const Design& design, PartFinder parts, Progress progress,
                                 std::optional<glm::dmat4> symmetry)
    : plan_(plan), design_(design), parts_(std::move(parts)), progress_(std::move(progress)), symmetry_(symmetry) {}

PartAnchor NominalFeatures::anchorAt(const glm::dvec3& point, const std::optional<Anchor>& like,
                                     const std::string& name) const {
    std::vector<PlacedBody> bodies(design_.parts.size());
    std::ranges::transform(design_.parts, bodies.begin(), &Part::placed);
    if (const Nearest nearest = bodies.empty() ? Nearest() : nearestTo(bodies, point); nearest.part) {
        const Part& part = design_.parts[nearest.part - bodies.data()];
        const double slack = typedSlack * sizeOf(part);
        const Aim aim{nearest.element, nearest.point, like && !isFace(like->kind) ? slack : 0};
        if (like && like->takes == Anchor::Takes::Spot && glm::distance(nearest.point, point) <= slack) {
            return spotOn(part, aim);
        }
        auto found = glm::distance(nearest.point, point) <= slack ? design_.measurer->candidateAt(part, aim, progress_)
                                                                  : std::nullopt;
        if (found && (!like || found->anchor.anchor.kind == like->kind)) {
            found->anchor.anchor.takes = like ? like->takes : Anchor::Takes::Whole;
            return found->anchor;
        }
    }
    throw Refusal(Diagnostic("no_face_there", "A point of “%1” lies on no face of the nominal.").with(name));
}

NominalPlace NominalFeatures::placeOf(const FeaturePlace& place, bool isTarget, const std::string& name) const {
    const auto* picked = std::get_if<PartAnchor>(&place);
    NominalPlace found{picked ? *picked : anchorAt(movedBy(design_.placement, std::get<glm::dvec3>(place)), {}, name)};
    const Part* part = design_.partOf(found.anchor);
    if (part && (symmetry_ || (isTarget && picked))) {
        const glm::dvec3 point =
            movedBy(symmetry_.value_or(glm::dmat4(1)) * part->transform, found.anchor.anchor.point);
        found.anchor = anchorAt(point, isTarget ? std::nullopt : std::optional(found.anchor.anchor), name);
        part = design_.partOf(found.anchor);
    }
    found.face = part && found.anchor.anchor.takes == Anchor::Takes::Whole
                     ? design_.measurer->faceOf(*part, found.anchor.anchor, progress_)
                     : std::nullopt;
    if (found.face) {
        found.feature = found.face->feature;
        return found;
    }
    const Reading reading = read({&found, 1});
    if (reading.features.empty()) {
        const bool wasOnActual = !part && found.anchor.anchor.takes == Anchor::Takes::Spot && parts_(found.anchor);
        throw Refusal(wasOnActual ? Diagnostic("pinned_to_another", "It was pinned to another actual.")
                                  : *reading.problem);
    }
    found.feature = reading.features.front();
    return found;
}

const NominalFeature& NominalFeatures::operator[](const std::string& name) {
    if (!known_.contains(name)) {
        const PlanFeature& named = plan_.features.at(name);
        NominalFeature feature{named.form};
        for (const FeaturePlace& place : named.places) {
            NominalPlace found = placeOf(place, named.form == PlanFeature::Form::Targets, name);
            // A hole's two halves are one face.
            const auto isSame = [&](const NominalPlace& other) {
                return found.face && other.face && other.anchor.part == found.anchor.part &&
                       other.face->triangles.front() == found.face->triangles.front();
            };
            if (named.form != PlanFeature::Form::At || std::ranges::none_of(feature.places, isSame)) {
                feature.places.push_back(std::move(found));
            }
        }
        for (auto side = feature.places.begin();
             named.form == PlanFeature::Form::Between && side != feature.places.end(); side += 2) {
            if (!(side[0].face && side[1].face && areOpposed(side[0].feature, side[1].feature))) {
                throw Refusal(Diagnostic("not_a_width", "“%1” is not two opposite, parallel faces.").with(name));
            }
        }
        known_.emplace(name, std::move(feature));
    }
    return known_.at(name);
}

NominalFeature NominalFeatures::of(const Check& check) {
    NominalFeature all = (*this)[check.features.front()];
    for (const std::string& name : std::span(check.features).subspan(1)) {
        all.form = PlanFeature::Form::At;
        std::ranges::copy((*this)[name].places, std::back_inserter(all.places));
    }
    return all;
}

Reading NominalFeatures::read(std::span<const NominalPlace> places) const {
    std::vector<PartAnchor> anchors(places.size());
    std::ranges::transform(places, anchors.begin(), &NominalPlace::anchor);
    return design_.measurer->read(parts_, anchors, progress_);
}

bool areOpposed(const Feature& first, const Feature& second) {
    return first.kind == FeatureKind::Plane && second.kind == FeatureKind::Plane &&
           glm::dot(*first.direction, *second.direction) < -parallel;
}

std::vector<Quantity> checksFor(const NominalFeature& feature) {
    using enum Quantity;
    const FeatureKind kind = feature.places.front().feature.kind;
    if (feature.form == PlanFeature::Form::Targets) {
        return {};
    }
    if (feature.form == PlanFeature::Form::Between) {
        return {Size, Position, Symmetry, Flatness, Parallelism, Perpendicularity, Angularity, Profile};
    }
    if (!std::ranges::all_of(feature.places, [&](const NominalPlace& place) { return place.feature.kind == kind; })) {
        return {Profile, LineProfile, Runout, TotalRunout};
    }
    switch (kind) {
    case FeatureKind::Plane:
        return {Flatness, Straightness, Parallelism, Perpendicularity, Angularity,
                Position, Profile,      LineProfile, Runout,           TotalRunout};
    case FeatureKind::Cylinder:
        return {Size,       Position,      Roundness, Cylindricity, Straightness, Parallelism, Perpendicularity,
                Angularity, Concentricity, Profile,   LineProfile,  Runout,       TotalRunout};
    case FeatureKind::Cone:
        return {Profile,    Position,      Roundness,   Straightness, Parallelism, Perpendicularity,
                Angularity, Concentricity, LineProfile, Runout,       TotalRunout};
    case FeatureKind::Sphere:
        return {Size, Position, Roundness, Concentricity, Profile, LineProfile, Runout};
    case FeatureKind::Surface:
        return {Profile, LineProfile, Runout, TotalRunout};
    case FeatureKind::Circle:
        return {Position, Concentricity, Roundness};
    case FeatureKind::Line:
        return {Position, Parallelism, Perpendicularity, Angularity};
    default:
        return {Position};
    }
}

std::vector<NominalPlace> allFacesOf(const Part& part, Measurer& measurer, const Progress& progress) {
    const std::vector<Triangle>& triangles = part.body->mesh.triangles;
    std::vector<NominalPlace> found;
    std::vector<bool> seen(triangles.size());
    for (std::uint32_t triangle = 0; triangle < triangles.size(); ++triangle) {
        progress.report(1.0 * triangle / static_cast<double>(triangles.size()));
        const auto other =
            seen[triangle]
                ? std::nullopt
                : measurer.candidateAt(part, {triangle, middleOf(part.placed().cornersInWorld(triangles[triangle]))},
                                       progress.silent());
        if (const auto face = other ? measurer.faceOf(part, other->anchor.anchor, progress.silent()) : std::nullopt) {
            if (!seen[face->triangles.front()]) {
                found.push_back({other->anchor, face->feature, face});
            }
            std::ranges::for_each(face->triangles, [&](std::uint32_t each) { seen[each] = true; });
        }
    }
    return found;
}

std::vector<NominalPlace> facesLike(const PartAnchor& anchor, const Part& part, Measurer& measurer,
                                    const Progress& progress) {
    const std::optional<PartFace> own = measurer.faceOf(part, anchor.anchor, progress.silent());
    if (!own) {
        return {};
    }
    std::vector<NominalPlace> found{{anchor, own->feature, own}};
    std::ranges::copy_if(allFacesOf(part, measurer, progress), std::back_inserter(found),
                         [&](const NominalPlace& other) {
                             return !std::ranges::binary_search(own->triangles, other.face->triangles.front()) &&
                                    areAlike(own->feature, other.feature, 2e-5 * sizeOf(part));
                         });
    return found;
}

} // namespace partscope
