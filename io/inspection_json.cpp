#include "io/inspection_json.h"
#include "io/feature_json.h"
#include "io/plan_json.h"

namespace partscope {
namespace {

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

Dimension dimensionFrom(const JsonField& field, QSet<int>& ids) {
    Dimension dimension{field["id"].newId(ids, 0),         field["name"].textOrEmpty().toStdString(),
                        quantityFrom(field["quantity"]),   anchorsFrom(field["anchors"].items(1, 3)),
                        field["nominal"].optionalNumber(), field["lower"].optionalNumber(),
                        field["upper"].optionalNumber(),   labelOffsetFrom(field["labelOffset"])};
    field.requireNoOtherKeys();
    requireLimitsInOrder(field);
    field.require(dimension.quantity != Quantity::Note || (!dimension.lower && !dimension.upper),
                  Diagnostic("project_limits_on_note", "the project's field “%1” is a note, which cannot have limits"));
    return dimension;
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
    if (document.plan) {
        project["plan"] = planToJson(*document.plan);
    }
}

void readInspection(Document& document, const JsonField& project) {
    document.sections = sectionsFrom(project["sections"]);
    QSet<int> ids;
    for (const JsonField& field : project["dimensions"].items()) {
        document.dimensions.append(dimensionFrom(field, ids));
    }
    document.density = sizeFrom(project["density"]);
    if (project["version"].id() < 3) {
        migrateComparison(document, project["comparison"]);
    } else if (project["plan"].exists()) {
        document.plan = planFrom(project["plan"], document);
    }
}

} // namespace partscope
