#include "io/inspection_json.h"

namespace partscope {
namespace {

const QStringList kindNames(featureKindKeys.begin(), featureKindKeys.end());
const QStringList takesNames{"whole", "middle", "spot"};
const QStringList methodNames{"asPlaced", "bestFit", "selectedFaces", "datums"};

/// No square or product of such numbers overflows.
constexpr double largestStoredNumber = 1e30;

void addIfAny(QJsonObject& json, const QString& key, const std::optional<double>& value) {
    if (value) {
        json[key] = *value;
    }
}

QJsonObject planeToJson(const Plane& plane) {
    return {{"point", vectorToJson(plane.point)}, {"normal", vectorToJson(plane.normal)}};
}

QJsonObject anchorToJson(const PartAnchor& placed) {
    const Anchor& anchor = placed.anchor;
    QJsonObject json{{"model", placed.model},
                     {"part", QString::fromStdString(placed.part)},
                     {"kind", kindNames[static_cast<int>(anchor.kind)]},
                     {"takes", takesNames[static_cast<int>(anchor.takes)]},
                     {"point", vectorToJson(anchor.point)},
                     {"centre", vectorToJson(anchor.centre)},
                     {"direction", vectorToJson(anchor.direction)},
                     {"outward", vectorToJson(anchor.outward)},
                     {"size", anchor.size},
                     {"diameter", anchor.diameter},
                     {"length", anchor.length},
                     {"walled", anchor.walled}};
    addIfAny(json, "room", anchor.room);
    if (anchor.cut) {
        json["cut"] = planeToJson(*anchor.cut);
    }
    QJsonArray dabs;
    for (const Dab& dab : anchor.brushed) {
        dabs.append(QJsonArray{dab.centre.x, dab.centre.y, dab.centre.z, dab.radius});
    }
    if (!dabs.isEmpty()) {
        json["brushed"] = dabs;
    }
    return json;
}

QJsonObject dimensionToJson(const Dimension& dimension) {
    QJsonObject json{{"id", dimension.id},
                     {"name", QString::fromStdString(dimension.name)},
                     {"quantity", kindOf(dimension.quantity).key},
                     {"anchors", listToJson(dimension.anchors, anchorToJson)},
                     {"labelOffset", QJsonArray{dimension.labelOffset.x, dimension.labelOffset.y}}};
    addIfAny(json, "nominal", dimension.nominal);
    addIfAny(json, "lower", dimension.lower);
    addIfAny(json, "upper", dimension.upper);
    return json;
}

QJsonObject comparisonToJson(const Comparison& comparison) {
    QJsonObject json{{"nominal", comparison.nominal},
                     {"actual", comparison.actual},
                     {"method", methodNames[static_cast<int>(comparison.method)]},
                     {"references", listToJson(comparison.references, anchorToJson)},
                     {"tolerance", comparison.tolerance}};
    addIfAny(json, "distanceLimit", comparison.distanceLimit);
    // An empty box has infinite corners, which JSON cannot hold.
    if (comparison.crop && !comparison.crop->empty()) {
        json["crop"] =
            QJsonObject{{"min", vectorToJson(comparison.crop->min)}, {"max", vectorToJson(comparison.crop->max)}};
    }
    return json;
}

Diagnostic tooLarge() {
    return Diagnostic("project_too_large", "the project's field “%1” must be less than 1e30");
}

template <int count>
glm::vec<count, double> vectorFrom(const JsonField& field) {
    const auto vector = field.numbers<count>();
    field.require(glm::length(vector) < largestStoredNumber, tooLarge());
    return vector;
}

glm::dvec3 vectorOr(const JsonField& field, const glm::dvec3& otherwise) {
    return field.exists() ? vectorFrom<3>(field) : otherwise;
}

/// Not negative.
std::optional<double> sizeFrom(const JsonField& field) {
    const std::optional<double> size = field.optionalNumber();
    field.require(size.value_or(0) >= 0,
                  Diagnostic("project_negative", "the project's field “%1” must not be negative"));
    field.require(size.value_or(0) < largestStoredNumber, tooLarge());
    return size;
}

Plane planeFrom(const JsonField& field) {
    Plane plane{vectorFrom<3>(field["point"]), vectorFrom<3>(field["normal"])};
    field.requireNoOtherKeys();
    const double length = glm::length(plane.normal);
    field["normal"].require(length > 1 / largestStoredNumber,
                            Diagnostic("project_zero_normal", "the project's field “%1” must not be zero"));
    plane.normal /= std::abs(length - 1) < 1e-12 ? 1 : length;
    return plane;
}

PartAnchor anchorFrom(const JsonField& field) {
    const glm::dvec3 point = vectorFrom<3>(field["point"]);
    Anchor anchor{.kind = field["kind"].oneOf<FeatureKind>(kindNames),
                  .takes =
                      field["takes"].exists() ? field["takes"].oneOf<Anchor::Takes>(takesNames) : Anchor::Takes::Whole,
                  .point = point,
                  .centre = vectorOr(field["centre"], point),
                  .direction = vectorOr(field["direction"], glm::dvec3(0)),
                  .size = sizeFrom(field["size"]).value_or(0),
                  .cut = field["cut"].exists() ? std::optional(planeFrom(field["cut"])) : std::nullopt,
                  .diameter = sizeFrom(field["diameter"]).value_or(0),
                  .length = sizeFrom(field["length"]).value_or(0),
                  .outward = vectorOr(field["outward"], glm::dvec3(0)),
                  .walled = sizeFrom(field["walled"]).value_or(0),
                  .room = sizeFrom(field["room"])};
    for (const JsonField& item : field["brushed"].items()) {
        const glm::dvec4 dab = vectorFrom<4>(item);
        item.require(dab.w >= 0,
                     Diagnostic("project_negative_radius", "the project's field “%1” must not have a negative radius"));
        anchor.brushed.push_back({dab, dab.w});
    }
    PartAnchor placed{field["model"].id(), field["part"].text().toStdString(), anchor};
    field.requireNoOtherKeys();
    return placed;
}

std::vector<PartAnchor> anchorsFrom(const std::vector<JsonField>& items) {
    std::vector<PartAnchor> anchors(items.size());
    std::ranges::transform(items, anchors.begin(), anchorFrom);
    return anchors;
}

Quantity quantityFrom(const JsonField& field) {
    QStringList keys;
    std::ranges::transform(quantityKinds(), std::back_inserter(keys), &QuantityKind::key);
    return quantityKinds()[field.oneOf<int>(keys)].quantity;
}

Dimension dimensionFrom(const JsonField& field, QSet<int>& ids) {
    Dimension dimension{field["id"].newId(ids, 0),
                        field["name"].textOrEmpty().toStdString(),
                        quantityFrom(field["quantity"]),
                        anchorsFrom(field["anchors"].items(1, 3)),
                        field["nominal"].optionalNumber(),
                        field["lower"].optionalNumber(),
                        field["upper"].optionalNumber(),
                        field["labelOffset"].exists() ? vectorFrom<2>(field["labelOffset"]) : glm::dvec2(0)};
    field.requireNoOtherKeys();
    field["lower"].require(dimension.lower.value_or(-INFINITY) <= dimension.upper.value_or(INFINITY),
                           Diagnostic("project_limits_crossed", "the project's field “%1” must not be above “upper”"));
    field.require(dimension.quantity != Quantity::Note || (!dimension.lower && !dimension.upper),
                  Diagnostic("project_limits_on_note", "the project's field “%1” is a note, which cannot have limits"));
    return dimension;
}

int modelIdFrom(const JsonField& field, const Document& document) {
    field.require(document.find(field.id()) != nullptr,
                  Diagnostic("project_no_such_model", "the project's field “%1” must be the id of one of its models"));
    return field.id();
}

Box boxFrom(const JsonField& field) {
    const Box box{vectorFrom<3>(field["min"]), vectorFrom<3>(field["max"])};
    field.requireNoOtherKeys();
    field["min"].require(
        glm::all(glm::lessThanEqual(box.min, box.max)),
        Diagnostic("project_box_inverted", "the project's field “%1” must not be above “max” on any axis"));
    return box;
}

Comparison comparisonFrom(const JsonField& field, const Document& document) {
    Comparison comparison{modelIdFrom(field["nominal"], document), modelIdFrom(field["actual"], document),
                          field["method"].oneOf<Comparison::Method>(methodNames),
                          anchorsFrom(field["references"].items())};
    comparison.tolerance = sizeFrom(field["tolerance"]).value_or(comparison.tolerance);
    comparison.distanceLimit = sizeFrom(field["distanceLimit"]);
    comparison.crop = field["crop"].exists() ? std::optional(boxFrom(field["crop"])) : std::nullopt;
    field.requireNoOtherKeys();
    field["actual"].require(
        comparison.actual != comparison.nominal,
        Diagnostic("project_same_model", "the project's field “%1” must be another model than “nominal”"));
    return comparison;
}

} // namespace

QJsonArray sectionsToJson(const QList<Plane>& sections) {
    return listToJson(sections, planeToJson);
}

QList<Plane> sectionsFrom(const JsonField& field) {
    QList<Plane> sections;
    for (const JsonField& item : field.items(0, mostSections)) {
        sections.append(planeFrom(item));
    }
    return sections;
}

void addInspection(QJsonObject& project, const Document& document) {
    project["dimensions"] = listToJson(document.dimensions, dimensionToJson);
    project["sections"] = sectionsToJson(document.sections);
    addIfAny(project, "density", document.density);
    if (document.comparison) {
        project["comparison"] = comparisonToJson(*document.comparison);
    }
}

void readInspection(Document& document, const JsonField& project) {
    document.sections = sectionsFrom(project["sections"]);
    QSet<int> ids;
    for (const JsonField& field : project["dimensions"].items()) {
        document.dimensions.append(dimensionFrom(field, ids));
    }
    document.density = sizeFrom(project["density"]);
    if (project["comparison"].exists()) {
        document.comparison = comparisonFrom(project["comparison"], document);
    }
}

} // namespace partscope
