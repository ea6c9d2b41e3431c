#include "analysis/mass/mass.h"

#include "geometry/exact_surface.h"
#include "geometry/shells.h"
#include "geometry/small_algebra.h"

#include <algorithm>
#include <map>

namespace partscope {
namespace {

/// The integrals of 1, x and x xᵀ over a solid.
struct Moments {
    double volume = 0;
    glm::dvec3 first{0};
    glm::dmat3 second{0};

    void addLump(double size, const glm::dvec3& at) {
        volume += size;
        first += size * at;
        second += size * glm::outerProduct(at, at);
    }

    /// The one between a triangle and zero.
    void addTetrahedron(const Corners& corners, double weight) {
        const auto& [a, b, c] = corners;
        const double size = weight * glm::dot(a, glm::cross(b, c)) / 6;
        const glm::dvec3 sum = a + b + c;
        volume += size;
        first += size / 4 * sum;
        second +=
            size / 20 *
            (glm::outerProduct(sum, sum) + glm::outerProduct(a, a) + glm::outerProduct(b, b) + glm::outerProduct(c, c));
    }
};

struct Lump {
    double volume = 0;
    glm::dvec3 centroid{0};
    /// The mean of x xᵀ about the centroid.
    glm::dmat3 spread{0};
};

Lump lumpOf(const Moments& moments, const glm::dvec3& zero) {
    const glm::dvec3 mean = moments.first / moments.volume;
    return {moments.volume, zero + mean, moments.second / moments.volume - glm::outerProduct(mean, mean)};
}

Corners cornersFrom(const glm::dvec3& zero, const Mesh& mesh, const Triangle& triangle) {
    const auto [a, b, c] = mesh.cornersOf(triangle);
    const glm::dvec3 shift = mesh.origin - zero;
    return {a + shift, b + shift, c + shift};
}

Lump lumpOfMesh(const Body& body, const Progress& progress) {
    Moments moments;
    if (const Body& united = body.material(progress.step(0, 0.5)); &united != &body) {
        for (const Triangle& triangle : united.mesh.triangles) {
            moments.addTetrahedron(cornersFrom(body.bounds.centre(), united.mesh, triangle), 1);
        }
        return lumpOf(moments, body.bounds.centre());
    }
    const Topology& topology = body.topology(progress.step(0.5, 0.7));
    const Shells shells = shellsOf(body.mesh, topology, progress.step(0.7, 1));
    for (std::size_t i = 0; i < body.mesh.triangles.size(); ++i) {
        if (const Triangle joints = topology.jointsOf(i); !isCollapsed(joints)) {
            moments.addTetrahedron(cornersFrom(body.bounds.centre(), body.mesh, joints), shells.at(joints[0]).weight);
        }
    }
    return lumpOf(moments, body.bounds.centre());
}

/// Adds the layer between a triangle and its curved face, by the six-point rule of degree four (Dunavant, 1985).
void addBulge(Moments& moments, const Mesh& mesh, std::uint32_t number, const glm::dvec3& zero) {
    const auto [a, b, c] = cornersFrom(zero, mesh, mesh.triangles[number]);
    const glm::dvec3 areaVector = glm::cross(b - a, c - a) / 2.0;
    const CadFace* face = exactFaceOf(mesh, number);
    for (const auto& [share, weight] :
         {std::pair(0.445948490915965, 0.223381589678011), std::pair(0.091576213509771, 0.109951743655322)}) {
        for (int corner = 0; corner < 3; ++corner) {
            glm::dvec3 shares(share);
            shares[corner] = 1 - 2 * share;
            const glm::dvec3 point = glm::dmat3(a, b, c) * shares;
            const Offset offset = face ? offsetFrom(*face, zero + point) : Offset();
            const glm::dvec3 bulge =
                face ? -offset.distance * offset.gradient : bulgeByNormals(mesh, mesh.triangles[number], shares);
            moments.addLump(weight * glm::dot(bulge, areaVector), point + bulge / 2.0);
        }
    }
}

std::optional<Lump> lumpOfCad(const Body& body, const Progress& progress) {
    // Without the triangles of every face, the inertia would be that of another shape.
    if (!body.solidity.facesOutward) {
        return std::nullopt;
    }
    const Mesh& mesh = body.mesh;
    Moments moments;
    for (std::uint32_t i = 0; i < mesh.triangles.size(); ++i) {
        if (i % 65536 == 0) {
            progress.report(i / static_cast<double>(mesh.triangles.size()));
        }
        moments.addTetrahedron(cornersFrom(body.bounds.centre(), mesh, mesh.triangles[i]), 1);
        addBulge(moments, mesh, i, body.bounds.centre());
    }
    Lump lump{.volume = *body.solidity.volume, .spread = lumpOf(moments, {}).spread};
    for (const CadSolid& solid : mesh.cad->solids) {
        lump.centroid += solid.centroid * (solid.volume / lump.volume);
    }
    return lump;
}

bool isCurved(const Mesh& mesh) {
    return mesh.cad &&
           std::ranges::any_of(mesh.cad->faces, [](const CadFace& face) { return face.kind != CadFace::Kind::Plane; });
}

} // namespace

std::optional<MassProperties> massPropertiesOf(std::span<const PlacedBody> parts, const Progress& progress,
                                               std::span<const double> densities) {
    const auto isClosed = [](const PlacedBody& part) { return part.body->solidity.volume.value_or(0) > 0; };
    if (parts.empty() || !std::ranges::all_of(parts, isClosed)) {
        return std::nullopt;
    }
    MassProperties properties;
    std::map<const Body*, std::optional<Lump>> known;
    const glm::dvec3 zero = parts.front().transform * glm::dvec4(parts.front().body->bounds.centre(), 1);
    Moments moments;
    for (std::size_t done = 0; const PlacedBody& part : parts) {
        const auto [found, isNew] = known.try_emplace(part.body);
        std::optional<Lump>& own = found->second;
        if (isNew) {
            const Progress step = progress.share(done, parts.size());
            own = part.body->mesh.cad ? lumpOfCad(*part.body, step) : lumpOfMesh(*part.body, step);
            properties.inertiaIsApproximate |= isCurved(part.body->mesh);
        }
        ++done;
        if (!own) {
            return std::nullopt;
        }
        const glm::dmat3 linear(part.transform);
        const double volume = own->volume * std::abs(glm::determinant(linear));
        const double mass = volume * (densities.empty() ? 1 : densities[done - 1]);
        properties.volume += volume;
        moments.addLump(mass, glm::dvec3(part.transform * glm::dvec4(own->centroid, 1)) - zero);
        moments.second += mass * linear * own->spread * glm::transpose(linear);
    }
    const auto [mass, centroid, spread] = lumpOf(moments, zero);
    properties.meanDensity = mass / properties.volume;
    properties.centroid = centroid;
    properties.inertia = properties.volume * (glm::dmat3(spread[0][0] + spread[1][1] + spread[2][2]) - spread);
    const PrincipalAxes principal = principalAxesOf(properties.inertia);
    properties.principalMoments = principal.values;
    properties.principalAxes = principal.axes;
    return properties;
}

} // namespace partscope
