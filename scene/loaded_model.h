#pragma once

#include "geometry/body.h"
#include "scene/model.h"

#include <QHash>

namespace partscope {

/// A node, with what follows from its place in the tree.
struct LoadedNode : Node {
    /// Names the node in a document, and finds it again when the file has changed. Empty for the root.
    QString key;
    std::vector<int> children;
    /// The first node after this one's descendants.
    int end = 0;
    /// From this node's frame to the model's.
    glm::dmat4 toModel{1};
    /// Tight around the node and its descendants, in the model's frame. Stored placements turn about its middle, which
    /// curves
    /// do not move.
    Box bounds;
};

/// A file's content, ready for use. It never changes.
struct LoadedModel {
    /// Format, unit, up axis, warnings, companions, stamp and PMI. Nodes and meshes are below instead.
    Model file;
    std::vector<LoadedNode> nodes;
    std::vector<std::shared_ptr<const Body>> bodies;
    QHash<QString, int> nodeOfKey;
    /// Whether the bodies are only likenesses, not to be measured.
    bool isPreview = false;
};

std::shared_ptr<const LoadedModel> prepareModel(Model model, Purpose purpose, const Progress& progress = {});

/// A quick likeness with the same tree, or null if the model is small enough to prepare at once.
std::shared_ptr<const LoadedModel> previewModel(const Model& model, const Progress& progress = {});
/// A draft as a preview.
std::shared_ptr<const LoadedModel> prepareDraft(const Model& draft, const Progress& progress = {});

} // namespace partscope
