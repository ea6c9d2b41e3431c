#pragma once

#include "compare/clean/cleaning.h"
#include "geometry/box.h"
#include "metrology/limits.h"
#include "metrology/part.h"
#include "metrology/pmi/pmi.h"

#include <array>
#include <map>
#include <variant>

namespace partscope {

/// A point on a face, in the nominal model's own coordinates; or a feature that was picked, which is known again after
/// the model has changed.
using FeaturePlace = std::variant<glm::dvec3, PartAnchor>;

struct PlanFeature {
    enum class Form {
        /// One face, a pattern, or a compound surface.
        At,
        /// Two parallel faces as a width, or several such pairs.
        Between,
        /// The places themselves, as datum targets.
        Targets,
    };

    Form form = Form::At;
    std::vector<FeaturePlace> places;

    bool operator==(const PlanFeature&) const = default;
};

/// The name of the whole surface, which every plan has as a feature.
inline constexpr std::string_view wholeSurface = "all";

/// Maximum and least material.
enum class Modifier { None, M, L };

/// One compartment of a feature control frame, such as `A`, `B(M)` or `A-B`.
struct DatumReference {
    std::vector<std::string> labels;
    Modifier modifier = Modifier::None;

    auto operator<=>(const DatumReference&) const = default;
};

/// One requirement of the drawing. It holds no answer, so none can go stale.
struct Check {
    int id = 0;
    std::string name;
    Quantity quantity = Quantity::Size;
    /// By name. A distance or an angle takes the places of all of them in turn.
    std::vector<std::string> features;
    /// As in `Limits`. Without a nominal, the model's value is taken.
    std::optional<double> nominal;
    std::optional<double> lower;
    std::optional<double> upper;
    /// An ISO 286 class such as `H7`, instead of `lower` and `upper`.
    std::string fit;
    bool envelope = false;
    Modifier modifier = Modifier::None;
    std::vector<DatumReference> datums;
    /// Whether, having no datums, it is taken where the alignment has put the scan.
    bool asAligned = false;
    /// The id of the composite's upper segment, if this is a lower one.
    int below = 0;
    /// How far beyond the mouth of a hole its axis is held, instead of inside it.
    std::optional<double> projected;
    /// How much of a profile's zone lies outside the material; by default, half.
    std::optional<double> outside;
    /// For straightness: whether it is that of the median line, rather than of the surface's lines.
    bool ofAxis = false;
    /// That of straightness's lines, or square to a line profile's sections, in the nominal model's axes.
    std::optional<glm::dvec3> direction;
    /// From where the label would stand to where the user has dragged it, in pixels.
    glm::dvec2 labelOffset{0};
    /// A feature whose faces a check on the whole surface leaves out.
    std::string except;
    /// Why the part is accepted whatever this check finds; empty if it is not.
    std::string waiver;
    /// The entity number of the annotation that it comes from, or zero.
    int pmi = 0;
    /// What that annotation demanded, as `demandsOf` words it: a check that differs has been edited.
    std::string asDrawn;
    Caveat caveat = Caveat::None;
    /// Where the drawing has it, such as the name of a view.
    std::string location;

    [[nodiscard]] Limits limits() const { return {quantity, nominal, lower, upper}; }
    [[nodiscard]] bool isOnAll() const { return features.size() == 1 && features.front() == wholeSurface; }
    /// Whether it is the largest deviation from the nominal, as aligned.
    [[nodiscard]] bool isWholeSurface() const { return quantity == Quantity::Deviation && isOnAll(); }

    bool operator==(const Check&) const = default;
};

/// How scans of a part are inspected. docs/checks.md defines its terms.
struct Plan {
    enum class Standard { Asme, Iso };
    enum class Method { AsPlaced, BestFit, SelectedFaces, Datums };

    /// Model ids. A plan needs no actual of its own, and then has zero.
    int nominal = 0;
    int actual = 0;

    /// What places the scan for the colour map, and for the checks that are `asAligned`.
    Method method = Method::BestFit;
    /// The features that are fitted on, or the labels of the datums in their order.
    std::vector<std::string> references;
    /// Points further from the nominal than this, or outside the box, are left out and counted.
    std::optional<double> distanceLimit;
    std::optional<Box> crop;
    Cleaning cleaning;

    Standard standard = Standard::Asme;
    /// The share of a feature that must be seen for it to pass.
    double coverage = 0.8;
    std::map<std::string, PlanFeature> features;
    /// By label, the name of its feature.
    std::map<std::string, std::string> datums;
    std::vector<Check> checks;
    /// Whether it has a check for each of the nominal's annotations, and follows them through revisions.
    bool followsPmi = false;
    /// What heads a report, by `headerKeys`.
    std::map<std::string, std::string> header;

    /// Null if there is none.
    [[nodiscard]] const Check* find(int id) const;
    /// That of the first whole-surface check; infinite if there is none.
    [[nodiscard]] double surfaceTolerance() const;

    bool operator==(const Plan&) const = default;
};

inline constexpr std::array headerKeys{"part",      "name",       "revision", "serial", "order",
                                       "inspector", "instrument", "date",     "logo"};

/// The surface's tolerance in a new plan, and the green band of the colours where a plan has none.
inline constexpr double usualTolerance = 0.1;

/// Whether a zone of this kind can grow with a feature's size.
bool takesModifier(Quantity quantity);
/// Whether it can stand out of its hole.
bool takesProjection(Quantity quantity);

/// None unless the text is labels between dashes, and then perhaps `(M)` or `(L)`.
std::optional<DatumReference> datumReferenceFrom(std::string_view text);
/// The same of `Annotation::datums`, where each part of a common datum has the modifier. Without labels if it is none.
DatumReference annotatedDatumFrom(std::string text);
/// The same, if the plan has all of those datums.
std::optional<DatumReference> datumIn(const Plan& plan, std::string_view text);
std::string textOf(const DatumReference& reference);

} // namespace partscope
