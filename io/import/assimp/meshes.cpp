#include "io/import/assimp/meshes.h"

#include "io/common/colour.h"
#include "io/common/messages.h"
#include "io/common/polygon.h"

#include <assimp/mesh.h>

#include <algorithm>
#include <map>
#include <numeric>

namespace partscope {
namespace {

glm::vec3 toGlm(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

/// The faces of one of Assimp's meshes, by kind.
struct Primitives {
    std::vector<Triangle> triangles;
    std::vector<std::uint32_t> points;
    std::size_t lines = 0;
};

void addPolygon(const aiMesh& piece, std::span<const unsigned> corners, std::vector<Triangle>& triangles) {
    std::vector<glm::vec3> outline;
    outline.reserve(corners.size());
    for (const unsigned corner : corners) {
        outline.push_back(toGlm(piece.mVertices[corner]));
    }
    for (const Triangle& triangle : triangulatePolygon(outline)) {
        triangles.push_back({corners[triangle[0]], corners[triangle[1]], corners[triangle[2]]});
    }
}

Primitives primitivesOf(const aiMesh& piece) {
    Primitives primitives;
    if (!piece.HasFaces()) {
        primitives.points.resize(piece.mNumVertices);
        std::iota(primitives.points.begin(), primitives.points.end(), 0);
        return primitives;
    }
    for (const aiFace& face : std::span(piece.mFaces, piece.mNumFaces)) {
        const std::span<const unsigned> corners(face.mIndices, face.mNumIndices);
        if (std::ranges::any_of(corners, [&](unsigned corner) { return corner >= piece.mNumVertices; })) {
            throw problems::noSuchVertex();
        }
        if (corners.size() == 1) {
            primitives.points.push_back(corners[0]);
        } else if (corners.size() == 2) {
            ++primitives.lines;
        } else if (corners.size() == 3) {
            primitives.triangles.push_back({corners[0], corners[1], corners[2]});
        } else if (corners.size() > 3) {
            addPolygon(piece, corners, primitives.triangles);
        }
    }
    return primitives;
}

/// Renumbers the corners to count from `first`, and returns the vertices that they use. Pieces often share one large
/// vertex buffer, and what they leave unused must not count towards the size.
std::vector<std::uint32_t> takeUsedVertices(std::vector<Triangle>& triangles, unsigned vertices, std::size_t first) {
    std::vector<std::uint32_t> renumbered(vertices, 0);
    for (const Triangle& triangle : triangles) {
        for (const std::uint32_t corner : triangle) {
            renumbered[corner] = 1;
        }
    }
    std::vector<std::uint32_t> used;
    for (std::uint32_t vertex = 0; vertex < vertices; ++vertex) {
        if (renumbered[vertex] != 0) {
            renumbered[vertex] = static_cast<std::uint32_t>(first + used.size());
            used.push_back(vertex);
        }
    }
    for (Triangle& triangle : triangles) {
        triangle = {renumbered[triangle[0]], renumbered[triangle[1]], renumbered[triangle[2]]};
    }
    return used;
}

const aiVector3D* uvsOf(const aiMesh& piece, const Finish& finish) {
    return finish.image ? piece.mTextureCoords[piece.HasTextureCoords(finish.uvChannel) ? finish.uvChannel : 0]
                        : nullptr;
}

void addVertices(Mesh& mesh, const aiMesh& piece, std::span<const std::uint32_t> vertices, const Finish& finish,
                 bool linear) {
    const aiVector3D* uvs = uvsOf(piece, finish);
    for (const std::uint32_t vertex : vertices) {
        const std::size_t earlier = mesh.positions.size();
        mesh.positions.push_back(toGlm(piece.mVertices[vertex]));
        if (piece.HasNormals()) {
            mesh.normals.push_back(toGlm(piece.mNormals[vertex]));
        }
        if (piece.HasVertexColors(0)) {
            const aiColor4D& given = piece.mColors[0][vertex];
            const glm::vec4 colour(given.r, given.g, given.b, finish.alphaCounts ? given.a : 1);
            mesh.colours.resize(earlier);
            mesh.colours.push_back(linear ? colourOfLinear(colour) : colourOf(colour));
        }
        if (uvs != nullptr) {
            mesh.uvs.resize(earlier, glm::vec2(0));
            mesh.uvs.push_back(finish.uvTransform * glm::vec3(uvs[vertex].x, uvs[vertex].y, 1));
        }
    }
}

/// Deals with the attributes that only some pieces have.
void completeAttributes(Mesh& mesh) {
    const auto isDirection = [](const glm::vec3& normal) { return std::isnormal(glm::dot(normal, normal)); };
    if (mesh.normals.size() != mesh.positions.size() || !std::ranges::all_of(mesh.normals, isDirection)) {
        mesh.normals.clear();
    }
    for (glm::vec3& normal : mesh.normals) {
        normal = glm::normalize(normal);
    }
    if (!mesh.colours.empty()) {
        mesh.colours.resize(mesh.positions.size());
    }
    if (!mesh.uvs.empty()) {
        mesh.uvs.resize(mesh.positions.size(), glm::vec2(0));
    }
    if (mesh.materials.size() == 1) {
        mesh.materialOfTriangle.clear();
    }
}

} // namespace

JoinedMeshes joinMeshes(std::span<const aiMesh* const> pieces, const Finishes& finishes) {
    JoinedMeshes joined;
    Mesh& surface = joined.surface;
    std::map<unsigned, std::uint32_t> ourMaterial;
    const Finish none;
    for (const aiMesh* piece : pieces) {
        const unsigned theirs = piece->mMaterialIndex;
        const Finish& finish = theirs < finishes.ofMaterial.size() ? finishes.ofMaterial[theirs] : none;
        Primitives primitives = primitivesOf(*piece);
        joined.skippedLines += primitives.lines;
        if (!primitives.points.empty()) {
            addVertices(joined.cloud, *piece, primitives.points, finish, finishes.linear);
            joined.cloud.materials.resize(1, {finish.colour});
        }
        if (primitives.triangles.empty()) {
            continue;
        }
        const auto used = takeUsedVertices(primitives.triangles, piece->mNumVertices, surface.positions.size());
        addVertices(surface, *piece, used, finish, finishes.linear);
        const auto [material, isNew] = ourMaterial.emplace(theirs, surface.materials.size());
        if (isNew) {
            surface.materials.push_back({finish.colour});
            if (uvsOf(*piece, finish) != nullptr) {
                joined.imageUses.push_back({0, material->second, *finish.image, finish.alphaCounts});
            }
        }
        surface.triangles.insert(surface.triangles.end(), primitives.triangles.begin(), primitives.triangles.end());
        surface.materialOfTriangle.resize(surface.triangles.size(), material->second);
    }
    completeAttributes(surface);
    completeAttributes(joined.cloud);
    return joined;
}

} // namespace partscope
