#include "io/import/cad/pmi/aspects.h"

#include "geometry/box.h"
#include "geometry/vectors.h"

#include <algorithm>

namespace partscope::cad {
namespace {

/// Each goes through all faces.
constexpr int mostThreadSearches = 5000;

std::span<const int> linked(const std::unordered_map<int, std::vector<int>>& links, int id) {
    const auto found = links.find(id);
    return found == links.end() ? std::span<const int>() : found->second;
}

void append(std::vector<int>& list, std::span<const int> more) {
    list.insert(list.end(), more.begin(), more.end());
}

} // namespace

bool isTarget(const StepEntity& entity) {
    return entity.is("DATUM_TARGET") || entity.is("PLACED_DATUM_TARGET_FEATURE");
}

glm::dmat4 frameOf(const StepText& text, const StepEntity& placement) {
    const glm::dvec3 given = directionOf(text[placement[2]][1].triple());
    const glm::dvec3 z = given == glm::dvec3(0) ? glm::dvec3(0, 0, 1) : given;
    const glm::dvec3 x =
        directionOf(squareTo(z, placement[3].id() == 0 ? glm::dvec3(1, 0, 0) : text[placement[3]][1].triple()));
    glm::dmat4 frame(x == glm::dvec3(0) ? frameAbout(z) : glm::dmat3(x, glm::cross(z, x), z));
    frame[3] = {text[placement[1]][1].triple(), 1};
    return frame;
}

QString itemNameOf(const StepEntity& item) {
    return item.own("REPRESENTATION_ITEM", 0).text();
}

Aspects::Aspects(const StepText& text) : text_(text) {
    for (const char* type : {"GEOMETRIC_ITEM_SPECIFIC_USAGE", "ITEM_IDENTIFIED_REPRESENTATION_USAGE"}) {
        for (const int id : text.all(type)) {
            append(items_[text[id][2].id()], text[id][4].ids());
        }
    }
    for (const char* type :
         {"SHAPE_ASPECT_RELATIONSHIP", "SHAPE_ASPECT_DERIVING_RELATIONSHIP", "FEATURE_FOR_DATUM_TARGET_RELATIONSHIP"}) {
        for (const int id : text.all(type)) {
            const int from = text[id].own("SHAPE_ASPECT_RELATIONSHIP", 2).id();
            const int to = text[id].own("SHAPE_ASPECT_RELATIONSHIP", 3).id();
            related_[from].push_back(to);
            relating_[to].push_back(from);
        }
    }
    for (const int id : text.all("PROPERTY_DEFINITION")) {
        properties_[text[id][2].id()].push_back(id);
    }
    for (const char* type : {"PROPERTY_DEFINITION_REPRESENTATION", "SHAPE_DEFINITION_REPRESENTATION"}) {
        for (const int id : text.all(type)) {
            representations_[text[id][0].id()].push_back(text[id][1].id());
        }
    }
    for (const char* type : {"SHAPE_REPRESENTATION_WITH_PARAMETERS", "DRAUGHTING_MODEL"}) {
        for (const int id : text.all(type)) {
            for (const int item : text[id].own("REPRESENTATION", 1).ids()) {
                representationOf_[item] = id;
                for (const int element : text[item].is("ANNOTATION_PLANE") ? text[item][3].ids() : std::vector<int>()) {
                    representationOf_[element] = id;
                }
            }
        }
    }
}

void Aspects::addFacesBeside(int edge, int side, std::vector<AnnotatedFace>& faces) const {
    if (!facesAtEdge_) {
        facesAtEdge_.emplace();
        for (const int face : text_.all("ADVANCED_FACE")) {
            for (const int bound : text_[face][1].ids()) {
                for (const int use : text_[text_[bound][1]][1].ids()) {
                    (*facesAtEdge_)[text_[use][3].id()].push_back(face);
                }
            }
        }
    }
    for (const int face : linked(*facesAtEdge_, edge)) {
        faces.push_back({.entity = face, .side = side, .byEdge = true});
    }
}

void Aspects::addFacesOfThread(const StepEntity& curves, std::vector<AnnotatedFace>& faces) const {
    std::vector<glm::dmat4> rings;
    double radius = 0;
    for (const int curve : curves[1].ids()) {
        if (const StepEntity& circle = text_[curve].is("TRIMMED_CURVE") ? text_[text_[curve][1]] : text_[curve];
            circle.is("CIRCLE")) {
            rings.push_back(frameOf(text_, text_[circle[1]]));
            radius = circle[2].scalar;
        }
    }
    if (rings.empty() || threadSearches_++ > mostThreadSearches) {
        return;
    }
    const glm::dmat4 toRing = glm::inverse(rings.front());
    const double depth = (toRing * rings.back()[3]).z;
    for (const int face : text_.all("ADVANCED_FACE")) {
        // The hole or bolt is modelled at the thread's minor or major diameter.
        const StepEntity& surface = text_[text_[face][2]];
        if (!surface.is("CYLINDRICAL_SURFACE") || std::abs(surface[2].scalar - radius) > 0.3 * radius) {
            continue;
        }
        const glm::dmat4 axes = toRing * frameOf(text_, text_[surface[1]]);
        Box reach;
        for (const int bound : text_[face][1].ids()) {
            for (const int use : text_[text_[bound][1]][1].ids()) {
                reach.add(movedBy(toRing, text_[text_[text_[text_[use][3]][1]][1]][1].triple()));
                reach.add(movedBy(toRing, text_[text_[text_[text_[use][3]][2]][1]][1].triple()));
            }
        }
        if (std::abs(axes[2].z) > 0.9999 && glm::length(glm::dvec2(axes[3])) < 0.01 * radius &&
            reach.min.z < std::max(0.0, depth) + 0.01 * radius && reach.max.z > std::min(0.0, depth) - 0.01 * radius) {
            faces.push_back({.entity = face, .byEdge = true});
        }
    }
}

Aspects::Geometry Aspects::geometryOf(int id, int side) const {
    Geometry found;
    std::set<int> seen;
    for (std::vector<int> open{id}; !open.empty();) {
        const StepEntity& entity = text_[open.back()];
        open.pop_back();
        const std::string_view type = entity.type();
        if (!seen.insert(entity.id).second || (entity.id != id && (entity.is("DATUM") || isTarget(entity)))) {
            continue;
        }
        if (type == "ADVANCED_FACE" || type == "FACE_SURFACE" || type.ends_with("TRIANGULATED_FACE")) {
            found.faces.push_back({.entity = entity.id, .side = side});
        } else if (type == "EDGE_CURVE") {
            addFacesBeside(entity.id, side, found.faces);
        } else if (type == "GEOMETRIC_CURVE_SET" && entity[0].text().contains("thread", Qt::CaseInsensitive)) {
            addFacesOfThread(entity, found.faces);
        } else if (type == "ORIENTED_EDGE") {
            open.push_back(entity[3].id());
        } else if (type == "OPEN_SHELL" || type == "SHELL_BASED_SURFACE_MODEL" || type == "CONNECTED_FACE_SET") {
            append(open, entity[1].ids());
        } else if (type == "MANIFOLD_SOLID_BREP" || type == "BREP_WITH_VOIDS" || type == "CLOSED_SHELL") {
            found.isWholePart = true;
        } else if (type == "PRODUCT_DEFINITION_SHAPE") {
            found.isWholePart = true;
            found.shape = entity.id;
        } else if (type == "DIMENSIONAL_SIZE" || type == "ANGULAR_SIZE") {
            open.push_back(entity[0].id());
        } else if (type.ends_with("_LOCATION")) {
            open.insert(open.end(), {entity[2].id(), entity[3].id()});
        } else if (type == "PROPERTY_DEFINITION") {
            open.push_back(entity[2].id());
        } else {
            const StepEntity& shape = text_[entity.own("SHAPE_ASPECT", 2)];
            found.shape = found.shape == 0 && shape.is("PRODUCT_DEFINITION_SHAPE") ? shape.id : found.shape;
            append(open, linked(items_, entity.id));
            append(open, linked(related_, entity.id));
            // Before AP242, an aspect had a representation of its own.
            for (const int item : propertyItemsOf(entity.id)) {
                if (text_[item].is("ADVANCED_FACE")) {
                    open.push_back(item);
                }
            }
        }
    }
    return found;
}

std::vector<int> Aspects::relatingTo(int id) const {
    return {linked(relating_, id).begin(), linked(relating_, id).end()};
}

std::vector<int> Aspects::itemsOfProperty(int property) const {
    std::vector<int> items;
    for (const int representation : linked(representations_, property)) {
        append(items, text_[representation].own("REPRESENTATION", 1).ids());
    }
    return items;
}

std::vector<int> Aspects::propertyItemsOf(int id, std::string_view name) const {
    std::vector<int> items;
    for (const int property : linked(properties_, id)) {
        if (name.empty() || text_[property][0].word == name) {
            append(items, itemsOfProperty(property));
        }
    }
    return items;
}

std::optional<double> Aspects::measureOf(const StepEntity& measure) const {
    const std::size_t named = measure.type() == "MEASURE_REPRESENTATION_ITEM" ? 1 : 0;
    const std::optional<double> value = measure.own("MEASURE_WITH_UNIT", 0, named).number();
    const StepEntity& unit = text_[measure.own("MEASURE_WITH_UNIT", 1, named)];
    const double size = text_.sizeOfUnit(unit);
    if (!value || size <= 0) {
        return std::nullopt;
    }
    // Files give the degree to a few digits.
    const double degrees = glm::degrees(size);
    return *value * (unit.is("PLANE_ANGLE_UNIT") ? (std::abs(degrees - 1) < 1e-4 ? 1 : degrees) : size);
}

double Aspects::millimetresAt(int item) const {
    const auto found = representationOf_.find(item);
    const std::span<const int> definitions = text_.all("SHAPE_DEFINITION_REPRESENTATION");
    return text_.millimetresIn(found != representationOf_.end()
                                   ? text_[found->second]
                                   : text_[text_[definitions.empty() ? 0 : definitions[0]][1]]);
}

} // namespace partscope::cad
