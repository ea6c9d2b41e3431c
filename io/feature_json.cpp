#include "io/feature_json.h"

namespace partscope {
namespace {

const QStringList kindNames(featureKindKeys.begin(), featureKindKeys.end());
const QStringList takesNames{"whole", "middle", "spot"};
/// No square or product of such numbers overflows.
constexpr double largestStoredNumber = 1e30;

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

} // namespace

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

glm::dvec3 pointFrom(const JsonField& field) {
    return vectorFrom<3>(field);
}

glm::dvec2 labelOffsetFrom(const JsonField& field) {
    return field.exists() ? vectorFrom<2>(field) : glm::dvec2(0);
}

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

Box boxFrom(const JsonField& field) {
    const Box box{vectorFrom<3>(field["min"]), vectorFrom<3>(field["max"])};
    field.requireNoOtherKeys();
    field["min"].require(
        glm::all(glm::lessThanEqual(box.min, box.max)),
        Diagnostic("project_box_inverted", "the project's field “%1” must not be above “max” on any axis"));
    return box;
}

void requireLimitsInOrder(const JsonField& field) {
    field["lower"].require(field["lower"].optionalNumber().value_or(-INFINITY) <=
                               field["upper"].optionalNumber().value_or(INFINITY),
                           Diagnostic("project_limits_crossed", "the project's field “%1” must not be above “upper”"));
}

} // namespace partscope
