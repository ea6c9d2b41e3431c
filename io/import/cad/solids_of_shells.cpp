#include "io/import/cad/solids_of_shells.h"

#include "io/import/cad/occt.h"

#include <BRepBndLib.hxx>
#include <BRepClass3d_SolidClassifier.hxx>
#include <BRepClass3d_SolidExplorer.hxx>
#include <BRepGProp.hxx>
#include <BRep_Builder.hxx>
#include <BRep_Tool.hxx>
#include <Bnd_Box.hxx>
#include <GProp_GProps.hxx>
#include <ShapeFix_Solid.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Iterator.hxx>
#include <TopoDS_Shell.hxx>
#include <TopoDS_Solid.hxx>

#include <algorithm>

namespace partscope::cad {
namespace {

struct Enclosure {
    explicit Enclosure(const TopoDS_Shape& shell) : solid(ShapeFix_Solid().SolidFromShell(TopoDS::Shell(shell))) {
        BRepBndLib::Add(solid, box);
        GProp_GProps properties;
        BRepGProp::VolumeProperties(solid, properties);
        volume = properties.Mass();
    }

    [[nodiscard]] bool holds(const Enclosure& other) const {
        if (box.IsOut(other.box)) {
            return false;
        }
        BRepClass3d_SolidClassifier classifier(solid);
        // A body may fill a cavity to its walls.
        bool isWithin = isCavity;
        for (const TopoDS_Shape& face : shapesIn(other.solid, TopAbs_FACE)) {
            if (gp_Pnt point; BRepClass3d_SolidExplorer::FindAPointInTheFace(TopoDS::Face(face), point)) {
                classifier.Perform(point, 1e-5 * std::sqrt(box.SquareExtent()));
                if (classifier.State() == TopAbs_OUT || (classifier.State() == TopAbs_ON && !isCavity)) {
                    return false;
                }
                isWithin = true;
            }
        }
        return isWithin;
    }

    TopoDS_Solid solid;
    Bnd_Box box;
    double volume = 0;
    bool isCavity = false;
    std::vector<TopoDS_Shape> cavities;
};

} // namespace

TopoDS_Shape withSolids(const TopoDS_Shape& shells) {
    const BRep_Builder builder;
    std::vector<Enclosure> closed;
    std::vector<TopoDS_Shape> shapes;
    const auto sort = [&](TopoDS_Shape shell) {
        shell.Closed(BRep_Tool::IsClosed(shell));
        shell.Closed() ? void(closed.emplace_back(shell)) : shapes.push_back(shell);
    };
    std::ranges::for_each(shapesIn(shells, TopAbs_SHELL), sort);
    // One face closes by itself if it is a whole sphere or torus.
    for (const TopoDS_Shape& face : looseShapesIn(shells, TopAbs_FACE, TopAbs_SHELL)) {
        TopoDS_Shell shell;
        builder.MakeShell(shell);
        builder.Add(shell, face);
        sort(shell);
    }
    std::ranges::stable_sort(closed, std::greater(), &Enclosure::volume);
    for (auto inner = closed.begin(); inner != closed.end(); ++inner) {
        const auto outer = std::find_if(std::reverse_iterator(inner), closed.rend(),
                                        [&](const Enclosure& larger) { return larger.holds(*inner); });
        if (outer != closed.rend() && !outer->isCavity) {
            inner->isCavity = true;
            outer->cavities.push_back(TopoDS_Iterator(inner->solid).Value().Reversed());
        }
    }
    for (const Enclosure& each : closed) {
        if (!each.isCavity) {
            TopoDS_Solid solid;
            builder.MakeSolid(solid);
            builder.Add(solid, TopoDS_Iterator(each.solid).Value());
            for (const TopoDS_Shape& cavity : each.cavities) {
                builder.Add(solid, cavity);
            }
            shapes.push_back(solid);
        }
    }
    return compoundOf(shapes);
}

} // namespace partscope::cad
