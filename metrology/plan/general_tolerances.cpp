#include "metrology/plan/general_tolerances.h"

#include "geometry/vectors.h"
#include "metrology/plan/drawn_plan.h"
#include "metrology/plan/plan_edits.h"

#include <algorithm>
#include <sstream>

namespace partscope {
namespace {

/// The sine of a tenth of a degree.
constexpr double askew = 0.002;

bool areAlong(const glm::dvec3& a, const glm::dvec3& b) {
    return glm::length(glm::cross(a, b)) < askew;
}

bool isRoundAllOver(const Feature& feature) {
    return feature.kind == FeatureKind::Cylinder && feature.sweep.value_or(360) > 270;
}

std::string digitsOf(double length) {
    std::ostringstream digits;
    digits << std::round(1000 * length) / 1000;
    return digits.str();
}

class Suggester {
public:
    Suggester(Plan& plan, std::vector<NominalPlace> faces, GeneralClass grade)
        : plan_(plan), faces_(std::move(faces)), grade_(grade) {
        std::ranges::stable_sort(faces_, std::greater(),
                                 [](const NominalPlace& face) { return face.feature.area.value_or(0); });
    }

    void chooseDatums() {
        const NominalPlace* base = largest([](const Feature& each) { return each.kind == FeatureKind::Plane; });
        if (!base) {
            throw Refusal(Diagnostic("no_flat_face", "The part has no flat face to take as its first datum."));
        }
        datums_ = {base};
        const auto isSquare = [&](const Feature& each) {
            return each.kind == FeatureKind::Plane && each.area > base->feature.area.value_or(0) / 100 &&
                   std::ranges::all_of(datums_, [&](const NominalPlace* datum) {
                       return std::abs(glm::dot(*datum->feature.direction, *each.direction)) < askew;
                   });
        };
        for (const NominalPlace* side = nullptr; datums_.size() < 3 && (side = largest(isSquare));) {
            datums_.push_back(side);
        }
        const NominalPlace* round = largest([&](const Feature& each) {
            return isRoundAllOver(each) && areAlong(*each.direction, *base->feature.direction);
        });
        if (datums_.size() < 3 && round) {
            datums_.insert(datums_.begin() + 1, round);
        }
        for (const NominalPlace* datum : datums_) {
            frame_.push_back({{addDatum(plan_, featureFor({*datum}))}});
        }
    }

    void addOverallSizes() {
        for (const NominalPlace* datum : datums_) {
            const Feature& own = datum->feature;
            if (own.kind != FeatureKind::Plane) {
                continue;
            }
            std::vector<NominalPlace> level;
            std::ranges::copy_if(faces_, std::back_inserter(level), [&](const NominalPlace& face) {
                return face.feature.kind == FeatureKind::Plane && areAlong(*face.feature.direction, *own.direction);
            });
            // Of faces at one height, the largest.
            const auto heightOf = [&](const NominalPlace& face) {
                return std::round(1e4 * glm::dot(*face.feature.centre - *own.centre, *own.direction)) / 1e4;
            };
            const NominalPlace high = std::ranges::max(level, {}, heightOf);
            const NominalPlace low = std::ranges::min(level, {}, heightOf);
            if (areOpposed(high.feature, low.feature)) {
                addSize(Quantity::Distance, "Overall ", heightOf(high) - heightOf(low),
                        addFeature(plan_, planFeatureOf({.places = {high, low}}), "faces"));
            }
        }
        std::vector<NominalPlace> shafts;
        std::ranges::copy_if(faces_, std::back_inserter(shafts), [](const NominalPlace& face) {
            return isRoundAllOver(face.feature) && !face.feature.concave;
        });
        if (!shafts.empty()) {
            const NominalPlace widest =
                std::ranges::max(shafts, {}, [](const NominalPlace& face) { return face.feature.diameter; });
            addSize(Quantity::Size, "Ø", *widest.feature.diameter, featureFor({widest}));
        }
    }

    void addHoles() {
        std::map<std::array<double, 4>, std::vector<NominalPlace>> groups;
        for (const NominalPlace& face : faces_) {
            if (const Feature& own = face.feature; isRoundAllOver(own) && own.concave) {
                const glm::dvec4 key = glm::round(glm::dvec4(1000 * *own.diameter, 100.0 * canonical(*own.direction)));
                groups[{key[0], key[1], key[2], key[3]}].push_back(face);
            }
        }
        for (const auto& [key, holes] : groups) {
            if (hasSizeCheck(*holes.front().feature.diameter)) {
                continue;
            }
            const std::string name = (holes.size() > 1 ? std::to_string(holes.size()) + "× " : "") + "Ø";
            const std::string feature = featureFor(holes);
            addSize(Quantity::Size, name, *holes.front().feature.diameter, feature);
            Check position{.name = name + digitsOf(*holes.front().feature.diameter) + " position",
                           .quantity = Quantity::Position,
                           .features = {feature},
                           .datums = frame_};
            std::erase_if(position.datums,
                          [&](const DatumReference& datum) { return plan_.datums[datum.labels.front()] == feature; });
            // The round zone that fits within the square of the two coordinates' tolerances.
            if (const auto tolerance = generalToleranceOf(grade_, std::max(reachOf(holes), 3.5));
                tolerance && position.datums.size() == frame_.size()) {
                position.upper = 2 * *tolerance;
                add(position);
            }
        }
    }

private:
    [[nodiscard]] bool hasSizeCheck(double diameter) const {
        return std::ranges::any_of(plan_.checks, [&](const Check& check) {
            return check.quantity == Quantity::Size && check.nominal &&
                   diameter > *check.nominal + check.lower.value_or(0) - 1e-3 &&
                   diameter < *check.nominal + check.upper.value_or(0) + 1e-3;
        });
    }

    template <typename Test>
    [[nodiscard]] const NominalPlace* largest(const Test& test) const {
        const auto found = std::ranges::find_if(faces_, test, &NominalPlace::feature);
        return found == faces_.end() ? nullptr : &*found;
    }

    std::string featureFor(const std::vector<NominalPlace>& places) {
        return addFeature(plan_, planFeatureOf({.places = places}),
                          featureKindKeys[static_cast<int>(places.front().feature.kind)]);
    }

    /// The longest dimension from a datum to one of the holes.
    [[nodiscard]] double reachOf(const std::vector<NominalPlace>& holes) const {
        double reach = 0;
        for (const NominalPlace& hole : holes) {
            for (const NominalPlace* datum : datums_) {
                const glm::dvec3 apart =
                    squareTo(*hole.feature.direction, *hole.feature.centre - *datum->feature.centre);
                reach = std::max(reach, datum->feature.diameter ? glm::length(apart)
                                                                : std::abs(glm::dot(apart, *datum->feature.direction)));
            }
        }
        return reach;
    }

    void addSize(Quantity quantity, const std::string& name, double size, const std::string& feature) {
        if (const auto tolerance = generalToleranceOf(grade_, size)) {
            add({.name = name + digitsOf(size),
                 .quantity = quantity,
                 .features = {feature},
                 .lower = -*tolerance,
                 .upper = tolerance});
        }
    }

    void add(Check check) {
        const std::string name = check.name;
        for (int copy = 2; std::ranges::count(plan_.checks, check.name, &Check::name) > 0; ++copy) {
            check.name = name + " (" + std::to_string(copy) + ')';
        }
        if (std::ranges::none_of(plan_.checks, [&](const Check& other) {
                return other.quantity == check.quantity && other.features == check.features;
            })) {
            addCheck(plan_, check);
        }
    }

    Plan& plan_;
    /// The largest first.
    std::vector<NominalPlace> faces_;
    GeneralClass grade_;
    std::vector<const NominalPlace*> datums_;
    std::vector<DatumReference> frame_;
};

} // namespace

std::optional<double> generalToleranceOf(GeneralClass grade, double length) {
    constexpr std::array<double, 8> ends{3, 6, 30, 120, 400, 1000, 2000, 4000};
    constexpr std::array<std::array<double, 8>, 4> deviations{{{0.05, 0.05, 0.1, 0.15, 0.2, 0.3, 0.5, 0},
                                                               {0.1, 0.1, 0.2, 0.3, 0.5, 0.8, 1.2, 2},
                                                               {0.2, 0.3, 0.5, 0.8, 1.2, 2, 3, 4},
                                                               {0, 0.5, 1, 1.5, 2.5, 4, 6, 8}}};
    // A mesh's 6 may be 6.0000002.
    const auto range = static_cast<std::size_t>(std::ranges::lower_bound(ends, length - 1e-4) - ends.begin());
    const double deviation =
        length + 1e-4 < 0.5 || range == ends.size() ? 0 : deviations[static_cast<int>(grade)][range];
    return deviation > 0 ? std::optional(deviation) : std::nullopt;
}

void suggestChecks(Plan& plan, const Design& design, GeneralClass grade, const Progress& progress) {
    const auto part = std::ranges::max_element(design.parts, {}, [](const Part& each) { return each.body->area; });
    if (plan.datums.empty() && !plan.followsPmi) {
        plan.standard = Plan::Standard::Iso;
    }
    Suggester suggester(
        plan, part == design.parts.end() ? std::vector<NominalPlace>() : allFacesOf(*part, *design.measurer, progress),
        grade);
    suggester.chooseDatums();
    suggester.addOverallSizes();
    suggester.addHoles();
}

} // namespace partscope
