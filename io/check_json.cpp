#include "io/check_json.h"

#include "io/feature_json.h"
#include "metrology/plan/iso_fit.h"
#include "metrology/plan/plan_edits.h"
#include "metrology/pmi/caveat.h"

namespace partscope {
namespace {

const QStringList modifierNames{"", "M", "L"};

void requireItSuits(const JsonField& field, bool suits, const Check& check) {
    field.require(
        suits || !field.exists(),
        Diagnostic("project_key_does_not_suit", "the project's field “%1” does not apply to a check of type “%2”")
            .with(kindOf(check.quantity).key));
}

void readFeatures(Check& check, const JsonField& field, const Plan& plan) {
    for (const JsonField& item : field.isList() ? field.items(1, 3) : std::vector{field}) {
        const bool takesAll =
            !field.isList() && (check.caveat != Caveat::None || check.quantity == Quantity::Profile ||
                                check.quantity == Quantity::LineProfile || check.quantity == Quantity::Deviation);
        const bool isAll = item.text() == wholeSurface.data();
        item.require(!isAll || takesAll,
                     Diagnostic("project_all_does_not_suit",
                                "the project's field “%1” can be “all” only for a profile or a deviation"));
        check.features.push_back(isAll ? std::string(wholeSurface) : featureNameFrom(item, plan));
    }
}

void readLimits(Check& check, const JsonField& field) {
    check.nominal = field["nominal"].optionalNumber();
    check.lower = field["lower"].optionalNumber();
    check.upper = field["upper"].optionalNumber();
    requireLimitsInOrder(field);
    check.fit = field["fit"].textOrEmpty().toStdString();
    requireItSuits(field["tolerance"], isZone(check.quantity), check);
    requireItSuits(field["fit"], check.quantity == Quantity::Size, check);
    for (const char* key : {"tolerance", "fit"}) {
        field[key].require(
            !field[key].exists() || !check.limits().any(),
            Diagnostic("project_limits_twice", "the project's field “%1” cannot stand beside “lower” or “upper”"));
    }

    field["fit"].require(
        check.fit.empty() || limitsOfFit(check.fit, check.nominal.value_or(sizeOfEveryFit)),
        Diagnostic(
            "project_unknown_fit",
            "the project's field “%1” must be an ISO 286 class, such as H7, that exists at its size, and not “%2”")
            .with(check.fit));
    check.upper = field["tolerance"].exists() ? sizeFrom(field["tolerance"]) : check.upper;
}

void readModifiers(Check& check, const JsonField& field) {
    using enum Quantity;
    const auto isAmong = [&](std::initializer_list<Quantity> kinds) {
        return std::ranges::count(kinds, check.quantity) > 0;
    };

    check.modifier = field["modifier"].exists() ? field["modifier"].oneOf<Modifier>(modifierNames, Qt::CaseInsensitive)
                                                : Modifier::None;
    requireItSuits(field["modifier"], check.modifier == Modifier::None || takesModifier(check.quantity), check);
    check.envelope = field["envelope"].flagOr(false);
    requireItSuits(field["envelope"], check.quantity == Size, check);
    check.asAligned = field["asAligned"].flagOr(false);
    requireItSuits(field["asAligned"], isAmong({Position, Profile, LineProfile}), check);
    check.ofAxis = field["ofAxis"].flagOr(false);
    requireItSuits(field["ofAxis"], check.quantity == Straightness, check);
    check.projected = field["projected"].optionalNumber();
    requireItSuits(field["projected"], takesProjection(check.quantity), check);
    check.outside = field["outside"].optionalNumber();
    requireItSuits(field["outside"], isAmong({Profile, LineProfile}), check);
    if (field["direction"].exists()) {
        check.direction = pointFrom(field["direction"]);
        field["direction"].require(glm::length(*check.direction) > 0,
                                   Diagnostic("project_zero_normal", "the project's field “%1” must not be zero"));
    }
    requireItSuits(field["direction"], isAmong({Straightness, LineProfile}), check);
    requireItSuits(field["below"], isAmong({Position, Profile, LineProfile}), check);
}

Check checkFrom(const JsonField& field, const Plan& plan) {
    Check check{.name = field["name"].textOrEmpty().toStdString(),
                .quantity = quantityFrom(field["type"]),
                .labelOffset = labelOffsetFrom(field["labelOffset"]),
                .except = field["except"].exists() ? featureNameFrom(field["except"], plan) : "",
                .waiver = field["waiver"].textOrEmpty().trimmed().toStdString(),
                .pmi = field["pmi"].exists() ? field["pmi"].id() : 0,
                .asDrawn = field["asDrawn"].textOrEmpty().toStdString(),
                .caveat = field["caveat"].exists()
                              ? field["caveat"].oneOf<Caveat>({caveatKeys.begin(), caveatKeys.end()})
                              : Caveat::None,
                .location = field["location"].textOrEmpty().toStdString()};
    field["type"].require(check.quantity != Quantity::Note,
                          Diagnostic("project_note_as_check", "the project's field “%1” cannot be “note”"));
    readFeatures(check, field["feature"], plan);
    requireItSuits(field["except"], check.isOnAll() && check.quantity != Quantity::Deviation, check);
    readLimits(check, field);
    readModifiers(check, field);
    for (const JsonField& item : field["datums"].items(0, 6)) {
        check.datums.push_back(datumFrom(item, plan));
    }
    requireItSuits(field["datums"],
                   check.datums.empty() || kindOf(check.quantity).datums != QuantityKind::Datums::Never, check);
    if (const JsonField below = field["below"]; below.exists()) {
        const auto upper = std::find_if(plan.checks.rbegin(), plan.checks.rend(), [&](const Check& other) {
            return other.name == below.text().toStdString() && other.quantity == check.quantity;
        });
        below.require(
            upper != plan.checks.rend(),
            Diagnostic("project_no_upper_segment",
                       "the project's field “%1” must be the name of an earlier check of its type, and not “%2”")
                .with(below.text().toStdString()));
        check.below = upper->id;
    }
    field.requireNoOtherKeys();
    return check;
}

} // namespace

QJsonObject checkToJson(const Check& check, const Plan& plan) {
    const QJsonArray features = listToJson(check.features, QString::fromStdString);
    QJsonObject json{{"name", QString::fromStdString(check.name)},
                     {"type", kindOf(check.quantity).key},
                     {"feature", features.size() == 1 ? features.first() : features}};
    addIfAny(json, "nominal", check.nominal);
    addIfAny(json, "lower", check.lower);
    addIfAny(json, isZone(check.quantity) && !check.lower && check.upper >= 0 ? "tolerance" : "upper", check.upper);
    addIfAny(json, "projected", check.projected);
    addIfAny(json, "outside", check.outside);
    const auto addIf = [&](bool wanted, const char* key, const QJsonValue& value) {
        if (wanted) {
            json[key] = value;
        }
    };
    addIf(!check.fit.empty(), "fit", QString::fromStdString(check.fit));
    for (const auto& [key, text] : {std::pair("except", check.except),
                                    {"waiver", check.waiver},
                                    {"asDrawn", check.asDrawn},
                                    {"location", check.location},
                                    {"caveat", caveatKeys[static_cast<int>(check.caveat)]}}) {
        addIf(!text.empty(), key, QString::fromStdString(text));
    }
    addIf(check.pmi != 0, "pmi", check.pmi);
    addIf(check.envelope, "envelope", true);
    addIf(check.asAligned, "asAligned", true);
    addIf(check.ofAxis, "ofAxis", true);
    addIf(check.modifier != Modifier::None, "modifier", modifierNames[static_cast<int>(check.modifier)]);
    addIf(!check.datums.empty(), "datums",
          listToJson(check.datums, [](const DatumReference& each) { return QString::fromStdString(textOf(each)); }));
    addIf(check.below != 0, "below",
          check.below != 0 ? QString::fromStdString(plan.find(check.below)->name) : QString());
    addIf(check.direction.has_value(), "direction", vectorToJson(check.direction.value_or(glm::dvec3(0))));
    addIf(check.labelOffset != glm::dvec2(0), "labelOffset", QJsonArray{check.labelOffset.x, check.labelOffset.y});
    return json;
}

void readChecks(Plan& plan, const JsonField& list) {
    for (const JsonField& field : list.items(0, 10'000)) {
        addCheck(plan, checkFrom(field, plan));
    }
}

std::string featureNameFrom(const JsonField& field, const Plan& plan) {
    std::string name = field.text().toStdString();
    field.require(plan.features.contains(name),
                  Diagnostic("project_no_such_feature",
                             "the project's field “%1” names “%2”, which is not one of the plan's features")
                      .with(name));
    return name;
}

DatumReference datumFrom(const JsonField& field, const Plan& plan) {
    const std::optional<DatumReference> datum = datumIn(plan, field.text().toStdString());
    field.require(
        datum.has_value(),
        Diagnostic("project_no_such_datum",
                   "the project's field “%1” names “%2”, which is not one of the plan's datums, written A, B(M) or A-B")
            .with(field.text().toStdString()));
    return *datum;
}

} // namespace partscope
