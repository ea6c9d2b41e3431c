#include "io/plan_json.h"

#include "io/check_json.h"
#include "io/feature_json.h"
#include "metrology/plan/plan_edits.h"
#include "scene/edits.h"

namespace partscope {
namespace {

const QStringList methodNames{"asPlaced", "bestFit", "selectedFaces", "datums"};
const QStringList standardNames{"asme", "iso"};
const QStringList formNames{"at", "between", "targets"};

QJsonValue placeToJson(const FeaturePlace& place) {
    const auto* anchor = std::get_if<PartAnchor>(&place);
    return anchor ? QJsonValue(anchorToJson(*anchor)) : vectorToJson(std::get<glm::dvec3>(place));
}

QJsonObject cleaningToJson(const Cleaning& cleaning) {
    QJsonObject json{{"strayLimit", cleaning.strayLimit},
                     {"neighbours", cleaning.neighbours},
                     {"edgeStrip", cleaning.edgeStrip},
                     {"facing", cleaning.facing}};
    if (cleaning.scannedFrom) {
        json["scannedFrom"] = vectorToJson(*cleaning.scannedFrom);
    }
    return json;
}

int modelIdFrom(const JsonField& field, const Document& document) {
    field.require(document.find(field.id()) != nullptr,
                  Diagnostic("project_no_such_model", "the project's field “%1” must be the id of one of its models"));
    return field.id();
}

double numberWithin(const JsonField& field, double least, double most, double otherwise) {
    const double number = field.optionalNumber().value_or(otherwise);
    field.require(
        number >= least && number <= most,
        Diagnostic("project_out_of_range", "the project's field “%1” must be from %2 to %3").with(least).with(most));
    return number;
}

Cleaning cleaningFrom(const JsonField& field) {
    Cleaning cleaning;
    cleaning.strayLimit = numberWithin(field["strayLimit"], 3, 1000, cleaning.strayLimit);
    cleaning.neighbours = static_cast<int>(numberWithin(field["neighbours"], 1, 1000, cleaning.neighbours));
    cleaning.edgeStrip = numberWithin(field["edgeStrip"], 0, 50, cleaning.edgeStrip);
    cleaning.facing = field["facing"].flagOr(cleaning.facing);
    cleaning.scannedFrom =
        field["scannedFrom"].exists() ? std::optional(pointFrom(field["scannedFrom"])) : std::nullopt;
    field.requireNoOtherKeys();
    return cleaning;
}

PlanFeature featureFrom(const JsonField& field) {
    const auto has = [&](const QString& key) { return field[key].exists(); };
    const auto forms = std::ranges::count_if(formNames, has);
    field.requireNoOtherKeys();
    field.require(forms == 1, Diagnostic("project_feature_form",
                                         "the project's field “%1” must have one of “at”, “between” and “targets”"));
    const auto form = std::ranges::find_if(formNames, has);
    PlanFeature feature{static_cast<PlanFeature::Form>(form - formNames.begin())};
    const bool isWidth = feature.form == PlanFeature::Form::Between;
    for (const JsonField& item : field[*form].items(isWidth ? 2 : 1, 10'000)) {
        feature.places.push_back(item.isObject() ? FeaturePlace(anchorFrom(item)) : pointFrom(item));
    }
    field[*form].require(
        !isWidth || feature.places.size() % 2 == 0,
        Diagnostic("project_odd_width", "the project's field “%1” must have two faces for each width"));
    return feature;
}

/// With its models and what leaves points out.
Plan bareFrom(const JsonField& field, const Document& document, bool needsActual) {
    Plan plan{modelIdFrom(field["nominal"], document),
              needsActual || field["actual"].exists() ? modelIdFrom(field["actual"], document) : 0};
    field["actual"].require(
        plan.actual != plan.nominal,
        Diagnostic("project_same_model", "the project's field “%1” must be another model than “nominal”"));
    plan.distanceLimit = sizeFrom(field["distanceLimit"]);
    plan.crop = field["crop"].exists() ? std::optional(boxFrom(field["crop"])) : std::nullopt;
    return plan;
}

} // namespace

QJsonObject planToJson(const Plan& plan) {
    QJsonObject features;
    for (const auto& [name, feature] : plan.features) {
        features[QString::fromStdString(name)] =
            QJsonObject{{formNames[static_cast<int>(feature.form)], listToJson(feature.places, placeToJson)}};
    }
    QJsonObject datums;
    for (const auto& [label, name] : plan.datums) {
        datums[QString::fromStdString(label)] = QString::fromStdString(name);
    }
    QJsonObject json{{"nominal", plan.nominal},
                     {"standard", standardNames[static_cast<int>(plan.standard)]},
                     {"method", methodNames[static_cast<int>(plan.method)]},
                     {"references", listToJson(plan.references, QString::fromStdString)},
                     {"cleaning", cleaningToJson(plan.cleaning)},
                     {"coverage", plan.coverage},
                     {"features", features},
                     {"datums", datums},
                     {"checks", listToJson(plan.checks, [&](const Check& check) { return checkToJson(check, plan); })}};
    if (plan.actual != 0) {
        json["actual"] = plan.actual;
    }
    QJsonObject header;
    for (const auto& [key, text] : plan.header) {
        header[QString::fromStdString(key)] = QString::fromStdString(text);
    }
    if (!header.isEmpty()) {
        json["header"] = header;
    }
    if (plan.followsPmi) {
        json["followsPmi"] = true;
    }
    addIfAny(json, "distanceLimit", plan.distanceLimit);
    // An empty box has infinite corners, which JSON cannot hold.
    if (plan.crop && !plan.crop->empty()) {
        json["crop"] = QJsonObject{{"min", vectorToJson(plan.crop->min)}, {"max", vectorToJson(plan.crop->max)}};
    }
    return json;
}

Plan planFrom(const JsonField& field, const Document& document) {
    Plan plan = bareFrom(field, document, false);
    plan.standard = field["standard"].exists()
                        ? field["standard"].oneOf<Plan::Standard>(standardNames, Qt::CaseInsensitive)
                        : plan.standard;
    plan.cleaning = cleaningFrom(field["cleaning"]);
    plan.coverage = numberWithin(field["coverage"], 0, 1, plan.coverage);
    const JsonField features = field["features"];
    for (const QString& name : features.keys()) {
        features[name].require(
            name != wholeSurface.data(),
            Diagnostic("project_all_taken", "the project's field “%1” cannot be defined: it is the whole surface"));
        plan.features.emplace(name.toStdString(), featureFrom(features[name]));
    }
    const JsonField datums = field["datums"];
    for (const QString& label : datums.keys()) {
        datums[label].require(
            datumReferenceFrom(label.toStdString()) == DatumReference{{label.toStdString()}},
            Diagnostic("project_bad_label",
                       "the project's field “%1” must have a label without spaces, dashes or brackets"));
        plan.datums.emplace(label.toStdString(), featureNameFrom(datums[label], plan));
    }
    plan.method = field["method"].exists() ? field["method"].oneOf<Plan::Method>(methodNames) : plan.method;
    for (const JsonField& item : field["references"].items()) {
        plan.references.push_back(plan.method == Plan::Method::Datums ? textOf(datumFrom(item, plan))
                                                                      : featureNameFrom(item, plan));
    }
    readChecks(plan, field["checks"]);
    plan.followsPmi = field["followsPmi"].flagOr(false);
    const JsonField header = field["header"];
    for (const char* key : headerKeys) {
        if (header[key].exists()) {
            plan.header[key] = header[key].text().toStdString();
        }
    }
    header.requireNoOtherKeys();
    field.requireNoOtherKeys();
    return plan;
}

void migrateComparison(Document& document, const JsonField& field) {
    if (!field.exists()) {
        return;
    }
    Plan& plan = document.plan.emplace(bareFrom(field, document, true));
    // Those formats asked for no envelope.
    plan.standard = Plan::Standard::Iso;
    setAlignment(plan, field["method"].oneOf<Plan::Method>(methodNames), anchorsFrom(field["references"].items()));
    setSurfaceTolerance(plan, sizeFrom(field["tolerance"]).value_or(usualTolerance));
    field.requireNoOtherKeys();
    document = withDimensionsAsChecks(document);
}

} // namespace partscope
