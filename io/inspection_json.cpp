#include "io/inspection_json.h"

#include "scene/dimension_text.h"

namespace partscope {
namespace {

const QStringList kindNames = featureKindKeys();
const QStringList takesNames{"whole", "middle", "spot"};
const QStringList methodNames{"asPlaced", "bestFit", "selectedFaces", "datums"};
const QStringList quantityNames{"x",
                                "y",
                                "z",
                                "length",
                                "diameter",
                                "radius",
                                "area",
                                "distance",
                                "distanceX",
                                "distanceY",
                                "distanceZ",
                                "angle",
                                "flatness",
                                "roundness",
                                "cylindricity",
                                "parallelism",
                                "perpendicularity",
                                "position",
                                "profile",
                                "deviation",
                                "note"};

/// No square or product of such numbers overflows.
constexpr double largestStoredNumber = 1e30;

void addIfAny(QJsonObject& json, const QString& key, const std::optional<double>& value) {
    if (value) {
        json[key] = *value;
    }
}

QJsonObject toJson(const Plane& plane) {
    return {{"point", vectorToJson(plane.point)}, {"normal", vectorToJson(plane.normal)}};
}

QJsonObject toJson(const PartAnchor& placed) {
    const Anchor& anchor = placed.anchor;
    QJsonObject json{{"model", placed.model},
                     {"part", placed.part},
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
        json["cut"] = toJson(*anchor.cut);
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

QJsonArray toJson(const QList<PartAnchor>& anchors) {
    QJsonArray json;
    for (const PartAnchor& anchor : anchors) {
        json.append(toJson(anchor));
    }
    return json;
}

QJsonObject toJson(const Dimension& dimension) {
    QJsonObject json{{"id", dimension.id},
                     {"name", dimension.name},
                     {"quantity", quantityNames[static_cast<int>(dimension.quantity)]},
                     {"anchors", toJson(dimension.anchors)},
                     {"labelOffset", QJsonArray{dimension.labelOffset.x, dimension.labelOffset.y}}};
    addIfAny(json, "nominal", dimension.nominal);
    addIfAny(json, "lower", dimension.lower);
    addIfAny(json, "upper", dimension.upper);
    return json;
}

QJsonObject toJson(const Comparison& comparison) {
    QJsonObject json{{"nominal", comparison.nominal},
                     {"actual", comparison.actual},
                     {"method", methodNames[static_cast<int>(comparison.method)]},
                     {"references", toJson(comparison.references)},
                     {"tolerance", comparison.tolerance}};
    addIfAny(json, "distanceLimit", comparison.distanceLimit);
    // An empty box has infinite corners, which JSON cannot hold.
    if (comparison.crop && !comparison.crop->empty()) {
        json["crop"] =
            QJsonObject{{"min", vectorToJson(comparison.crop->min)}, {"max", vectorToJson(comparison.crop->max)}};
    }
    return json;
}

template <int count>
glm::vec<count, double> vectorFrom(const JsonField& field) {
    const auto vector = field.numbers<count>();
    field.require(glm::length(vector) < largestStoredNumber);
    return vector;
}

glm::dvec3 vectorOr(const JsonField& field, const glm::dvec3& otherwise) {
    return field.exists() ? vectorFrom<3>(field) : otherwise;
}

/// Not negative.
std::optional<double> sizeFrom(const JsonField& field) {
    const std::optional<double> size = field.optionalNumber();
    field.require(size.value_or(0) >= 0 && size.value_or(0) < largestStoredNumber);
    return size;
}

Plane planeFrom(const JsonField& field) {
    Plane plane{vectorFrom<3>(field["point"]), vectorFrom<3>(field["normal"])};
    const double length = glm::length(plane.normal);
    field["normal"].require(length > 1 / largestStoredNumber);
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
        item.require(dab.w >= 0);
        anchor.brushed.push_back({dab, dab.w});
    }
    return {field["model"].id(), field["part"].text(), anchor};
}

QList<PartAnchor> anchorsFrom(const JsonField& field) {
    QList<PartAnchor> anchors;
    for (const JsonField& item : field.items()) {
        anchors.append(anchorFrom(item));
    }
    return anchors;
}

Dimension dimensionFrom(const JsonField& field) {
    Dimension dimension{field["id"].id(0),
                        field["name"].exists() ? field["name"].text() : QString(),
                        field["quantity"].oneOf<Quantity>(quantityNames),
                        anchorsFrom(field["anchors"]),
                        field["nominal"].optionalNumber(),
                        field["lower"].optionalNumber(),
                        field["upper"].optionalNumber(),
                        field["labelOffset"].exists() ? vectorFrom<2>(field["labelOffset"]) : glm::dvec2(0)};
    field["anchors"].require(!dimension.anchors.isEmpty() && dimension.anchors.size() <= 3);
    return dimension;
}

Comparison comparisonFrom(const JsonField& field) {
    Comparison comparison{field["nominal"].id(), field["actual"].id(),
                          field["method"].oneOf<Comparison::Method>(methodNames), anchorsFrom(field["references"])};
    comparison.tolerance = sizeFrom(field["tolerance"]).value_or(comparison.tolerance);
    comparison.distanceLimit = sizeFrom(field["distanceLimit"]);
    if (const JsonField crop = field["crop"]; crop.exists()) {
        comparison.crop = Box{vectorFrom<3>(crop["min"]), vectorFrom<3>(crop["max"])};
    }
    return comparison;
}

} // namespace

QJsonArray sectionsToJson(const QList<Plane>& sections) {
    QJsonArray json;
    for (const Plane& plane : sections) {
        json.append(toJson(plane));
    }
    return json;
}

QList<Plane> sectionsFrom(const JsonField& field) {
    QList<Plane> sections;
    for (const JsonField& item : field.items()) {
        sections.append(planeFrom(item));
    }
    field.require(sections.size() <= mostSections);
    return sections;
}

void addInspection(QJsonObject& project, const Document& document) {
    QJsonArray dimensions;
    for (const Dimension& dimension : document.dimensions) {
        dimensions.append(toJson(dimension));
    }
    project["dimensions"] = dimensions;
    project["sections"] = sectionsToJson(document.sections);
    addIfAny(project, "density", document.density);
    if (document.comparison) {
        project["comparison"] = toJson(*document.comparison);
    }
}

void readInspection(Document& document, const JsonField& project) {
    document.sections = sectionsFrom(project["sections"]);
    QSet<int> ids;
    for (const JsonField& field : project["dimensions"].items()) {
        document.dimensions.append(dimensionFrom(field));
        field["id"].require(!ids.contains(document.dimensions.back().id));
        ids.insert(document.dimensions.back().id);
    }
    document.density = sizeFrom(project["density"]);
    if (project["comparison"].exists()) {
        document.comparison = comparisonFrom(project["comparison"]);
    }
}

} // namespace partscope
