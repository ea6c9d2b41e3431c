#pragma once

#include "geometry/smoothing.h"

namespace partscope {

/// The colour of whatever its file gives none.
inline constexpr Colour plainColour{168, 182, 200, 255};

struct Sphere {
    glm::vec3 centre{0};
    float radius = 0;
};

struct DrawnVertex {
    glm::vec3 position;
    PackedNormal normal;
    Colour colour;
};

/// A small, compact piece of a part that is drawn in one call. Positions are relative to the mesh's origin.
struct Cluster {
    enum class Kind : std::uint8_t { Triangles, Points, Edges };

    Kind kind = Kind::Triangles;
    bool translucent = false;
    /// Whether many of its points have no normal to be lit by.
    bool lacksNormals = false;
    std::shared_ptr<const Texture> texture;
    /// Points are shuffled, so that the first few are an even sample. Edges are pairs, with their direction as the
    /// normal.
    std::vector<DrawnVertex> vertices;
    std::vector<glm::vec2> uvs;
    std::vector<std::uint16_t> indices;
    Sphere bounds;
    /// The usual distance between neighbouring points.
    float spacing = 0;
    /// Into `Detail::simplifications`: the one that made this cluster, -1 for the true surface; and the one that
    /// replaces it, -1 for the coarsest.
    int madeBy = -1;
    int replacedBy = -1;
    /// Of edges: whether their faces meet without a corner.
    bool isTangent = false;
    /// All its triangles' normals lie about this axis, within the angle of that sine; 1 if they spread too far.
    glm::vec3 coneAxis{0};
    float coneSine = 1;
};

/// The step from a group of clusters to fewer triangles with the same rim. Its error and bounds cover those of every
/// step before it, so a step never looks acceptable while an earlier one does not.
struct Simplification {
    Sphere bounds;
    float error = 0;
};

/// A part at every level of detail. For any set of acceptable simplifications, the clusters made by an acceptable one
/// (or by none) and not replaced by an acceptable one cover the surface once, without cracks.
struct Detail {
    std::vector<Cluster> clusters;
    std::vector<Simplification> simplifications;
    Sphere bounds;
    /// Of all the edge clusters together.
    double edgeLength = 0;
    /// For when the whole part is one dot.
    Colour meanColour = plainColour;
    bool translucent = false;
};

} // namespace partscope
