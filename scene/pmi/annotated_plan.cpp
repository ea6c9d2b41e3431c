#include "scene/pmi/annotated_plan.h"

#include "metrology/plan/iso_fit.h"
#include "metrology/plan/plan_edits.h"
#include "scene/pmi/annotated_features.h"

#include <algorithm>
#include <set>

namespace partscope {
namespace {

/// Of the model's size: a feature that has moved further in a revision is known again only by its name.
constexpr double furthestMove = 0.05;

/// All that a user can change of what a check demands.
std::string demandsOf(const Check& check) {
    QStringList words{kindOf(check.quantity).key,
                      QString::fromStdString(check.fit + textOf(DatumReference{{}, check.modifier}))};
    // A result's check has the limits of its fit filled in.
    const Limits limits = check.fit.empty() ? check.limits() : Limits();
    for (const std::optional<double>& number :
         {check.nominal, limits.lower, limits.upper, check.projected, check.outside}) {
        words << (number ? QString::number(*number, 'g', 7) : "-");
    }
    for (const DatumReference& datum : check.datums) {
        words << QString::fromStdString(textOf(datum));
    }
    words << (check.envelope ? "E" : "") << (check.ofAxis ? "axis" : "");
    return words.join(' ').simplified().toStdString();
}

/// The plan that a model's annotations are, and nothing else.
class PmiPlanner {
public:
    PmiPlanner(const Scene& scene, int model)
        : scene_(scene), model_(model), pmi_(scene.model(model)->file.pmi), features_(scene, model) {
        std::set<int> owners;
        for (const Annotation& each : pmi_.annotations) {
            if (each.isRequirement() || each.kind == Annotation::Kind::Datum) {
                owners.insert(each.owner);
            }
        }
        owners_.assign(owners.begin(), owners.end());
    }

    Plan plan() && {
        for (const Annotation& datum : pmi_.annotations) {
            if (datum.kind != Annotation::Kind::Datum ||
                annotatedDatumFrom(datum.text).labels != std::vector{datum.text}) {
                continue;
            }
            if (const PlanFeature feature = features_.datumFeatureOf(datum); !feature.places.empty()) {
                plan_.datums.emplace(labelOf(datum.text, datum.owner), nameFor(feature));
            }
        }
        for (std::uint32_t number = 0; number < pmi_.annotations.size(); ++number) {
            add(number, 0);
        }
        return std::move(plan_);
    }

private:
    /// In an assembly, each part has its own A, B and C.
    [[nodiscard]] std::string labelOf(const std::string& label, int owner) const {
        return owners_.size() > 1
                   ? label + '.' + std::to_string(std::ranges::find(owners_, owner) - owners_.begin() + 1)
                   : label;
    }

    std::string nameFor(const PlanFeature& feature) { return addFeature(plan_, feature, std::string(ofPmi)); }

    [[nodiscard]] std::string viewOf(std::uint32_t number) const {
        const auto shows = [&](std::uint32_t callout) {
            return std::ranges::count(pmi_.callouts[callout].annotations, number) > 0;
        };
        const SavedView* best = nullptr;
        for (const SavedView& view : pmi_.views) {
            best = std::ranges::any_of(view.callouts, shows) && (!best || view.callouts.size() < best->callouts.size())
                       ? &view
                       : best;
        }
        return best ? best->name : "";
    }

    void setFeature(Check& check, const Annotation& annotation) {
        const auto [feature, quantity, isArea] = features_.subjectOf(annotation);
        const bool isOnAll =
            annotation.isGeneral && (quantity == Quantity::Profile || quantity == Quantity::LineProfile);
        check.features = {feature.places.empty() ? std::string(wholeSurface) : nameFor(feature)};
        check.quantity = quantity;
        check.caveat = std::max(check.caveat, isArea                               ? Caveat::PartOfAFace
                                              : feature.places.empty() && !isOnAll ? Caveat::NoFaces
                                                                                   : Caveat::None);
        if (const PlanFeature others = isOnAll ? features_.exceptionsTo(annotation) : PlanFeature();
            !others.places.empty()) {
            check.except = nameFor(others);
        }
        if (isOnAll && owners_.size() > 1) {
            check.caveat = std::max(check.caveat, Caveat::PartOfAFace);
        }
    }

    /// Returns the check's id. An upper segment comes before its lower one.
    int add(std::uint32_t number, int depth) {
        const Annotation& annotation = pmi_.annotations[number];
        if (!annotation.isRequirement() || ids_.contains(number)) {
            return ids_[number];
        }
        Check check = checkOf(annotation);
        for (std::uint32_t other = 0; annotation.below != 0 && depth < 4 && other < pmi_.annotations.size(); ++other) {
            const Annotation& upper = pmi_.annotations[other];
            const bool canBeComposite = check.quantity == Quantity::Position || check.quantity == Quantity::Profile ||
                                        check.quantity == Quantity::LineProfile;
            check.below = canBeComposite && upper.id == annotation.below && upper.owner == annotation.owner &&
                                  upper.quantity == check.quantity
                              ? add(other, depth + 1)
                              : check.below;
        }
        if (ids_.contains(number)) {
            return ids_[number];
        }
        setFeature(check, annotation);
        for (DatumReference& datum : check.datums) {
            for (std::string& label : datum.labels) {
                label = labelOf(label, annotation.owner);
            }
        }
        if (!std::ranges::all_of(
                check.datums, [&](const DatumReference& datum) { return datumIn(plan_, textOf(datum)).has_value(); })) {
            check.caveat = std::max(check.caveat, Caveat::NoDatum);
            for (const DatumReference& datum : std::exchange(check.datums, {})) {
                check.name += " | " + textOf(datum);
            }
        }
        check.name = owners_.size() > 1 && annotation.owner > 0
                         ? scene_.nameOf({model_, annotation.owner}).toStdString() + ": " + check.name
                         : check.name;
        const std::string name = check.name;
        for (int copy = 2; !names_.insert(check.name).second; ++copy) {
            check.name = name + " (" + std::to_string(copy) + ')';
        }
        check.location = viewOf(number);
        check.asDrawn = demandsOf(check);
        return ids_[number] = addCheck(plan_, std::move(check));
    }

    const Scene& scene_;
    int model_;
    const Pmi& pmi_;
    AnnotatedFeatures features_;
    std::vector<int> owners_;
    Plan plan_;
    std::map<std::uint32_t, int> ids_;
    std::set<std::string> names_;
};

glm::dvec3 middleOf(const Check& check, const Plan& plan) {
    glm::dvec4 sum(0);
    for (const FeaturePlace& place :
         check.isOnAll() ? std::span<const FeaturePlace>() : plan.features.at(check.features.front()).places) {
        sum += std::holds_alternative<glm::dvec3>(place) ? glm::dvec4(std::get<glm::dvec3>(place), 1) : glm::dvec4(0);
    }
    return glm::dvec3(sum) / std::max(sum.w, 1.0);
}

/// By the id of a fresh check, the one that it was in the old plan. Entity numbers change with each export.
std::map<int, const Check*> predecessorsOf(const Plan& fresh, const Plan& old, double size) {
    std::vector<std::tuple<double, int, const Check*>> pairs;
    for (const Check& before : old.checks) {
        for (const Check& now : before.asDrawn.empty() ? std::span<const Check>() : fresh.checks) {
            const double moved =
                now.asDrawn.substr(0, now.asDrawn.find(' ')) == before.asDrawn.substr(0, before.asDrawn.find(' '))
                    ? glm::distance(middleOf(now, fresh), middleOf(before, old)) / size
                    : INFINITY;
            if (moved < furthestMove ||
                (std::isfinite(moved) && now.name == before.name && now.asDrawn == before.asDrawn)) {
                pairs.emplace_back(moved + furthestMove * ((now.name != before.name) + (now.asDrawn != before.asDrawn)),
                                   now.id, &before);
            }
        }
    }
    std::ranges::sort(pairs);
    std::map<int, const Check*> found;
    std::set<const Check*> taken;
    for (const auto& [cost, id, before] : pairs) {
        if (!found.contains(id) && taken.insert(before).second) {
            found[id] = before;
        }
    }
    return found;
}

} // namespace

bool hasRequirements(const Scene& scene, int model) {
    return scene.model(model) &&
           std::ranges::any_of(scene.model(model)->file.pmi.annotations, &Annotation::isRequirement);
}

Check checkOf(const Annotation& annotation) {
    const auto has = [&](char letter) { return annotation.modifiers.find(letter) != std::string::npos; };
    const Quantity quantity = annotation.quantity;
    Check check{.name = annotation.name,
                .quantity = quantity,
                .nominal = annotation.nominal,
                .lower = annotation.lower,
                .upper = annotation.upper,
                .fit = quantity == Quantity::Size && !annotation.upper ? annotation.fit : "",
                .envelope = has('E') && quantity == Quantity::Size,
                .projected = takesProjection(quantity) ? annotation.projected : std::nullopt,
                .outside = quantity == Quantity::Profile || quantity == Quantity::LineProfile ? annotation.outside
                                                                                              : std::nullopt,
                .ofAxis = quantity == Quantity::Straightness && annotation.isRoundZone,
                .pmi = annotation.id,
                .caveat = annotation.caveat};
    if (check.name.empty() || annotation.kind == Annotation::Kind::Thread) {
        check.name = annotation.kind == Annotation::Kind::Thread
                         ? QString::fromStdString(annotation.text).simplified().toStdString()
                         : kindOf(quantity).name;
    }
    if ((has('M') || has('L')) && annotation.caveat != Caveat::GreatestBonus && takesModifier(quantity)) {
        check.modifier = has('M') ? Modifier::M : Modifier::L;
    }
    if (!annotation.fit.empty() && !annotation.upper &&
        !(quantity == Quantity::Size && limitsOfFit(annotation.fit, check.nominal.value_or(sizeOfEveryFit)))) {
        check.fit.clear();
        check.caveat = Caveat::Unreadable;
    }
    if (kindOf(quantity).datums != QuantityKind::Datums::Never) {
        std::ranges::transform(annotation.datums, std::back_inserter(check.datums), annotatedDatumFrom);
    }
    return check;
}

bool isEdited(const Check& check) {
    return !check.asDrawn.empty() && demandsOf(check) != check.asDrawn;
}

Plan followingPmi(Plan plan, const Scene& scene) {
    const LoadedModel* model = scene.model(plan.nominal);
    if (!plan.followsPmi || !model || model->isPreview) {
        return plan;
    }
    const Plan old = plan;
    const Plan fresh = PmiPlanner(scene, plan.nominal).plan();
    const std::map<int, const Check*> predecessors = predecessorsOf(fresh, old, model->nodes.front().bounds.diagonal());
    const auto featureFor = [&](const std::string& name) {
        return fresh.features.contains(name) ? addFeature(plan, fresh.features.at(name), std::string(ofPmi)) : name;
    };
    for (const auto& [label, name] : fresh.datums) {
        if (!plan.datums.contains(label) || plan.datums[label].starts_with(ofPmi)) {
            plan.datums[label] = featureFor(name);
        }
    }
    std::map<int, int> ids{{0, 0}};
    for (Check check : fresh.checks) {
        const int id = check.id;
        check.features = {featureFor(check.features.front())};
        check.except = featureFor(check.except);
        check.below = ids[check.below];
        const auto before = predecessors.find(id);
        if (before == predecessors.end()) {
            ids[id] = addCheck(plan, check);
            continue;
        }
        Check& kept = *std::ranges::find(plan.checks, before->second->id, &Check::id);
        if (kept.asDrawn == check.asDrawn) {
            std::tie(kept.features, kept.except, kept.pmi, kept.caveat, kept.location) =
                std::tie(check.features, check.except, check.pmi, check.caveat, check.location);
        } else {
            // What the designer now demands was neither edited nor waived.
            std::tie(check.id, check.labelOffset) = std::tie(kept.id, kept.labelOffset);
            kept = check;
        }
        ids[id] = kept.id;
    }
    std::set<int> present;
    std::ranges::transform(ids, std::inserter(present, present.end()), [](const auto& each) { return each.second; });
    for (Check& check : plan.checks) {
        // One that the user has edited outlasts its annotation, as the user's own.
        if (!present.contains(check.id) && isEdited(check)) {
            check.asDrawn.clear();
            check.pmi = 0;
        }
    }
    removeChecks(plan, [&](const Check& check) { return !check.asDrawn.empty() && !present.contains(check.id); });
    for (auto check = plan.checks.begin(); check != plan.checks.end(); ++check) {
        // A new upper segment has come to stand after its lower one.
        if (const auto upper = std::ranges::find(check, plan.checks.end(), check->below, &Check::id);
            upper != plan.checks.end()) {
            std::rotate(check, upper, upper + 1);
        }
    }
    std::vector<std::string> names;
    std::ranges::transform(old.features, std::back_inserter(names), [](const auto& each) { return each.first; });
    std::erase_if(names, [](const std::string& name) { return !name.starts_with(ofPmi); });
    dropUnusedFeatures(plan, names);
    return plan;
}

Diagnostics lostInRevision(const Plan& before, const Plan& after) {
    Diagnostics lost;
    for (const Check& check : before.checks) {
        const Check* now = after.find(check.id);
        if ((isEdited(check) || !check.waiver.empty()) &&
            (!now || (now->asDrawn != check.asDrawn && !now->asDrawn.empty()))) {
            lost.push_back(
                Diagnostic("revision_ends_waiver", "The new revision changes “%1”, so its waiver or edit has ended.")
                    .with(check.name));
        }
    }
    return lost;
}

Plan newPlanFor(const Scene& scene, int model) {
    if (!hasRequirements(scene, model)) {
        return {.nominal = model};
    }
    const auto standard = scene.model(model)->file.pmi.followsIso ? Plan::Standard::Iso : Plan::Standard::Asme;
    return followingPmi({.nominal = model, .standard = standard, .followsPmi = true}, scene);
}

} // namespace partscope
