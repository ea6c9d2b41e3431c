#include "metrology/plan/plan_edits.h"
#include "metrology/plan/iso_fit.h"

#include <algorithm>

namespace partscope {
namespace {

std::string addFeature(Plan& plan, const PartAnchor& anchor) {
    return addFeature(plan, {.places = {anchor}}, featureKindKeys[static_cast<int>(anchor.anchor.kind)]);
}

bool dependsOnItsFrame(Quantity quantity) {
    return kindOf(quantity).axis >= 0 || quantity == Quantity::Position || quantity == Quantity::Profile;
}

} // namespace

void dropUnusedFeatures(Plan& plan, const std::vector<std::string>& names) {
    for (const std::string& name : names) {
        const auto needs = [&](const Check& check) {
            return std::ranges::count(check.features, name) > 0 || check.except == name;
        };
        const auto isOf = [&](const auto& datum) { return datum.second == name; };
        if (std::ranges::none_of(plan.checks, needs) && std::ranges::none_of(plan.datums, isOf) &&
            (plan.method != Plan::Method::SelectedFaces || std::ranges::count(plan.references, name) == 0)) {
            plan.features.erase(name);
        }
    }
}

std::string addFeature(Plan& plan, const PlanFeature& feature, const std::string& stem) {
    for (const auto& [name, other] : plan.features) {
        if (other == feature) {
            return name;
        }
    }
    for (std::size_t number = plan.features.size() + 1;; ++number) {
        if (const auto [entry, isNew] = plan.features.try_emplace(stem + std::to_string(number), feature); isNew) {
            return entry->first;
        }
    }
}

std::string addDatum(Plan& plan, const std::string& feature) {
    for (const auto& [label, other] : plan.datums) {
        if (other == feature) {
            return label;
        }
    }
    // I, O and Q look like digits, so drawings do without them.
    constexpr std::string_view letters = "ABCDEFGHJKLMNPRSTUVWXYZ";
    for (std::size_t number = 0;; ++number) {
        std::string label(number / letters.size() + 1, letters[number % letters.size()]);
        if (plan.datums.try_emplace(label, feature).second) {
            return label;
        }
    }
}

void removeDatum(Plan& plan, const std::string& label) {
    if (plan.method == Plan::Method::Datums && std::ranges::count(plan.references, label) > 0) {
        throw Refusal(
            Diagnostic("datum_aligns", "The scan is aligned on datum %1. Choose another alignment first.").with(label));
    }
    for (const Check& check : plan.checks) {
        if (std::ranges::any_of(
                check.datums, [&](const DatumReference& each) { return std::ranges::count(each.labels, label) > 0; })) {
            throw Refusal(Diagnostic("datum_in_use", "“%2” refers to datum %1. Change or delete that check first.")
                              .with(label)
                              .with(check.name));
        }
    }
    if (const auto datum = plan.datums.extract(label)) {
        dropUnusedFeatures(plan, {datum.mapped()});
    }
}

int addCheck(Plan& plan, Check check) {
    check.id = 1;
    for (const Check& other : plan.checks) {
        check.id = std::max(check.id, other.id + 1);
    }
    return plan.checks.emplace_back(std::move(check)).id;
}

void removeChecks(Plan& plan, const std::function<bool(const Check&)>& unwanted) {
    std::vector<std::string> features;
    for (const Check& check : plan.checks) {
        if (unwanted(check)) {
            features.insert(features.end(), check.features.begin(), check.features.end());
        }
    }
    std::erase_if(plan.checks, unwanted);
    for (Check& check : plan.checks) {
        check.below = plan.find(check.below) ? check.below : 0;
    }
    dropUnusedFeatures(plan, features);
}

int upperSegmentFor(const Check& check, const Plan& plan) {
    const bool canBeComposite = check.quantity == Quantity::Position || check.quantity == Quantity::Profile;
    int upper = 0;
    for (auto other = plan.checks.begin(); canBeComposite && other != plan.checks.end() && other->id != check.id;
         ++other) {
        upper = other->quantity == check.quantity && other->features == check.features ? other->id : upper;
    }
    return upper;
}

void requireKnownFit(const Check& check, std::optional<double> drawn) {
    const double size = check.nominal.value_or(drawn.value_or(sizeOfEveryFit));
    if (!check.fit.empty() && !limitsOfFit(check.fit, size)) {
        throw Refusal(
            Diagnostic("no_such_fit", "The class %1 is not known for a size of %2 mm.").with(check.fit).with(size));
    }
}

void setSurfaceTolerance(Plan& plan, std::optional<double> tolerance) {
    if (!tolerance) {
        removeChecks(plan, &Check::isWholeSurface);
        return;
    }
    if (std::ranges::none_of(plan.checks, &Check::isWholeSurface)) {
        addCheck(plan, Check{.quantity = Quantity::Deviation, .features = {std::string(wholeSurface)}});
        std::ranges::rotate(plan.checks, plan.checks.end() - 1);
    }
    Check& check = *std::ranges::find_if(plan.checks, &Check::isWholeSurface);
    check.lower = std::isfinite(*tolerance) ? std::optional(-*tolerance) : std::nullopt;
    check.upper = std::isfinite(*tolerance) ? tolerance : std::nullopt;
}

void setAlignment(Plan& plan, Plan::Method method, std::span<const PartAnchor> references) {
    const std::vector<std::string> before = std::exchange(plan.references, {});
    const bool wasOnFaces = std::exchange(plan.method, method) == Plan::Method::SelectedFaces;
    for (const PartAnchor& anchor :
         method == Plan::Method::Datums || method == Plan::Method::SelectedFaces ? references : references.first(0)) {
        const std::string feature = addFeature(plan, anchor);
        plan.references.push_back(method == Plan::Method::Datums ? addDatum(plan, feature) : feature);
    }
    for (const auto& [label, feature] : plan.datums) {
        if (method == Plan::Method::Datums && references.empty() && plan.references.size() < 3) {
            plan.references.push_back(label);
        }
    }
    if (wasOnFaces) {
        dropUnusedFeatures(plan, before);
    }
}

int addCheck(Plan& plan, const Dimension& dimension) {
    Check check{.name = dimension.name,
                .quantity = dimension.quantity,
                .nominal = dimension.nominal,
                .lower = dimension.lower,
                .upper = dimension.upper,
                .labelOffset = dimension.labelOffset};
    for (const PartAnchor& anchor : dimension.anchors) {
        check.features.push_back(addFeature(plan, anchor));
    }
    const Anchor& first = dimension.anchors.front().anchor;
    if (check.quantity == Quantity::Diameter && check.features.size() == 1 && first.takes == Anchor::Takes::Whole &&
        isFace(first.kind)) {
        check.quantity = Quantity::Size;
    } else if (kindOf(check.quantity).datums == QuantityKind::Datums::Needed && check.features.size() > 1) {
        check.datums = {{{addDatum(plan, check.features.front())}}};
        check.features.erase(check.features.begin());
    } else if (dependsOnItsFrame(check.quantity) && plan.method == Plan::Method::Datums) {
        std::ranges::transform(plan.references, std::back_inserter(check.datums),
                               [](const std::string& label) { return DatumReference{{label}}; });
    } else {
        check.asAligned = check.quantity == Quantity::Position || check.quantity == Quantity::Profile;
    }
    return addCheck(plan, std::move(check));
}

bool canBeChecked(const Dimension& dimension, const Plan& plan) {
    const auto liesOn = [&](int model) {
        return std::ranges::count(dimension.anchors, model, &PartAnchor::model) == std::ssize(dimension.anchors);
    };
    return dimension.quantity != Quantity::Note &&
           (liesOn(plan.nominal) || (dimension.quantity == Quantity::Deviation && liesOn(plan.actual)));
}

bool isPinnedTo(int model, const Check& check, const Plan& plan) {
    return !check.isOnAll() && std::ranges::any_of(check.features, [&](const std::string& name) {
        return std::ranges::any_of(plan.features.at(name).places, [&](const FeaturePlace& place) {
            const auto* anchor = std::get_if<PartAnchor>(&place);
            return anchor && anchor->model == model;
        });
    });
}

} // namespace partscope
