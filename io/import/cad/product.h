#pragma once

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
};

/// A CAD file's exact content: in millimetres, if it has a unit.
struct CadDocument {
    Product root;
    std::optional<QString> unit;
    /// The names that solids have within their parts.
    std::map<const TopoDS_TShape*, QString> bodyNames;
    QStringList warnings;
    std::vector<Dependency> dependencies;
};

} // namespace partscope::cad
