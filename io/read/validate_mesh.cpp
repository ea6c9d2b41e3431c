#include "geometry/parallel.h"
#include "io/common/mesh_lists.h"
#include "io/common/messages.h"
#include "io/limits.h"
#include "io/read/validate.h"

#include <cmath>

namespace partscope {
namespace {

/// Whether `test(i)` holds for all i below `count`. It is called for every i, on all cores.
template <typename Test>
bool holdsForAll(std::size_t count, const Progress& progress, const Test& test) {
    std::atomic<bool> holds = true;
    forEachBlock(count, 1 << 16, progress, [&](std::size_t begin, std::size_t end) {
        bool blockHolds = true;
        for (std::size_t i = begin; i < end; ++i) {
            blockHolds &= test(i);
        }
        if (!blockHolds) {
            holds = false;
        }
    });
    return holds;
}

bool isUsable(const glm::vec3& position) {
    constexpr auto largest = static_cast<float>(limits::coordinate);
    return std::abs(position.x) <= largest && std::abs(position.y) <= largest && std::abs(position.z) <= largest;
}

template <typename T>
void keepOnly(std::vector<T>& values, const std::vector<std::uint8_t>& keep) {
    std::size_t kept = 0;
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (keep[i]) {
            values[kept++] = values[i];
        }
    }
    values.resize(kept);
}

void keepVertices(Mesh& mesh, const std::vector<std::uint8_t>& keep) {
    if (!mesh.triangles.empty()) {
        std::vector<std::uint32_t> numbers(keep.size());
        std::uint32_t next = 0;
        for (std::size_t vertex = 0; vertex < keep.size(); ++vertex) {
            numbers[vertex] = next;
            next += keep[vertex];
        }
        for (Triangle& triangle : mesh.triangles) {
            triangle = {numbers[triangle[0]], numbers[triangle[1]], numbers[triangle[2]]};
        }
    }
    keepOnly(mesh.positions, keep);
    keepOnly(mesh.normals, keep);
    keepOnly(mesh.colours, keep);
    keepOnly(mesh.uvs, keep);
}

bool isSound(const Mesh& mesh) {
    const auto hasItsPixels = [](const Material& material) {
        const Texture* texture = material.texture.get();
        return !texture || (texture->width > 0 && texture->height > 0 &&
                            std::ssize(texture->pixels) == std::int64_t{texture->width} * texture->height);
    };
    return listsAgree(mesh) && isUsable(glm::vec3(mesh.origin)) && std::ranges::all_of(mesh.materials, hasItsPixels) &&
           (!mesh.cad || std::ranges::all_of(mesh.cad->edgePoints, isUsable));
}

/// Whether each triangle has the next three vertices to itself, as in STL. All are then in range and used.
bool isSoup(const Mesh& mesh, const Progress& progress) {
    return mesh.positions.size() == 3 * mesh.triangles.size() &&
           holdsForAll(mesh.triangles.size(), progress, [&](std::size_t i) {
               const Triangle& triangle = mesh.triangles[i];
               return triangle[0] == 3 * i && triangle[1] == 3 * i + 1 && triangle[2] == 3 * i + 2;
           });
}

/// Marks the vertices that triangles use, and throws if one does not exist.
std::vector<std::uint8_t> usedVertices(const Mesh& mesh, const Progress& progress) {
    std::vector<std::uint8_t> used(mesh.positions.size());
    const bool inRange = holdsForAll(mesh.triangles.size(), progress, [&](std::size_t i) {
        for (const std::uint32_t vertex : mesh.triangles[i]) {
            if (vertex >= used.size()) {
                return false;
            }
            std::atomic_ref(used[vertex]).store(1, std::memory_order_relaxed);
        }
        return true;
    });
    if (!inRange) {
        throw problems::noSuchVertex();
    }
    return used;
}

std::size_t dropUnusablePoints(Mesh& mesh) {
    std::vector<std::uint8_t> keep(mesh.positions.size());
    std::ranges::transform(mesh.positions, keep.begin(), isUsable);
    keepVertices(mesh, keep);
    return keep.size() - mesh.positions.size();
}

/// Scanners write a pixel with no echo as 0, 0, 0. A part's own point there is neither far from all others nor one of
/// many.
std::size_t dropMissingEchoes(Mesh& mesh) {
    const glm::vec3 zero(-mesh.origin);
    const auto count = static_cast<std::size_t>(std::ranges::count(mesh.positions, zero));
    if (count == 0 || count == mesh.positions.size()) {
        return 0;
    }
    Box others;
    double nearest = INFINITY;
    std::vector<std::uint8_t> keep(mesh.positions.size());
    for (std::size_t i = 0; i < keep.size(); ++i) {
        if (mesh.positions[i] != zero) {
            keep[i] = 1;
            others.add(glm::dvec3(mesh.positions[i]));
            nearest = std::min<double>(nearest, glm::distance(mesh.positions[i], zero));
        }
    }
    const std::size_t rest = keep.size() - count;
    const bool isAlone = rest >= 100 && nearest > 10 * others.diagonal() / std::sqrt(static_cast<double>(rest));
    if (!isAlone && (count < 20 || 100 * count < rest)) {
        return 0;
    }
    keepVertices(mesh, keep);
    return count;
}

std::size_t dropUnusableTriangles(Mesh& mesh) {
    std::vector<std::uint8_t> keep(mesh.triangles.size());
    std::ranges::transform(mesh.triangles, keep.begin(), [&](const Triangle& triangle) {
        return std::ranges::all_of(triangle, [&](std::uint32_t vertex) {
            if (vertex >= mesh.positions.size()) {
                throw problems::noSuchVertex();
            }
            return isUsable(mesh.positions[vertex]);
        });
    });
    keepOnly(mesh.triangles, keep);
    keepOnly(mesh.materialOfTriangle, keep);
    return keep.size() - mesh.triangles.size();
}

/// Whether a sample of the triangles have normals on the side that their winding says.
bool normalsFollowWinding(const Mesh& mesh) {
    int balance = 0;
    for (std::size_t i = 0; i < mesh.triangles.size(); i += 1 + mesh.triangles.size() / 1000) {
        const auto [a, b, c] = mesh.triangles[i];
        const glm::dvec3 side = glm::cross(glm::dvec3(mesh.positions[b] - mesh.positions[a]),
                                           glm::dvec3(mesh.positions[c] - mesh.positions[a]));
        const double agreement = glm::dot(side, glm::dvec3(mesh.normals[a] + mesh.normals[b] + mesh.normals[c]));
        balance += side == glm::dvec3(0) ? 0 : agreement > 0 ? 1 : -9;
    }
    return balance >= 0;
}

void tidyNormals(Mesh& mesh, const Progress& progress) {
    const bool complete = holdsForAll(mesh.normals.size(), progress, [&](std::size_t i) {
        const float length = glm::length(mesh.normals[i]);
        mesh.normals[i] = std::isnormal(length) ? mesh.normals[i] / length : glm::vec3(0);
        return std::isnormal(length);
    });
    const auto isZero = [](const glm::vec3& normal) { return normal == glm::vec3(0); };
    if (std::ranges::all_of(mesh.normals, isZero) ||
        (!mesh.isCloud() && !mesh.cad && !(complete && normalsFollowWinding(mesh)))) {
        mesh.normals = std::vector<glm::vec3>();
    }
}

void tidyAppearance(Mesh& mesh) {
    // Programs that know no transparency write a zero alpha throughout.
    if (std::ranges::all_of(mesh.colours, [](const Colour& colour) { return colour.alpha == 0; })) {
        std::ranges::for_each(mesh.colours, [](Colour& colour) { colour.alpha = 255; });
    }
    for (glm::vec2& uv : mesh.uvs) {
        uv = isUsable({uv, 0}) ? uv : glm::vec2(0);
    }
    if (mesh.uvs.empty()) {
        for (Material& material : mesh.materials) {
            material = {.colour = material.colour};
        }
    }
}

/// What was left out of a mesh: the first two because a coordinate was not a usable number.
struct Dropped {
    std::size_t triangles = 0;
    std::size_t points = 0;
    std::size_t echoes = 0;
};

Dropped validateMesh(Mesh& mesh, const Progress& progress) {
    const bool usable =
        holdsForAll(mesh.positions.size(), progress, [&](std::size_t i) { return isUsable(mesh.positions[i]); });
    // A CAD face owns a stretch of the triangles, so none can be taken out.
    if (!isSound(mesh) || ((mesh.cad || mesh.isWire) && !usable)) {
        throw problems::damaged();
    }
    Dropped dropped;
    if (mesh.isCloud()) {
        dropped.points = usable ? 0 : dropUnusablePoints(mesh);
        dropped.echoes = mesh.isWire ? 0 : dropMissingEchoes(mesh);
    } else {
        dropped.triangles = usable ? 0 : dropUnusableTriangles(mesh);
        if (!isSoup(mesh, progress)) {
            const std::vector<std::uint8_t> used = usedVertices(mesh, progress);
            if (std::ranges::find(used, 0) != used.end()) {
                keepVertices(mesh, used);
            }
        }
    }
    tidyNormals(mesh, progress);
    tidyAppearance(mesh);
    return dropped;
}

} // namespace

void validateMeshes(Model& model, const Progress& progress) {
    std::atomic<std::size_t> triangles = 0;
    std::atomic<std::size_t> points = 0;
    std::atomic<std::size_t> echoes = 0;
    forEachBlock(model.meshes.size(), 1, progress, [&](std::size_t mesh, std::size_t) {
        const Dropped dropped = validateMesh(model.meshes[mesh], progress.silent());
        triangles += dropped.triangles;
        points += dropped.points;
        echoes += dropped.echoes;
    });
    warnOf(model.warnings,
           Diagnostic("no_echo_skipped", "Points at 0, 0, 0, where the scanner had no echo, were skipped: %1."),
           echoes);
    warnOf(model.warnings,
           Diagnostic("bad_triangles_skipped",
                      "Triangles with a coordinate that is not a number or is absurdly large were skipped: %1."),
           triangles);
    warnOf(model.warnings,
           Diagnostic("bad_points_skipped",
                      "Points with a coordinate that is not a number or is absurdly large were skipped: %1."),
           points);
}

} // namespace partscope
