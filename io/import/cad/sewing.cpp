#include "io/import/cad/sewing.h"

#include "io/import/cad/face_colours.h"
#include "io/import/cad/occt.h"
#include "io/import/cad/tessellation.h"

#include <BRepBuilderAPI_Sewing.hxx>
#include <BRep_Builder.hxx>
#include <BRep_Tool.hxx>
#include <Message_ProgressScope.hxx>
#include <ShapeFix_Solid.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS_Shell.hxx>
#include <TopoDS_Solid.hxx>

#include <algorithm>
#include <iterator>

namespace partscope::cad {
namespace {

bool has(const TopoDS_Shape& shape, TopAbs_ShapeEnum type) {
    return !shape.IsNull() && TopExp_Explorer(shape, type).More();
}

bool hasSolid(const Product& product) {
    return has(product.shape, TopAbs_SOLID) ||
           std::ranges::any_of(product.instances, [](const Instance& inner) { return hasSolid(*inner.product); });
}

/// Adds what `instance` places to `part`, with colours face by face.
void flattenInto(Product& part, const Instance& instance, std::optional<Colour> inherited) {
    const Product& product = *instance.product;
    if (!product.shape.IsNull()) {
        TopoDS_Builder().Add(part.shape, product.shape.Moved(instance.location, false));
        const FaceColours colours(product, instance.colour, inherited);
        for (const TopoDS_Shape& face : shapesIn(product.shape, TopAbs_FACE)) {
            if (const std::optional<Colour> colour = colours.of(face)) {
                part.colouredShapes.push_back({face.Moved(instance.location, false), *colour});
            }
        }
    }
    for (const Instance& inner : product.instances) {
        flattenInto(part, {inner.product, instance.location * inner.location, inner.colour},
                    instance.colour  ? instance.colour
                    : product.colour ? product.colour
                                     : inherited);
    }
}

/// A closed shell inside another becomes its cavity.
TopoDS_Shape withSolids(const TopoDS_Shape& shells) {
    const BRep_Builder builder;
    TopoDS_Solid closed;
    builder.MakeSolid(closed);
    std::vector<TopoDS_Shape> shapes;
    const auto sort = [&](TopoDS_Shape shell) {
        shell.Closed(BRep_Tool::IsClosed(shell));
        shell.Closed() ? builder.Add(closed, shell) : shapes.push_back(shell);
    };
    std::ranges::for_each(shapesIn(shells, TopAbs_SHELL), sort);
    // One face closes by itself if it is a whole sphere or torus.
    for (const TopoDS_Shape& face : looseShapesIn(shells, TopAbs_FACE, TopAbs_SHELL)) {
        TopoDS_Shell shell;
        builder.MakeShell(shell);
        builder.Add(shell, face);
        sort(shell);
    }
    if (closed.NbChildren() > 0) {
        ShapeFix_Solid fix(closed);
        fix.FixShellMode() = 0;
        fix.Perform();
        shapes.push_back(fix.Shape());
    }
    return compoundOf(shapes);
}

class Sewer {
public:
    Sewer(double resolution, const Message_ProgressRange& progress)
        : resolution_(resolution), progress_(progress, nullptr, 4, true) {}

    Product sew(const Product& product) {
        if (!product.shape.IsNull()) {
            // A single face waits for its neighbours.
            return shapesIn(product.shape, TopAbs_FACE).size() > 1 ? sewPart(product) : product;
        }
        Product assembly{product.name, product.colour};
        std::vector<Instance> open;
        for (Instance instance : product.instances) {
            std::shared_ptr<const Product>& known = done_[instance.product.get()];
            if (!known) {
                known = std::make_shared<const Product>(sew(*instance.product));
            }
            instance.product = known;
            (hasSolid(*known) ? assembly.instances : open).push_back(std::move(instance));
        }
        if (open.empty()) {
            return assembly;
        }
        Product joined{.shape = compoundOf({})};
        for (const Instance& instance : open) {
            flattenInto(joined, instance, std::nullopt);
        }
        joined = sewPart(joined);
        if (!hasSolid(joined) && std::ranges::all_of(open, isSheetOfItsOwn)) {
            assembly.instances.insert(assembly.instances.end(), open.begin(), open.end());
        } else if (assembly.instances.empty()) {
            assembly.shape = joined.shape;
            assembly.colouredShapes = std::move(joined.colouredShapes);
        } else {
            assembly.instances.push_back({std::make_shared<const Product>(std::move(joined))});
        }
        return assembly;
    }

private:
    static bool isSheetOfItsOwn(const Instance& instance) {
        return instance.product->shape.IsNull() || shapesIn(instance.product->shape, TopAbs_FACE).size() > 1;
    }

    Product sewPart(const Product& part) {
        const std::vector<TopoDS_Shape> loose = looseShapesIn(part.shape, TopAbs_FACE, TopAbs_SOLID);
        if (loose.empty()) {
            return part;
        }
        const TopoDS_Shape faces = compoundOf(loose);
        const double size = roughSize(faces);
        BRepBuilderAPI_Sewing sewing(std::clamp(resolution_, 1e-5 * size, 1e-4 * size));
        sewing.Load(faces);
        sewing.Perform(progress_.Next());

        std::vector<TopoDS_Shape> shapes = shapesIn(part.shape, TopAbs_SOLID);
        shapes.push_back(withSolids(sewing.SewedShape()));
        std::ranges::copy(looseShapesIn(part.shape, TopAbs_EDGE, TopAbs_FACE), std::back_inserter(shapes));
        Product result{part.name, part.colour, compoundOf(shapes)};
        const FaceColours colours(part, std::nullopt, std::nullopt);
        for (const TopoDS_Shape& face : shapesIn(part.shape, TopAbs_FACE)) {
            const TopoDS_Shape now = sewing.IsModifiedSubShape(face) ? sewing.ModifiedSubShape(face) : face;
            if (const std::optional<Colour> colour = colours.of(face); colour && !now.IsNull()) {
                result.colouredShapes.push_back({now, *colour});
            }
        }
        return result;
    }

    double resolution_;
    Message_ProgressScope progress_;
    std::map<const Product*, std::shared_ptr<const Product>> done_;
};

} // namespace

Product sewn(const Product& root, double resolution, const Message_ProgressRange& progress) {
    return Sewer(resolution, progress).sew(root);
}

} // namespace partscope::cad
