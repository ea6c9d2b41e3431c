#include "io/project_json.h"

#include "io/inspection_json.h"
#include <QRegularExpression>

namespace partscope {
namespace {

const QStringList axisNames{"x", "y", "z"};

/// Sorted, so that saving the same work gives the same file.
QJsonArray toJson(const QSet<QString>& keys) {
    QStringList sorted(keys.begin(), keys.end());
    sorted.sort();
    return QJsonArray::fromStringList(sorted);
}

QJsonObject toJson(const Camera& camera) {
    const glm::dquat& turn = camera.orientation;
    QJsonObject json{{"eye", vectorToJson(camera.eye)},
                     {"orientation", QJsonArray{turn.w, turn.x, turn.y, turn.z}},
                     {"distance", camera.distance},
                     {"fieldOfView", camera.fieldOfView},
                     {"projection", projectionNames()[static_cast<int>(camera.projection)]},
                     {"up", axisNames[static_cast<int>(camera.upAxis)]}};
    if (camera.fixedDepth) {
        json["nearFar"] = QJsonArray{camera.fixedDepth->nearest, camera.fixedDepth->farthest};
    }
    return json;
}

QJsonObject toJson(const ModelEntry& entry, const QDir& folder) {
    // A JSON object takes keys out of order in quadratic time.
    QStringList keys = entry.placements.keys();
    keys.sort();
    QJsonObject placements;
    for (const QString& key : std::as_const(keys)) {
        const Placement placement = entry.placements[key];
        placements[key] = QJsonObject{{"translation", vectorToJson(placement.translation)},
                                      {"rotation", vectorToJson(placement.rotation)},
                                      {"scale", vectorToJson(placement.scale)}};
    }
    QJsonObject json{{"id", entry.id},
                     {"path", folder.relativeFilePath(entry.path)},
                     {"unit", symbol(entry.assumedUnit)},
                     {"placements", placements},
                     {"hidden", toJson(entry.hidden)},
                     {"removed", toJson(entry.removed)},
                     {"revealed", toJson(entry.revealed)},
                     {"takenIn", toJson(entry.takenIn)}};
    if (entry.forcedUnit) {
        json["forcedUnit"] = symbol(*entry.forcedUnit);
    }
    return json;
}

QJsonObject toJson(const QHash<int, QSet<QString>>& keysByModel) {
    QJsonObject json;
    for (const auto& [id, keys] : keysByModel.asKeyValueRange()) {
        json[QString::number(id)] = toJson(keys);
    }
    return json;
}

QJsonValue toJson(const ShownAnnotations& shown) {
    return shown.areHidden ? QJsonValue(false) : shown.view.isEmpty() ? QJsonValue(true) : shown.view;
}

ShownAnnotations annotationsFrom(const JsonField& field) {
    return field.isText() ? ShownAnnotations{field.text()} : ShownAnnotations{.areHidden = !field.flagOr(true)};
}

template <typename Value, typename Write>
QJsonObject byPartToJson(const QHash<int, QHash<QString, Value>>& values, const Write& write) {
    QJsonObject json;
    for (const auto& [id, byKey] : values.asKeyValueRange()) {
        QStringList keys = byKey.keys();
        keys.sort();
        QJsonObject parts;
        for (const QString& key : std::as_const(keys)) {
            parts[key] = write(byKey[key]);
        }
        json[QString::number(id)] = parts;
    }
    return json;
}

QJsonObject toJson(const Appearances& appearances) {
    return byPartToJson(appearances, [](const Appearance& own) {
        QJsonObject json;
        if (const std::optional<Colour>& colour = own.colour) {
            json["colour"] = QString::asprintf("#%02x%02x%02x", colour->red, colour->green, colour->blue);
        }
        if (own.opacity) {
            json["opacity"] = *own.opacity;
        }
        return json;
    });
}

QJsonObject viewpointToJson(const Viewpoint& viewpoint) {
    QJsonObject json{{"name", viewpoint.name},
                     {"camera", toJson(viewpoint.camera)},
                     {"hidden", toJson(viewpoint.hidden)},
                     {"revealed", toJson(viewpoint.revealed)},
                     {"annotations", toJson(viewpoint.annotations)},
                     {"sections", sectionsToJson(viewpoint.sections)},
                     {"explosion", viewpoint.staging.explosion},
                     {"solid", toJson(viewpoint.staging.solid)},
                     {"thumbnail", QString::fromLatin1(viewpoint.thumbnail.toBase64())}};
    if (viewpoint.appearances) {
        json["appearances"] = toJson(*viewpoint.appearances);
    }
    if (viewpoint.style) {
        json["style"] = drawStyleNames()[static_cast<int>(*viewpoint.style)];
    }
    if (viewpoint.showsLabels) {
        json["labels"] = *viewpoint.showsLabels;
    }
    if (!viewpoint.colourMap.isEmpty()) {
        json["colourMap"] = viewpoint.colourMap;
    }
    return json;
}

Camera cameraFrom(const JsonField& field) {
    const glm::dvec4 turn = field["orientation"].numbers<4>();
    Camera camera{.eye = field["eye"].numbers<3>(),
                  .orientation = {turn[0], turn[1], turn[2], turn[3]},
                  .distance = field["distance"].number(),
                  .fieldOfView = field["fieldOfView"].number(),
                  .projection = field["projection"].oneOf<Projection>(projectionNames()),
                  .upAxis = field["up"].oneOf<Axis>(axisNames)};
    if (field["nearFar"].exists()) {
        const glm::dvec2 depths = field["nearFar"].numbers<2>();
        camera.fixedDepth = DepthRange{depths[0], depths[1]};
    }
    field.requireNoOtherKeys();
    field.require(isValid(camera),
                  Diagnostic("project_bad_camera",
                             "the project's field “%1” must have an orientation of length 1, a distance above 0, a "
                             "field of view from %2 to %3, near before far, and no length of 1e30 or more")
                      .with(narrowestFieldOfView)
                      .with(widestFieldOfView));
    return camera;
}

Placement placementFrom(const JsonField& field) {
    const auto vectorOr = [&](const QString& key, double otherwise) {
        return field[key].exists() ? field[key].numbers<3>() : glm::dvec3(otherwise);
    };
    const Placement placement{vectorOr("translation", 0), vectorOr("rotation", 0), vectorOr("scale", 1)};
    field.requireNoOtherKeys();
    field.require(field.exists() && isValid(placement),
                  Diagnostic("project_bad_placement", "the project's field “%1” must have scales of a size from 1e-9 "
                                                      "to 1e9, a translation within 1e15 and a rotation within 1e9"));
    return placement;
}

std::optional<Unit> unitFrom(const JsonField& field) {
    QStringList symbols;
    std::ranges::transform(allUnits, std::back_inserter(symbols), [](Unit unit) { return symbol(unit); });
    return field.exists() ? std::optional(field.oneOf<Unit>(symbols, Qt::CaseInsensitive)) : std::nullopt;
}

ModelEntry entryFrom(const JsonField& field, const QDir& folder, QSet<int>& ids) {
    ModelEntry entry{.id = field["id"].newId(ids, 1),
                     .path = QDir::cleanPath(folder.absoluteFilePath(field["path"].text())),
                     .assumedUnit = unitFrom(field["unit"]).value_or(Unit::Millimetre),

                     .hidden = field["hidden"].textSet(),
                     .removed = field["removed"].textSet(),
                     .revealed = field["revealed"].textSet(),
                     .takenIn = field["takenIn"].textSet(),
                     .forcedUnit = unitFrom(field["forcedUnit"])};
    field["removed"].require(
        !entry.removed.contains(QString()),
        Diagnostic("project_model_removed",
                   "the project's field “%1” must not hold the empty key, which is the whole model"));
    const JsonField placements = field["placements"];
    for (const QString& key : placements.keys()) {
        entry.placements.insert(key, placementFrom(placements[key]));
    }
    field.requireNoOtherKeys();
    return entry;
}

template <typename Read>
auto byModelFrom(const JsonField& field, const Read& read) {
    QHash<int, decltype(read(field))> values;
    for (const QString& id : field.keys()) {
        field.require(
            QString::number(id.toInt()) == id,
            Diagnostic("project_key_not_an_id", "the project's field “%1” must have model ids as its keys, not “%2”")
                .with(id.toStdString()));
        values.insert(id.toInt(), read(field[id]));
    }
    return values;
}

QHash<int, QSet<QString>> keysByModelFrom(const JsonField& field) {
    return byModelFrom(field, std::mem_fn(&JsonField::textSet));
}

Appearance appearanceFrom(const JsonField& field) {
    Appearance appearance{.opacity = field["opacity"].optionalNumber()};
    const QString colour = field["colour"].textOrEmpty();
    field.requireNoOtherKeys();
    field.require(
        colour.contains(QRegularExpression("^(#[0-9a-fA-F]{6})?$")) && appearance.opacity.value_or(1) > 0 &&
            appearance.opacity.value_or(1) <= 1,
        Diagnostic("project_bad_appearance",
                   "the project's field “%1” must have a colour as #rrggbb, and an opacity above 0 and at most 1"));
    if (!colour.isEmpty()) {
        const QByteArray channels = QByteArray::fromHex(colour.toLatin1());
        appearance.colour = Colour{static_cast<std::uint8_t>(channels[0]), static_cast<std::uint8_t>(channels[1]),
                                   static_cast<std::uint8_t>(channels[2])};
    }
    return appearance;
}

template <typename Read>
auto byPartFrom(const JsonField& field, const Read& read) {
    return byModelFrom(field, [&](const JsonField& parts) {
        QHash<QString, decltype(read(parts))> byKey;
        for (const QString& key : parts.keys()) {
            parts.require(key.isEmpty() || key.startsWith('/'),
                          Diagnostic("project_key_not_a_part",
                                     "the project's field “%1” must have parts such as “/bolt” as its keys, not “%2”")
                              .with(key.toStdString()));
            byKey.insert(key, read(parts[key]));
        }
        return byKey;
    });
}

Appearances appearancesFrom(const JsonField& field) {
    return byPartFrom(field, appearanceFrom);
}

double amountFrom(const JsonField& field) {
    const double amount = field.optionalNumber().value_or(0);
    field.require(amount >= 0 && amount < 1e9,
                  Diagnostic("project_bad_amount", "the project's field “%1” must be from 0 to 1e9"));
    return amount;
}

Viewpoint viewpointFrom(const JsonField& field) {
    Viewpoint viewpoint{.name = field["name"].text(),
                        .camera = cameraFrom(field["camera"]),
                        .hidden = keysByModelFrom(field["hidden"]),
                        .thumbnail = QByteArray::fromBase64(field["thumbnail"].textOrEmpty().toLatin1()),
                        .sections = sectionsFrom(field["sections"]),
                        .revealed = keysByModelFrom(field["revealed"]),
                        .annotations = annotationsFrom(field["annotations"]),
                        .staging = {std::clamp(field["explosion"].optionalNumber().value_or(0), 0.0, greatestExplosion),
                                    keysByModelFrom(field["solid"])},
                        .colourMap = field["colourMap"].textOrEmpty()};
    if (field["appearances"].exists()) {
        viewpoint.appearances = appearancesFrom(field["appearances"]);
    }
    if (field["style"].exists()) {
        viewpoint.style = field["style"].oneOf<DrawStyle>(drawStyleNames());
    }
    if (field["labels"].exists()) {
        viewpoint.showsLabels = field["labels"].flagOr(true);
    }
    field.requireNoOtherKeys();
    return viewpoint;
}

} // namespace

const QStringList& projectionNames() {
    static const QStringList names{"perspective", "orthographic"};
    return names;
}

QJsonObject projectToJson(const Project& project, const QDir& folder) {
    const auto entryToJson = [&](const ModelEntry& entry) { return toJson(entry, folder); };
    QJsonObject json{{"format", "partscope"},
                     {"version", projectVersion},
                     {"models", listToJson(project.document.models, entryToJson)},
                     {"viewpoints", listToJson(project.document.viewpoints, viewpointToJson)}};
    Document document = project.document;
    if (auto& plan = document.plan; plan && plan->header.contains("logo") && !plan->header["logo"].empty()) {
        plan->header["logo"] = folder.relativeFilePath(QString::fromStdString(plan->header["logo"])).toStdString();
    }
    addInspection(json, document);
    json["annotations"] = toJson(project.document.annotations);
    json["appearances"] = toJson(project.document.appearances);
    json["densities"] = byPartToJson(project.document.densities, std::identity());
    json["allowance"] = project.document.allowance;
    if (project.camera) {
        json["camera"] = toJson(*project.camera);
    }
    if (!project.recoveredFrom.isEmpty()) {
        json["recoveredFrom"] = project.recoveredFrom;
    }
    return json;
}

Project projectFromJson(const QJsonObject& json, const QDir& folder) {
    const JsonField root(json, QString());
    std::ignore = root["format"].oneOf<int>({"partscope"});
    std::ignore = root["version"].id();
    Project project{.recoveredFrom = root["recoveredFrom"].textOrEmpty()};
    QSet<int> ids;
    for (const JsonField& field : root["models"].items()) {
        project.document.models.push_back(entryFrom(field, folder, ids));
    }
    for (const JsonField& field : root["viewpoints"].items()) {
        project.document.viewpoints.push_back(viewpointFrom(field));
    }
    readInspection(project.document, root);
    project.document.annotations = annotationsFrom(root["annotations"]);
    project.document.appearances = appearancesFrom(root["appearances"]);
    project.document.densities = byPartFrom(root["densities"], amountFrom);
    project.document.allowance = amountFrom(root["allowance"]);
    if (auto& plan = project.document.plan; plan && plan->header.contains("logo") && !plan->header["logo"].empty()) {
        plan->header["logo"] =
            QDir::cleanPath(folder.absoluteFilePath(QString::fromStdString(plan->header["logo"]))).toStdString();
    }
    if (root["camera"].exists()) {
        project.camera = cameraFrom(root["camera"]);
    }
    root.requireNoOtherKeys();
    return project;
}

} // namespace partscope
