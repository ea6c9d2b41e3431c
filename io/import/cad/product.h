#pragma once

#include "geometry/diagnostic.h"
#include "io/import/cad/occt.h"
#include "io/import/cad/pmi/read_pmi.h"
#include "io/import/import_result.h"

#include <TopoDS_Shape.hxx>

#include <map>

namespace partscope::cad {

struct Product;

struct Instance {
    std::shared_ptr<const Product> product;
    TopLoc_Location location;
    /// Takes the place of the colours of the product and its bodies.
    std::optional<Colour> colour;
    bool isHidden = false;
};

/// The solids, faces, edges and points that a file hides, wherever they are placed.
class HiddenShapes {
public:
    /// With all that is in it.
    void add(const TopoDS_Shape& shape);
    [[nodiscard]] bool contains(const TopoDS_Shape& shape) const { return shapes_.contains(shape.TShape().get()); }

private:
    /// Held, so that no other shape comes to have the same address.
    std::map<const TopoDS_TShape*, TopoDS_Shape> shapes_;
};

struct ColouredShape {
    TopoDS_Shape shape;
    Colour colour;
};

/// A part, which has a shape, or an assembly, which has instances.
struct Product {
    QString name;
    std::optional<Colour> colour;
    TopoDS_Shape shape;
    /// The bodies, shells and faces of `shape` that have a colour of their own.
    std::vector<ColouredShape> colouredShapes;
    std::vector<Instance> instances;

    /// Its colour where it is placed: that of the instance, else its own, else that of the assemblies above.
    [[nodiscard]] std::optional<Colour> colourWith(std::optional<Colour> ofInstance,
                                                   std::optional<Colour> inherited) const {
        return ofInstance ? ofInstance : colour ? colour : inherited;
    }
};

/// A CAD file's exact content: in millimetres, if it has a unit.
struct CadDocument {
    Product root;
    std::optional<QString> unit;
    /// The names that solids have within their parts.
    std::map<const TopoDS_TShape*, QString> bodyNames;
    HiddenShapes hidden;
    /// The numbers that faces have in the file.
    std::map<const TopoDS_TShape*, int> faceEntities;
    ReadPmi pmi;
    Diagnostics warnings;
    std::vector<Dependency> dependencies;
};

/// The colour of each face of a part: that of the smallest coloured shape that the face is in.
class FaceColours {
public:
    /// `ofInstance` outranks all but the colours of single faces. `inherited` is for what has no other.
    FaceColours(const Product& part, std::optional<Colour> ofInstance, std::optional<Colour> inherited);

    [[nodiscard]] std::optional<Colour> of(const TopoDS_Shape& face) const;

private:
    std::optional<Colour> base_;
    NumberedShapes faces_;
    std::vector<Colour> colours_;
};

} // namespace partscope::cad
