#pragma once

#include "compare/nominal.h"
#include "metrology/dimension.h"
#include "metrology/measure/reading.h"
#include "metrology/plan/plan.h"

namespace partscope {

/// What one member of a pattern has, or the one feature of a check.
struct Member {
    double actual = 0;
    /// Of a size: the least and greatest two-point sizes, and that of the perfect counterpart that just fits.
    std::optional<double> min;
    std::optional<double> max;
    std::optional<double> envelope;
    /// What its size adds to the tolerance.
    double bonus = 0;
    /// Its true position in the world, the direction of its axis if it has one, and how far off it is at its worst.
    std::optional<glm::dvec3> centre;
    std::optional<glm::dvec3> axis;
    std::optional<glm::dvec3> offset;
    Verdict verdict = Verdict::None;
};

/// What a value comes from, for showing why.
struct Evidence {
    struct Spot {
        /// On the nominal.
        glm::dvec3 place{0};
        glm::vec3 normal{0};
        /// In the check's own frame.
        float deviation = 0;
    };

    std::vector<Spot> spots;
    /// Sorted. Empty for the whole surface.
    std::vector<NominalTriangle> triangles;
    /// How far from a spot a place has its deviation.
    double reach = 0;
    /// The worst cross-section: angles in radians, each with its radial deviation from the middle of the zone.
    std::vector<glm::dvec2> section;
};

/// A check with its answer; or a dimension, as a check, with the answer on its own parts.
struct CheckResult {
    /// With the limits of its fit, if it has one.
    Check check;
    /// The check's own, or else what the nominal model gives.
    std::optional<double> nominal;
    /// That of the worst member. `min`, `max` and `envelope` are the worst of any.
    std::optional<double> actual;
    std::optional<double> min;
    std::optional<double> max;
    std::optional<double> envelope;
    /// The one of these that is nearest to a limit, or furthest beyond it.
    std::optional<double> deciding;
    double bonus = 0;
    /// See `shareUsedBy`.
    std::optional<double> used;
    /// The share of its least seen face that was seen.
    std::optional<double> coverage;
    /// From noise and sampling; the error is smaller in 19 of 20 scans.
    std::optional<double> uncertainty;
    std::vector<Member> members;
    Verdict verdict = Verdict::None;
    /// Why there is no value.
    std::optional<Diagnostic> problem;
    /// How many of the actual's points it rests on.
    std::size_t points = 0;
    /// As in `Reading`. For the whole surface, its worst place.
    std::vector<glm::dvec3> ends;
    /// How many faces or widths it is about, and whether a drawing would put Ø before its size or zone.
    std::size_t count = 1;
    bool round = false;
    /// Null where there is nothing to show, and in a series.
    std::shared_ptr<const Evidence> evidence;
    /// These two are set only on a dimension's own parts: see `Reading::Figure` and `Feature::rms`.
    bool approximate = false;
    std::optional<double> residual;

    [[nodiscard]] Limits limits() const { return {check.quantity, nominal, check.lower, check.upper}; }
    [[nodiscard]] std::optional<double> difference() const {
        return actual && nominal ? std::optional(*actual - *nominal) : std::nullopt;
    }
    /// Whether only its waiver keeps it from holding the part back.
    [[nodiscard]] bool isWaived() const { return !passes(verdict) && !check.waiver.empty(); }
    /// A zone's tolerance with its bonus.
    [[nodiscard]] std::optional<double> allowed() const {
        return isZone(check.quantity) && check.upper ? std::optional(nominal.value_or(0) + *check.upper + bonus)
                                                     : std::nullopt;
    }
};

/// What to give as its one value: of a size that fails, the two-point size or envelope that does.
double decidingValueOf(const Member& member, const CheckResult& result);
std::optional<double> decidingValueOf(const CheckResult& result);

/// The answer on the dimension's own parts, from its reading.
CheckResult resultOf(const Dimension& dimension, const Reading& reading);

} // namespace partscope
