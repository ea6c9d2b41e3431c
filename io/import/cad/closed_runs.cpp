#include "io/import/cad/closed_runs.h"

#include "geometry/vectors.h"
#include "io/import/cad/occt.h"

#include <BRepGProp.hxx>
#include <BRep_Tool.hxx>
#include <GProp_GProps.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>

#include <algorithm>
#include <map>

namespace partscope::cad {

std::vector<std::vector<TopoDS_Shape>> closedRunsOf(const std::vector<TopoDS_Shape>& faces, double tolerance) {
    std::vector<std::vector<TopoDS_Shape>> runs;
    // The centroid and length of each edge that has no partner yet, in order along a line.
    std::multimap<double, glm::dvec4> open;
    for (const TopoDS_Shape& face : faces) {
        if (open.empty()) {
            runs.emplace_back();
        }
        runs.back().push_back(face);
        for (TopExp_Explorer edges(face, TopAbs_EDGE); edges.More(); edges.Next()) {
            GProp_GProps line;
            BRepGProp::LinearProperties(edges.Current(), line);
            if (BRep_Tool::Degenerated(TopoDS::Edge(edges.Current())) || line.Mass() <= tolerance) {
                continue;
            }
            const glm::dvec4 own(toGlm(line.CentreOfMass()), line.Mass() / 4);
            const double along = glm::dot(glm::dvec3(own), oddDirection);
            const auto end = open.upper_bound(along + tolerance);
            const auto partner = std::find_if(open.lower_bound(along - tolerance), end, [&](const auto& other) {
                return glm::distance(other.second, own) <= tolerance;
            });
            partner == end ? open.emplace(along, own) : open.erase(partner);
        }
    }
    return runs;
}

} // namespace partscope::cad
