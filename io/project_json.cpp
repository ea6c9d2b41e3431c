#include "io/project_json.h"

#include "io/inspection_json.h"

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
    return {{"id", entry.id},
            {"path", folder.relativeFilePath(entry.path)},
            {"unit", symbol(entry.assumedUnit)},
            {"placements", placements},
            {"hidden", toJson(entry.hidden)},
            {"removed", toJson(entry.removed)}};
}

QJsonObject toJson(const Viewpoint& viewpoint) {
    QJsonObject hidden;
    for (const auto& [id, keys] : viewpoint.hidden.asKeyValueRange()) {
        hidden[QString::number(id)] = toJson(keys);
    }
    return {{"name", viewpoint.name},
            {"camera", toJson(viewpoint.camera)},
            {"hidden", hidden},
            {"sections", sectionsToJson(viewpoint.sections)},
            {"thumbnail", QString::fromLatin1(viewpoint.thumbnail.toBase64())}};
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
    field.require(isValid(camera));
    return camera;
}

Placement placementFrom(const JsonField& field) {
    const auto vectorOr = [&](const QString& key, double otherwise) {
        return field[key].exists() ? field[key].numbers<3>() : glm::dvec3(otherwise);
    };
    const Placement placement{vectorOr("translation", 0), vectorOr("rotation", 0), vectorOr("scale", 1)};
    field.require(!field.keys().isEmpty() && isValid(placement));
    return placement;
}

ModelEntry entryFrom(const JsonField& field, const QDir& folder) {
    ModelEntry entry{.id = field["id"].id(),
                     .path = QDir::cleanPath(folder.absoluteFilePath(field["path"].text())),
                     .hidden = field["hidden"].textSet(),
                     .removed = field["removed"].textSet()};
    field["removed"].require(!entry.removed.contains(QString()));
    if (field["unit"].exists()) {
        const auto unit = unitWithSymbol(field["unit"].text());
        field["unit"].require(unit.has_value());
        entry.assumedUnit = *unit;
    }
    const JsonField placements = field["placements"];
    for (const QString& key : placements.keys()) {
        entry.placements.insert(key, placementFrom(placements[key]));
    }
    return entry;
}

Viewpoint viewpointFrom(const JsonField& field) {
    Viewpoint viewpoint{.name = field["name"].text(),
                        .camera = cameraFrom(field["camera"]),
                        .sections = sectionsFrom(field["sections"])};
    for (const QString& id : field["hidden"].keys()) {
        viewpoint.hidden.insert(id.toInt(), field["hidden"][id].textSet());
    }
    if (field["thumbnail"].exists()) {
        viewpoint.thumbnail = QByteArray::fromBase64(field["thumbnail"].text().toLatin1());
    }
    return viewpoint;
}

} // namespace

const QStringList& projectionNames() {
    static const QStringList names{"perspective", "orthographic"};
    return names;
}

QJsonObject projectToJson(const Project& project, const QDir& folder) {
    QJsonArray models;
    for (const ModelEntry& entry : project.document.models) {
        models.append(toJson(entry, folder));
    }
    QJsonArray viewpoints;
    for (const Viewpoint& viewpoint : project.document.viewpoints) {
        viewpoints.append(toJson(viewpoint));
    }
    QJsonObject json{
        {"format", "partscope"}, {"version", projectVersion}, {"models", models}, {"viewpoints", viewpoints}};
    addInspection(json, project.document);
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
    root["format"].require(root["format"].text() == "partscope");
    root["version"].require(root["version"].id() <= projectVersion);
    Project project{.recoveredFrom = json["recoveredFrom"].toString()};
    for (const JsonField& field : root["models"].items()) {
        const ModelEntry entry = entryFrom(field, folder);
        field["id"].require(project.document.find(entry.id) == nullptr);
        project.document.models.push_back(entry);
    }
    for (const JsonField& field : root["viewpoints"].items()) {
        project.document.viewpoints.push_back(viewpointFrom(field));
    }
    readInspection(project.document, root);
    if (root["camera"].exists()) {
        project.camera = cameraFrom(root["camera"]);
    }
    return project;
}

} // namespace partscope
