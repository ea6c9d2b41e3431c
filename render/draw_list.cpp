#include "render/draw_list.h"

#include "camera/pick.h"
#include "render/ground_lines.h"
#include "render/picture.h"

#include "render/silhouettes.h"
#include <QSize>
#include <set>

namespace partscope {
namespace {

/// The caps of one section plane, in the camera's frame.
struct CapVertices {
    std::vector<DrawnVertex> triangles;
    /// Pairs.
    std::vector<DrawnVertex> outlines;
};

constexpr Colour ghostColour{160, 170, 185};
constexpr double ghostOpacity = 0.11;

Colour meanColourOf(const Instance& instance) {
    return instance.isGhost ? ghostColour : instance.appearance.colour.value_or(instance.body->detail.meanColour);
}

CapVertices capVerticesOf(const Picture& picture, int section, QSize size) {
    const Camera& camera = picture.camera;
    const glm::dmat3 toView = glm::transpose(glm::mat3_cast(camera.orientation));
    const double pixel = 2 * camera.halfHeightAt(1) / size.height();
    const std::vector<PartCap>& caps = *picture.caps;
    CapVertices vertices;
    for (std::size_t rank = 0; rank < caps.size(); ++rank) {
        if (caps[rank].section != section || picture.scene->instances()[caps[rank].instance].isGhost) {
            continue;
        }
        // Where parts overlap, as a screw does its tapped hole, the smaller one's cap is a little nearer.
        const double nearer = pixel * static_cast<double>(rank) / static_cast<double>(caps.size());
        const std::size_t instance = caps[rank].instance;
        const bool highlighted = !picture.highlighted.empty() && picture.highlighted[instance];
        const Colour own = highlighted ? Colour{40, 125, 255} : meanColourOf(picture.scene->instances()[instance]);
        // In a colour map, a part's own colour would be read as a value.
        const Colour colour = picture.colourMap ? Colour{232, 232, 232} : own;
        PackedNormal normal = pack(toView * picture.scene->document().sections[section].normal);
        // The spare byte says which way the hatching runs.
        normal.w = static_cast<std::int8_t>(instance % 2 == 0 ? 127 : -127);
        const auto vertexAt = [&](const glm::dvec3& point) {
            const glm::dvec3 seen = toView * (point - camera.eye);
            return DrawnVertex{seen + nearer * (camera.isPerspective() ? -seen : glm::dvec3(0, 0, 1)), normal, colour};
        };
        for (const Corners& corners : caps[rank].cap.triangles) {
            std::ranges::transform(corners, std::back_inserter(vertices.triangles), vertexAt);
        }
        for (const std::vector<glm::dvec3>& outline : caps[rank].cap.outlines) {
            for (std::size_t i = 1; i < outline.size(); ++i) {
                vertices.outlines.push_back(vertexAt(outline[i - 1]));
                vertices.outlines.push_back(vertexAt(outline[i]));
            }
        }
    }
    return vertices;
}

using Shape = DrawState::Shape;
using Skip = DrawState::Skip;
using Finish = DrawState::Finish;

constexpr double largestDraw = 32'000;

struct Item {
    DrawState state;
    const ChosenCluster* chosen;
};

/// From inside a part, or with the near plane cutting it, its backs are what is seen.
bool hidesItsBacks(const Instance& instance, const Camera& camera) {
    const bool inside = camera.isPerspective() && glm::all(glm::greaterThan(camera.eye, instance.bounds.min)) &&
                        glm::all(glm::lessThan(camera.eye, instance.bounds.max));
    return instance.body->solidity.facesOutward && !inside && !camera.fixedDepth;
}

bool showsOnlyBacks(const Cluster& cluster, const SeenInstance& seen, const Camera& camera) {
    if (cluster.coneSine >= 1) {
        return false;
    }
    // In the part's own frame, which mirroring and stretching leave the answer in.
    const glm::dmat3 toPart = glm::inverse(glm::dmat3(seen.toView));
    const glm::dvec3 sight = camera.isPerspective() ? toPart * seen.toView[3] +
                                                          glm::dvec3(cluster.bounds.centre - seen.detail->bounds.centre)
                                                    : -toPart[2];
    return glm::dot(sight, glm::dvec3(cluster.coneAxis)) >
           cluster.coneSine * glm::length(sight) + (camera.isPerspective() ? 2 * cluster.bounds.radius : 0);
}

DrawState stateOf(const Cluster& cluster, const SeenInstance& seen, const Picture& picture) {
    const bool hasField = seen.detail != &seen.instance->body->detail;
    if (cluster.kind == Cluster::Kind::Edges) {
        return {.shape = Shape::Edges};
    }
    if (cluster.kind == Cluster::Kind::Points) {
        return {.shape = Shape::Points, .finish = hasField ? Finish::Painted : Finish::Plain};
    }
    if (picture.style == DrawStyle::Wireframe) {
        return {.shape = Shape::Wire};
    }
    DrawState state{.skip = hidesItsBacks(*seen.instance, picture.camera) ? Skip::Backs : Skip::Nothing,
                    .mirrored = glm::determinant(glm::dmat3(seen.toView)) < 0};
    const Instance& instance = *seen.instance;
    if (!instance.isGhost && (hasField || (picture.colourMap && picture.colourMap->slope))) {
        state.finish = hasField ? Finish::Painted : Finish::Sloped;
    } else if (!instance.isGhost && isOnPaper(picture.style)) {
        state.shape = Shape::SurfaceLitByVertex;
    } else {
        state.finish =
            cluster.texture && !instance.isGhost && !instance.appearance.colour ? Finish::Textured : Finish::Plain;
        state.translucent = isTranslucent(instance, cluster.translucent);
        state.skip = state.translucent ? Skip::Backs : state.skip;
    }
    return state;
}

/// Whether much of what is drawn as points has no normals.
bool needsEyeDome(const DetailChoice& choice) {
    std::size_t points = 0;
    std::size_t unlit = 0;
    for (const ChosenCluster& chosen : choice.clusters) {
        points += chosen.cluster->kind == Cluster::Kind::Points ? chosen.count : 0;
        unlit += chosen.cluster->lacksNormals ? chosen.count : 0;
    }
    return 5 * unlit > points;
}

Retouch retouchFor(const DrawList& list, const Quality& quality) {
    const DrawStyle style = list.picture.style;
    // Each point of a cloud would get a rim.
    if (list.hasCloud || style == DrawStyle::Wireframe || (quality.isQuick && !isOnPaper(style))) {
        return Retouch::Nothing;
    }
    // Shade would be read as a value of a colour map.
    const bool shades = !list.picture.colourMap && !isOnPaper(style);
    if (style == DrawStyle::Shaded) {
        return shades ? Retouch::Shade : Retouch::Nothing;
    }
    return shades ? Retouch::ShadeAndSilhouettes : Retouch::Silhouettes;
}

InstanceData dataOf(const SeenInstance& seen, const ChosenCluster& chosen) {
    const Instance& instance = *seen.instance;
    const glm::mat3x4 rows = glm::transpose(seen.toView);
    InstanceData data{{rows[0], rows[1], rows[2]}, seen.highlighted ? 1.0F : 0.0F, chosen.weight};
    data.opacity = static_cast<float>(instance.isGhost ? ghostOpacity : instance.appearance.opacity.value_or(-1));
    if (instance.isGhost || instance.appearance.colour) {
        data.colour = meanColourOf(instance);
    }
    return data;
}

void append(DrawList& list, const DetailChoice& choice, std::span<const Item> items, int layer = 0) {
    for (const auto& [state, chosen] : items) {
        const SeenInstance& seen = choice.instances[chosen->instance];
        const double cost = costOf(chosen->cluster->kind, chosen->count, list.picture.style);
        Draw* last = list.draws.empty() ? nullptr : &list.draws.back();
        if (last && last->cluster == chosen->cluster && last->state == state && last->count == chosen->count &&
            last->layer == layer && last->cost + cost <= largestDraw) {
            ++last->instanceCount;
            last->cost += cost;
        } else {
            list.draws.push_back({.state = state,
                                  .cluster = chosen->cluster,
                                  .centre = seen.detail->bounds.centre,
                                  .count = chosen->count,
                                  .firstInstance = static_cast<std::uint32_t>(list.instances.size()),
                                  .cost = cost,
                                  .layer = layer});
        }
        list.instances.push_back(dataOf(seen, *chosen));
        list.hasCloud |= state.shape == Shape::Points;
    }
}

void appendLoose(DrawList& list, Shape shape, const std::vector<DrawnVertex>& vertices, bool highlighted = false,
                 int section = -1) {
    if (vertices.empty()) {
        return;
    }
    const bool clipped = shape != Shape::Grid && !list.picture.scene->document().sections.isEmpty();
    list.draws.push_back({.state = {.shape = shape, .clipped = clipped},
                          .firstVertex = static_cast<std::uint32_t>(list.looseVertices.size()),
                          .count = static_cast<std::uint32_t>(vertices.size()),
                          .firstInstance = static_cast<std::uint32_t>(list.instances.size())});
    list.looseVertices.insert(list.looseVertices.end(), vertices.begin(), vertices.end());
    list.instances.push_back({{{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}},
                              highlighted ? 1.0F : 0.0F,
                              shape == Shape::Edges || shape == Shape::HiddenEdges ? 1.0F : 0.0F,
                              static_cast<float>(section)});
}

void appendCaps(DrawList& list) {
    for (int section = 0; list.picture.caps && section < list.picture.scene->document().sections.size(); ++section) {
        const CapVertices vertices = capVerticesOf(list.picture, section, list.size);
        if (list.picture.style != DrawStyle::Wireframe) {
            appendLoose(list, Shape::Cap, vertices.triangles, false, section);
        }
        appendLoose(list, Shape::Edges, vertices.outlines, false, section);
    }
}

/// A dot's size travels in the spare byte of its normal, which leans away from the light the deeper it lies in a crowd.
std::vector<DrawnVertex> dotsOf(const DetailChoice& choice, bool highlighted) {
    std::vector<DrawnVertex> dots;
    for (const SeenInstance& seen : choice.instances) {
        if (seen.dotSize > 0 && seen.highlighted == highlighted) {
            const float lean = std::min(1.2F, 0.5F + 0.35F * seen.layersInFront);
            PackedNormal normal = pack({std::sin(lean), 0, std::cos(lean)});
            normal.w = static_cast<std::int8_t>(std::lround(seen.dotSize));
            dots.push_back({seen.toView[3], normal, meanColourOf(*seen.instance)});
        }
    }
    return dots;
}

/// What is drawn, in the order of drawing.
struct Passes {
    std::vector<Item> opaque;
    /// Hidden lines, and the selection where other parts hide it.
    std::vector<Item> hidden;
    std::vector<Item> edges;
    std::vector<Item> translucent;
    /// Of parts that are not selected, and of those that are.
    std::array<std::vector<DrawnVertex>, 2> silhouettes;
};

Passes passesOf(const DetailChoice& choice, const Picture& picture, const Quality& quality) {
    const bool isDashed = picture.style == DrawStyle::HiddenLinesDashed;
    const auto selected = std::ranges::count_if(choice.instances, &SeenInstance::highlighted);
    // It draws the selection twice.
    const bool glows = picture.style != DrawStyle::Wireframe &&
                       (quality.isQuick ? 2 * selected : selected + 1) <= std::ssize(choice.instances);
    Passes passes;
    for (const ChosenCluster& chosen : choice.clusters) {
        const SeenInstance& seen = choice.instances[chosen.instance];
        DrawState state = stateOf(*chosen.cluster, seen, picture);
        state.clipped = chosen.crossesSection;
        if (quality.litByVertex && state.shape == Shape::Surface && state.finish == Finish::Plain) {
            state.shape = Shape::SurfaceLitByVertex;
        }
        const bool isSurface = chosen.cluster->kind == Cluster::Kind::Triangles;
        const bool isCad = seen.instance->body->mesh.cad.has_value();
        if (isSurface && !seen.instance->isGhost && (isDashed || (state.shape == Shape::Wire && isCad))) {
            appendSilhouettes(passes.silhouettes[seen.highlighted ? 1 : 0], *chosen.cluster, seen,
                              picture.camera.isPerspective());
        }
        if (isSurface && glows && seen.highlighted) {
            passes.hidden.push_back(
                {{.shape = Shape::Glow, .skip = state.skip, .mirrored = state.mirrored, .clipped = state.clipped},
                 &chosen});
        }
        if (state.shape == Shape::Edges) {
            passes.edges.push_back({state, &chosen});
            if (isDashed && !chosen.cluster->isTangent) {
                passes.hidden.push_back({{.shape = Shape::HiddenEdges, .clipped = state.clipped}, &chosen});
            }
        } else if (state.translucent) {
            passes.translucent.push_back({state, &chosen});
            state.skip = Skip::Fronts;
            passes.translucent.push_back({state, &chosen});
        } else if ((state.shape != Shape::Wire || !isCad) &&
                   !(state.skip == Skip::Backs && showsOnlyBacks(*chosen.cluster, seen, picture.camera))) {
            passes.opaque.push_back({state, &chosen});
        }
    }
    // Instances of a cluster together, the nearest first, so that hidden pixels are not shaded.
    for (std::vector<Item>* items : {&passes.opaque, &passes.hidden, &passes.edges}) {
        std::ranges::sort(*items, [](const Item& a, const Item& b) {
            return std::tie(a.state, a.chosen->cluster, a.chosen->depth, a.chosen->instance) <
                   std::tie(b.state, b.chosen->cluster, b.chosen->depth, b.chosen->instance);
        });
    }
    // All backs from far to near, then all fronts: right for parts inside one another, as in a glass housing.
    std::ranges::sort(passes.translucent, [](const Item& a, const Item& b) {
        return std::tie(b.state.skip, b.chosen->depth, a.chosen) < std::tie(a.state.skip, a.chosen->depth, b.chosen);
    });
    return passes;
}

/// No order of whole triangles is right for parts that cross. Ghosts are all of one colour, and need none.
int layersToPeel(const DetailChoice& choice, std::span<const Item> translucent) {
    constexpr double mostLayers = 8;
    constexpr double mostTriangles = 3e6;
    std::set<std::uint32_t> parts;
    double triangles = 0;
    for (const auto& [state, chosen] : translucent) {
        if (state.finish != Finish::Plain) {
            return 0;
        }
        if (!choice.instances[chosen->instance].instance->isGhost) {
            parts.insert(chosen->instance);
        }
        triangles += chosen->count / 3.0;
    }
    return parts.size() < 2 ? 0
                            : static_cast<int>(std::min(
                                  {mostLayers, 3.0 * static_cast<double>(parts.size()), mostTriangles / triangles}));
}

/// Depth peeling (Everitt, 2001), from the back.
void appendTranslucent(DrawList& list, const DetailChoice& choice, std::vector<Item> items, int layers) {
    const auto step = [&](DrawState::Peel peel, int layer) {
        for (Item& item : items) {
            item.state.peel = peel;
        }
        append(list, choice, items, layer);
    };
    for (int layer = 1; layer <= layers; ++layer) {
        step(DrawState::Peel::Find, layer);
        step(DrawState::Peel::Blend, layer);
    }
    layers > 0 ? step(DrawState::Peel::Rest, layers + 1) : step(DrawState::Peel::None, 0);
}

} // namespace

DrawList planDrawing(const Picture& picture, QSize size, const Quality& quality) {
    const DetailChoice choice = chooseDetail(picture, size, quality);
    const Camera& camera = picture.camera;
    DrawList list{.picture = picture,
                  .size = size,
                  .depths = depthRangeOf(camera, picture.scene->bounds(), picture.ground),
                  .cost = choice.cost,
                  .exact = choice.exact};

    const Passes passes = passesOf(choice, picture, quality);
    const std::vector<DrawnVertex> grid =
        picture.ground ? groundLines(groundFor(camera, picture.scene->bounds()), camera, picture.isDark())
                       : std::vector<DrawnVertex>();
    // First, so that it never lies across a part, even one below the ground.
    appendLoose(list, Shape::Grid, grid);
    appendLoose(list, Shape::Points, dotsOf(choice, false));
    appendLoose(list, Shape::Points, dotsOf(choice, true), true);
    append(list, choice, passes.opaque);
    appendCaps(list);
    append(list, choice, passes.hidden);
    for (const bool highlighted : {false, true}) {
        appendLoose(list, picture.style == DrawStyle::Wireframe ? Shape::Edges : Shape::HiddenEdges,
                    passes.silhouettes[highlighted ? 1 : 0], highlighted);
    }
    append(list, choice, passes.edges);
    appendTranslucent(list, choice, passes.translucent, quality.isQuick ? 0 : layersToPeel(choice, passes.translucent));
    list.retouch = needsEyeDome(choice) ? Retouch::EyeDome : retouchFor(list, quality);
    return list;
}

} // namespace partscope
