// VRML 97, ISO/IEC 14772-1.
#include "io/common/colour.h"
#include "io/common/gzip.h"
#include "io/common/messages.h"
#include "io/common/polygon.h"
#include "io/read/flat_model.h"
#include "io/read/origin.h"
#include "io/read/package/object_graph.h"
#include "io/read/package/surface_builder.h"
#include "io/read/parse/text_blocks.h"
#include "io/read/readers.h"
#include "io/read/vrml/vrml_syntax.h"

#include <QRegularExpression>
#include <glm/gtx/transform.hpp>

namespace partscope {
namespace {

glm::dvec3 vectorIn(const VrmlNode& node, std::string_view field, double fallback, std::size_t number = 0) {
    return {node.number(field, fallback, 3 * number), node.number(field, fallback, 3 * number + 1),
            node.number(field, fallback, 3 * number + 2)};
}

glm::dmat4 transformIn(const VrmlNode& group) {
    const auto turnIn = [&](std::string_view field) {
        const glm::dvec3 axis = vectorIn(group, field, 0);
        return axis == glm::dvec3(0) ? glm::dmat4(1) : glm::rotate(group.number(field, 0, 3), axis);
    };
    const glm::dvec3 centre = vectorIn(group, "center", 0);
    const glm::dmat4 scaledAlong = turnIn("scaleOrientation");
    return glm::translate(vectorIn(group, "translation", 0) + centre) * turnIn("rotation") * scaledAlong *
           glm::scale(vectorIn(group, "scale", 1)) * glm::transpose(scaledAlong) * glm::translate(-centre);
}

std::size_t indexOf(double number, std::size_t count) {
    if (!(number >= 0) || number >= static_cast<double>(count)) {
        throw problems::noSuchVertex();
    }
    return static_cast<std::size_t>(number);
}

std::vector<glm::dvec3> pointsOf(const VrmlNode& geometry) {
    const std::vector<double>& numbers = geometry.nodeIn("coord")["point"].numbers;
    std::vector<glm::dvec3> points;
    for (std::size_t i = 0; i + 2 < numbers.size(); i += 3) {
        points.emplace_back(numbers[i], numbers[i + 1], numbers[i + 2]);
    }
    return points;
}

VrmlNode facesOfBox(const VrmlNode& box) {
    VrmlNode corners;
    for (int i = 0; i < 24; ++i) {
        corners.fields["point"].numbers.push_back(((i / 3 >> i % 3 & 1) - 0.5) *
                                                  box.number("size", 2, static_cast<std::size_t>(i % 3)));
    }
    VrmlNode faces;
    faces.fields["coord"].nodes = {std::make_shared<VrmlNode>(corners)};
    faces.fields["coordIndex"].numbers = {0, 2, 3, 1, -1, 4, 5, 7, 6, -1, 0, 1, 5, 4, -1,
                                          2, 6, 7, 3, -1, 0, 4, 6, 2, -1, 1, 3, 7, 5};
    return faces;
}

/// The shapes of one group, which often close a solid only together.
class GroupSurface {
public:
    void add(const VrmlNode& faces, const VrmlNode& material) {
        const std::vector<glm::dvec3> points = pointsOf(faces);
        const std::vector<double>& corners = faces["coordIndex"].numbers;
        const bool isReversed = faces.number("ccw", 1) == 0;
        for (std::size_t begin = 0, end = 0, face = 0; begin < corners.size(); begin = end + 1, ++face) {
            std::vector<glm::vec3> outline;
            std::vector<std::uint32_t> numbers;
            std::vector<Look> looks;
            for (end = begin; end < corners.size() && corners[end] != -1; ++end) {
                const std::size_t point = indexOf(corners[end], points.size());
                outline.emplace_back(points[point] - points[indexOf(corners[begin], points.size())]);
                numbers.push_back(static_cast<std::uint32_t>(vertices_.size() + point));
                looks.push_back(lookAt(faces, material, face, end));
            }
            for (Triangle at : outline.size() > 3 ? triangulatePolygon(outline)
                                                  : std::vector(outline.size() / 3, Triangle{0, 1, 2})) {
                std::swap(at[1], at[isReversed ? 2 : 1]);
                builder_.add({numbers[at[0]], numbers[at[1]], numbers[at[2]]},
                             {looks[at[0]], looks[at[1]], looks[at[2]]});
            }
        }
        vertices_.insert(vertices_.end(), points.begin(), points.end());
    }

    Mesh take() { return builder_.take(vertices_); }

private:
    static Look lookAt(const VrmlNode& faces, const VrmlNode& material, std::size_t face, std::size_t corner) {
        const VrmlNode& colours = faces.nodeIn("color");
        const std::size_t count = colours["color"].numbers.size() / 3;
        if (count == 0 && material.type.empty()) {
            return {};
        }
        const double index = faces.number("colorPerVertex", 1) == 0
                                 ? faces.number("colorIndex", static_cast<double>(face), face)
                                 : faces.number("colorIndex", faces.number("coordIndex", 0, corner), corner);
        const glm::dvec3 channels = index >= 0 && index < static_cast<double>(count)
                                        ? vectorIn(colours, "color", 0, static_cast<std::size_t>(index))
                                        : vectorIn(material, "diffuseColor", 0.8);
        return {colourOf(glm::vec4(channels, 1 - material.number("transparency", 0)))};
    }

    SurfaceBuilder builder_;
    std::vector<glm::dvec3> vertices_;
};

class VrmlScene {
public:
    explicit VrmlScene(const Progress& progress) : progress_(progress) {}

    Model modelOf(const VrmlNode& root) {
        fill(0, root);
        graph_.objects[0].name.clear();
        unread_.removeDuplicates();
        warnOf(graph_.warnings, problems::partlyRead(), unread_);
        if (graph_.meshes.empty()) {
            throw problems::noGeometry(graph_.warnings);
        }
        return expand(std::move(graph_));
    }

private:
    static std::span<const VrmlNodes::value_type> shownIn(const VrmlNode& group) {
        const std::span all(
            group[group.type == "Switch" ? "choice" : (group.type == "LOD" ? "level" : "children")].nodes);
        if (group.type != "Switch" && group.type != "LOD") {
            return all;
        }
        const double choice = group.number("whichChoice", group.type == "LOD" ? 0 : -1);
        return choice >= 0 && choice < static_cast<double>(all.size())
                   ? all.subspan(static_cast<std::size_t>(choice), 1)
                   : all.first(0);
    }

    void addShape(std::size_t object, const VrmlNode& shape, GroupSurface& surface) {
        const VrmlNode& geometry = shape.nodeIn("geometry");
        const VrmlNode& material = shape.nodeIn("appearance").nodeIn("material");
        if (geometry.type == "IndexedFaceSet") {
            surface.add(geometry, material);
        } else if (geometry.type == "Box") {
            surface.add(facesOfBox(geometry), material);
        } else if (geometry.type == "PointSet") {
            Mesh cloud;
            appendPrecisePositions(cloud, pointsOf(geometry));
            graph_.addMesh(object, std::move(cloud), cleanText(shape.name), true);
        } else if (!geometry.type.empty()) {
            unread_ << cleanText(geometry.type.substr(0, 40));
        }
    }

    void fill(std::size_t object, const VrmlNode& group) {
        static const QRegularExpression groups("^(Group|Transform|Anchor|Billboard|Collision|Switch|LOD)$");
        static const QRegularExpression unseen(
            "(Light|Info|Sensor|Interpolator|Viewpoint|Background|Fog|Sound|Script)$");
        graph_.objects[object].name = cleanText(group.name);
        GroupSurface surface;
        for (const auto& child : shownIn(group)) {
            progress_.throwIfCancelled();
            const QString type = cleanText(child->type.substr(0, 40));
            if (type == "Shape") {
                addShape(object, *child, surface);
            } else if (type.contains(groups)) {
                const std::size_t inner = objectFor(*child);
                if (graph_.objects[inner].mesh >= 0 || !graph_.objects[inner].uses.empty()) {
                    graph_.objects[object].uses.push_back({inner, transformIn(*child)});
                }
            } else if (!type.contains(unseen)) {
                unread_ << type;
            }
        }
        if (Mesh mesh = surface.take(); !mesh.triangles.empty()) {
            graph_.addMesh(object, std::move(mesh), {}, !graph_.objects[object].uses.empty());
        }
    }

    std::size_t objectFor(const VrmlNode& group) {
        const auto [known, isNew] = objects_.try_emplace(&group, graph_.objects.size());
        if (isNew) {
            graph_.objects.emplace_back();
            fill(known->second, group);
        }
        return known->second;
    }

    const Progress& progress_;
    ObjectGraph graph_;
    std::map<const VrmlNode*, std::size_t> objects_;
    QStringList unread_;
};

} // namespace

Model readVrml(const InputFile& file, const Progress& progress) {
    const std::string text = withoutByteOrderMark(gunzipped(file.path()));
    const QString start = QString::fromLatin1(std::string_view(text).substr(0, 2000)).trimmed();
    if (!start.startsWith("#VRML V2", Qt::CaseInsensitive)) {
        throw problems::notOfFormat("VRML 2");
    }
    Model model = VrmlScene(progress).modelOf(parseVrml(text, progress.step(0, 0.8)));
    // KiCad's libraries depart from the standard, and can be told by their comments.
    const bool isKiCads = start.contains(QRegularExpression("(?im)^#.*kicad"));
    model.up = isKiCads ? Axis::Z : Axis::Y;
    declareUnit(model, isKiCads ? 2.54 : 1000);
    return model;
}

} // namespace partscope
