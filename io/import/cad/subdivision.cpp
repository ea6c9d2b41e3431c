#include "io/import/cad/subdivision.h"

#include "io/import/cad/occt.h"

#include <BRepAdaptor_Surface.hxx>
#include <BRep_Tool.hxx>
#include <Poly_Triangulation.hxx>

#include <algorithm>
#include <array>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace partscope::cad {
namespace {

using Nodes = std::array<int, 3>;

std::uint64_t sideFrom(int from, int to) {
    return static_cast<std::uint64_t>(from) << 32 | static_cast<std::uint64_t>(to);
}

class Subdivision {
public:
    Subdivision(const TopoDS_Face& face, const Poly_Triangulation& triangulation, double deflection)
        : surface_(face, false), deflection_(deflection) {
        for (int node = 1; node <= triangulation.NbNodes(); ++node) {
            add(triangulation.UVNode(node).XY());
        }
        for (int number = 1; number <= triangulation.NbTriangles(); ++number) {
            Nodes& nodes = open_.emplace_back();
            for (int corner = 0; corner < 3; ++corner) {
                nodes[corner] = triangulation.Triangle(number).Value(corner + 1) - 1;
            }
            for (int from = 2, to = 0; to < 3; from = to++) {
                if (rim_.erase(sideFrom(nodes[to], nodes[from])) == 0) {
                    rim_.insert(sideFrom(nodes[from], nodes[to]));
                }
            }
        }
    }

    void run() {
        // At a crease, the normals never come to agree.
        constexpr int mostRounds = 10;
        constexpr std::size_t mostPlaces = 2'000'000;
        for (int round = 0; round < mostRounds && places_.size() < mostPlaces; ++round) {
            middles_.clear();
            for (const Nodes& nodes : std::exchange(open_, {})) {
                split(nodes);
            }
        }
        done_.insert(done_.end(), open_.begin(), open_.end());
    }

    /// The old nodes keep their numbers, by which the edges know them.
    void store(Poly_Triangulation& triangulation, const gp_Trsf& toLocal) const {
        const int oldCount = triangulation.NbNodes();
        triangulation.ResizeNodes(static_cast<int>(places_.size()), true);
        for (int node = oldCount; node < triangulation.NbNodes(); ++node) {
            const Place& place = places_[node];
            triangulation.SetNode(node + 1, gp_Pnt(place.point.x, place.point.y, place.point.z).Transformed(toLocal));
            triangulation.SetUVNode(node + 1, place.uv);
        }
        triangulation.ResizeTriangles(static_cast<int>(done_.size()), false);
        int number = 0;
        for (const auto& [a, b, c] : done_) {
            triangulation.SetTriangle(++number, {a + 1, b + 1, c + 1});
        }
    }

private:
    static constexpr int none = -1;

    struct Place {
        gp_XY uv;
        glm::dvec3 point;
        /// Zero at a pole.
        glm::dvec3 normal;
    };

    int add(const gp_XY& uv) {
        const auto [point, normal] = pointOn(surface_, uv);
        places_.push_back({uv, point, normal});
        return static_cast<int>(places_.size()) - 1;
    }

    /// The same for the triangles on both sides, so no crack opens.
    int middleOf(int from, int to) {
        // An arc leaves each end of its chord four times as steeply as its sag over the chord's length.
        const glm::dvec3 side = places_[to].point - places_[from].point;
        const double sag =
            std::max(std::abs(glm::dot(side, places_[from].normal)), std::abs(glm::dot(side, places_[to].normal))) / 4;
        if (sag <= deflection_ || rim_.contains(sideFrom(from, to))) {
            return none;
        }
        const auto [middle, isNew] = middles_.try_emplace(sideFrom(std::min(from, to), std::max(from, to)));
        if (isNew) {
            middle->second = add((places_[from].uv + places_[to].uv) / 2);
        }
        return middle->second;
    }

    void split(Nodes nodes) {
        Nodes middles{middleOf(nodes[0], nodes[1]), middleOf(nodes[1], nodes[2]), middleOf(nodes[2], nodes[0])};
        const auto whole = std::ranges::count(middles, none);
        if (whole == 3) {
            done_.push_back(nodes);
            return;
        }
        while (whole > 0 && (middles[0] == none || middles[2] != none)) {
            std::ranges::rotate(nodes, nodes.begin() + 1);
            std::ranges::rotate(middles, middles.begin() + 1);
        }
        const auto [a, b, c] = nodes;
        const auto [ab, bc, ca] = middles;
        const auto length = [&](int from, int to) { return glm::distance(places_[from].point, places_[to].point); };
        if (whole == 0) {
            open_.insert(open_.end(), {{a, ab, ca}, {ab, b, bc}, {ca, bc, c}, {ab, bc, ca}});
        } else if (whole == 2) {
            open_.insert(open_.end(), {Nodes{a, ab, c}, Nodes{ab, b, c}});
        } else if (length(a, bc) < length(ab, c)) {
            open_.insert(open_.end(), {{ab, b, bc}, {a, ab, bc}, {a, bc, c}});
        } else {
            open_.insert(open_.end(), {{ab, b, bc}, {a, ab, c}, {ab, bc, c}});
        }
    }

    BRepAdaptor_Surface surface_;
    double deflection_;
    std::vector<Place> places_;
    std::unordered_set<std::uint64_t> rim_;
    std::unordered_map<std::uint64_t, int> middles_;
    std::vector<Nodes> open_;
    std::vector<Nodes> done_;
};

} // namespace

void subdivide(const TopoDS_Face& face, double deflection) {
    TopLoc_Location location;
    const Handle(Poly_Triangulation) triangulation = BRep_Tool::Triangulation(face, location);
    if (!triangulation.IsNull() && triangulation->HasUVNodes() && triangulation->NbTriangles() > 0) {
        Subdivision subdivision(face, *triangulation, deflection);
        subdivision.run();
        subdivision.store(*triangulation, location.Transformation().Inverted());
    }
}

} // namespace partscope::cad
