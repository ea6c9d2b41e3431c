#include "tools/sample_scan.h"

#include <BRepMesh_IncrementalMesh.hxx>
#include <BRep_Tool.hxx>
#include <Poly_Triangulation.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>
#include <gp_Ax1.hxx>

#include <algorithm>
#include <array>
#include <bit>
#include <fstream>
#include <numbers>
#include <random>

namespace partscope {
namespace {

constexpr int pointCount = 120'000;
constexpr double noise = 0.004;

using Facet = std::array<gp_XYZ, 3>;

std::vector<Facet> seenFacetsOf(const TopoDS_Shape& shape) {
    const BRepMesh_IncrementalMesh mesher(shape, 0.0002);
    std::vector<Facet> facets;
    for (TopExp_Explorer face(shape, TopAbs_FACE); face.More(); face.Next()) {
        TopLoc_Location place;
        const auto mesh = BRep_Tool::Triangulation(TopoDS::Face(face.Current()), place);
        for (int triangle = 1; triangle <= mesh->NbTriangles(); ++triangle) {
            const auto corner = [&](int i) { return mesh->Node(mesh->Triangle(triangle)(i)).Transformed(place).XYZ(); };
            if (const Facet facet{corner(1), corner(2), corner(3)}; (facet[0] + facet[1] + facet[2]).Z() > 1e-6) {
                facets.push_back(facet);
            }
        }
    }
    return facets;
}

double riseAt(const gp_XYZ& point, const Bump& bump) {
    const double out = std::hypot(point.X() - bump.top.X(), point.Y() - bump.top.Y()) / bump.radius;
    if (out > 1 || std::abs(point.Z() + bump.height - bump.top.Z()) > 1e-6) {
        return 0;
    }
    constexpr double flatTop = 0.1;
    return bump.height * (1 + std::cos(std::numbers::pi * std::max(out - flatTop, 0.0) / (1 - flatTop))) / 2;
}

} // namespace

bool writeSampleScan(const TopoDS_Shape& shape, const Bump& bump, const std::string& path) {
    static_assert(std::endian::native == std::endian::little);
    const std::vector<Facet> facets = seenFacetsOf(shape);
    std::vector<double> areaUpTo;
    areaUpTo.reserve(facets.size());
    for (double area = 0; const auto& [a, b, c] : facets) {
        areaUpTo.push_back(area += (b - a).Crossed(c - a).Modulus());
    }
    gp_Trsf pose;
    pose.SetRotation(gp_Ax1({0, 0, 0}, gp_Dir(0.4, -0.3, 1)), 2.1);
    pose.SetTranslationPart({150, 70, 25});

    std::ofstream file(path, std::ios::binary);
    file << "ply\nformat binary_little_endian 1.0\ncomment A simulated scan, in millimetres\nelement vertex "
         << pointCount << "\nproperty float x\nproperty float y\nproperty float z\nend_header\n";
    std::seed_seq seed{1};
    std::mt19937 engine(seed);
    std::uniform_real_distribution<double> fraction;
    std::normal_distribution<double> error(0, noise);
    for (int i = 0; i < pointCount; ++i) {
        const double area = (i + fraction(engine)) / pointCount * areaUpTo.back();
        const auto& [a, b, c] = facets[std::ranges::lower_bound(areaUpTo, area) - areaUpTo.begin()];
        const double far = std::sqrt(fraction(engine));
        const double across = fraction(engine);
        gp_XYZ point = a + (b - a + (c - b) * across) * far;
        point.SetZ(point.Z() + riseAt(point, bump));
        pose.Transforms(point);
        for (int axis = 1; axis <= 3; ++axis) {
            const auto bytes =
                std::bit_cast<std::array<char, 4>>(static_cast<float>(point.Coord(axis) + error(engine)));
            file.write(bytes.data(), bytes.size());
        }
    }
    return static_cast<bool>(file.flush());
}

} // namespace partscope
