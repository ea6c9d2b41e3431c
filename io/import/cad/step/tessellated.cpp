#include "io/import/cad/step/tessellated.h"

#include "geometry/topology.h"
#include "io/common/messages.h"
#include "io/import/cad/occt.h"
#include "io/import/cad/step/presentation.h"

#include <BRep_Builder.hxx>
#include <Poly_Triangulation.hxx>
#include <TopoDS_Face.hxx>
#include <TopoDS_Shell.hxx>
#include <TopoDS_Solid.hxx>

#include <set>

namespace partscope::cad {
namespace {

TopoDS_Face faceOf(const Mesh& mesh, double millimetres) {
    const Handle(Poly_Triangulation) triangulation =
        new Poly_Triangulation(static_cast<int>(mesh.positions.size()), static_cast<int>(mesh.triangles.size()), false);
    for (int number = 0; const glm::vec3& position : mesh.positions) {
        const glm::dvec3 point = millimetres * (mesh.origin + glm::dvec3(position));
        triangulation->SetNode(++number, {point.x, point.y, point.z});
    }
    for (int number = 0; const Triangle& triangle : mesh.triangles) {
        const glm::ivec3 nodes(triangle[0] + 1, triangle[1] + 1, triangle[2] + 1);
        triangulation->SetTriangle(++number, {nodes.x, nodes.y, nodes.z});
    }
    TopoDS_Face face;
    BRep_Builder().MakeFace(face, triangulation);
    return face;
}

} // namespace

Mesh trianglesOf(const StepText& text, const StepEntity& set) {
    // A face has a link to an exact one before its lists.
    const std::size_t lists = set.type().ends_with("_FACE") ? 5 : 4;
    const StepValue& points = text[set[1]][2];
    const StepValue& numbers = set[lists];
    const auto checked = [](const StepValue& number, std::size_t count) {
        if (number.scalar < 1 || number.scalar > static_cast<double>(count)) {
            throw problems::noSuchVertex();
        }
        return static_cast<std::uint32_t>(number.scalar) - 1;
    };
    // The faces of a body share one list of points, and so one origin.
    Mesh mesh{.origin = points[0].triple()};
    std::unordered_map<std::uint32_t, std::uint32_t> vertices;
    const auto vertexOf = [&](const StepValue& corner) {
        const std::uint32_t point = checked(
            numbers.items.empty() ? corner : numbers[checked(corner, numbers.items.size())], points.items.size());
        const auto [vertex, isNew] = vertices.emplace(point, vertices.size());
        if (isNew) {
            mesh.positions.emplace_back(points[point].triple() - mesh.origin);
        }
        return vertex->second;
    };
    const auto add = [&](const StepValue& a, const StepValue& b, const StepValue& c) {
        // A strip turns a corner by repeating a point.
        if (const Triangle triangle{vertexOf(a), vertexOf(b), vertexOf(c)}; !isCollapsed(triangle)) {
            mesh.triangles.push_back(triangle);
        }
    };
    // A plain triangle is a strip of three.
    for (const StepValue& strip : set[lists + 1].items) {
        for (std::size_t i = 2; i < strip.items.size(); ++i) {
            add(strip[i - 2 + i % 2], strip[i - 1 - i % 2], strip[i]);
        }
    }
    for (const StepValue& fan : set[lists + 2].items) {
        for (std::size_t i = 2; i < fan.items.size(); ++i) {
            add(fan[0], fan[i - 1], fan[i]);
        }
    }
    return mesh;
}

TessellatedBodies::TessellatedBodies(const StepText& text) : text_(text) {
    std::set<int> ofParts;
    for (const int id : text.all("SHAPE_DEFINITION_REPRESENTATION")) {
        if (text[text[id][0]].is("PRODUCT_DEFINITION_SHAPE")) {
            ofParts.insert(text[id][1].id());
        }
    }
    for (const int id : text.all("SHAPE_REPRESENTATION_RELATIONSHIP")) {
        ofParts.insert({text[id][2].id(), text[id][3].id()});
    }
    for (const int id : text.all("REPRESENTATION_MAP")) {
        ofParts.insert(text[id][1].id());
    }
    const int point = text.lastId() + 1;
    for (const int id : ofParts) {
        const StepEntity& representation = text[id];
        if (!representation.type().starts_with("TESSELLATED_SHAPE_REPRESENTATION")) {
            continue;
        }
        std::string items;
        for (const int item : representation[1].ids()) {
            const std::string_view type = text[item].type();
            if (type == "TESSELLATED_SOLID" || type == "TESSELLATED_SHELL" ||
                type.find("TRIANGULATED_") != std::string_view::npos) {
                bodies_.push_back({item, text.millimetresIn(representation)});
                const int own = point + static_cast<int>(bodies_.size());
                definitions_[own] = "CARTESIAN_POINT('',(0.,0.,0.))";
                definitions_[item] = "GEOMETRIC_SET('',(#" + std::to_string(own) + "))";
            } else if (type.starts_with("TESSELLATED_") || type.empty()) {
                continue;
            }
            items += (items.empty() ? "#" : ",#") + std::to_string(item);
        }
        definitions_[id] = "SHAPE_REPRESENTATION('',(" + items + "),#" + std::to_string(representation[2].id()) + ")";
    }
    // Drawn annotations are most of an annotated file, and Open CASCADE reads a list in the square of its length.
    for (const char* type : {"COORDINATES_LIST", "TESSELLATED_CURVE_SET", "TRIANGULATED_SURFACE_SET",
                             "COMPLEX_TRIANGULATED_SURFACE_SET", "TRIANGULATED_FACE", "COMPLEX_TRIANGULATED_FACE"}) {
        for (const int id : text.all(type)) {
            definitions_.try_emplace(id, "TESSELLATED_ITEM('')");
        }
    }
    for (const char* type : {"STYLED_ITEM", "OVER_RIDING_STYLED_ITEM"}) {
        for (const int id : bodies_.empty() ? std::span<const int>() : text.all(type)) {
            stylesOf_[text[id][2].id()] = id;
        }
    }
}

std::string TessellatedBodies::textWithPoints() const {
    return text_.with(definitions_);
}

std::size_t TessellatedBodies::findPoints(const std::function<TopoDS_Shape(int)>& shapeOf) {
    std::set<int> found;
    for (const Entry& body : bodies_) {
        for (const TopoDS_Shape& vertex : shapesIn(shapeOf(body.id), TopAbs_VERTEX)) {
            ofPoint_.emplace(vertex.TShape().get(), body);
            found.insert(body.id);
        }
    }
    const auto isLost = [&](int id) { return !found.contains(id) && text_[id][2].id() == 0; };
    return std::ranges::count_if(text_.all("TESSELLATED_SOLID"), isLost) +
           (text_.all("TESSELLATED_SOLID").empty() ? std::ranges::count_if(text_.all("TESSELLATED_SHELL"), isLost) : 0);
}

TopoDS_Shape TessellatedBodies::shapeFor(const Entry& body, const TopLoc_Location& location, Product& part) const {
    const auto paint = [&](int item, const TopoDS_Shape& shape) {
        const auto style = stylesOf_.find(item);
        if (const auto colour = style == stylesOf_.end() ? std::nullopt : colourOf(text_, text_[style->second][1])) {
            part.colouredShapes.push_back({shape.Moved(location, false), *colour});
        }
    };
    const BRep_Builder builder;
    TopoDS_Shell shell;
    builder.MakeShell(shell);
    for (const int item :
         text_[body.id].type().starts_with("TESSELLATED_") ? text_[body.id][1].ids() : std::vector{body.id}) {
        if (text_[item].type().find("TRIANGULATED_") == std::string_view::npos) {
            continue;
        }
        if (const Mesh mesh = trianglesOf(text_, text_[item]); !mesh.isCloud()) {
            const TopoDS_Face face = faceOf(mesh, body.millimetres);
            builder.Add(shell, face);
            paint(item, face);
        }
    }
    TopoDS_Shape shape = shell;
    if (text_[body.id].is("TESSELLATED_SOLID")) {
        TopoDS_Solid solid;
        builder.MakeSolid(solid);
        builder.Add(solid, shell);
        shape = solid;
    }
    paint(body.id, shape);
    return shape.Moved(location, false);
}

void TessellatedBodies::exchange(Product& part, CadDocument& document) {
    if (ofPoint_.empty() || TopExp_Explorer(part.shape, TopAbs_FACE).More()) {
        return;
    }
    std::vector<TopoDS_Shape> shapes{part.shape};
    for (const TopoDS_Shape& vertex : looseShapesIn(part.shape, TopAbs_VERTEX, TopAbs_EDGE)) {
        if (const auto body = ofPoint_.find(vertex.TShape().get()); body != ofPoint_.end()) {
            const TopoDS_Shape& shape = shapes.emplace_back(shapeFor(body->second, vertex.Location(), part));
            document.bodyNames[shape.TShape().get()] = text_[body->second.id][0].text();
            if (document.hidden.contains(vertex)) {
                document.hidden.add(shape);
            }
        }
    }
    part.shape = compoundOf(shapes);
}

} // namespace partscope::cad
