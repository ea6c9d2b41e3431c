#pragma once

#include "geometry/axis.h"
#include "geometry/diagnostic.h"
#include "geometry/mesh.h"
#include "metrology/pmi/pmi.h"

#include <QDateTime>
#include <QStringList>

#include <functional>
#include <optional>
#include <vector>

namespace partscope {

/// One row of a model's tree: an assembly, a placed part, or both.
struct Node {
    /// May be empty. Projects find a part again by its name and those of its ancestors.
    QString name;
    /// An earlier node; -1 for the root only.
    int parent = -1;
    /// From this node's frame to its parent's.
    glm::dmat4 transform{1};
    /// Into `Model::meshes`, or -1. Instances share one mesh.
    int mesh = -1;
    /// For a CAD part that the file places at an angle: the tight box of its exact surfaces in the model's frame.
    std::optional<Box> exactBounds;
    /// Whether its mesh only helps to construct or annotate the part, and so is not measured with it.
    bool isReference = false;
    /// It covers the descendants.
    bool isHiddenByFile = false;
};

/// Differs after a file has been written, replaced or removed.
struct FileStamp {
    /// -1 if there is no such file.
    qint64 size = -1;
    QDateTime modified;
    QDateTime metadataChanged;

    bool operator==(const FileStamp&) const = default;
};

/// What a file holds.
struct Model {
    /// In lower case: "stl", "step", "glb".
    QString format;
    /// What the file or its format declares: "mm", "in", or for a unit with no name its length, "12.5 mm".
    /// If there is one, the nodes' transforms already lead to millimetres.
    std::optional<QString> unit;
    Axis up = Axis::Z;
    /// Depth first: node 0 is the root, and each node's descendants follow it directly.
    std::vector<Node> nodes;
    std::vector<Mesh> meshes;
    /// All that was skipped or repaired.
    Diagnostics warnings;
    /// Other files that were read for it: materials, textures, buffers.
    QStringList companions;
    /// The file's, from before it was read.
    FileStamp stamp;
    Pmi pmi;
};

/// Gets a model that is still being read, with the parts that have triangles so far. It is not to be measured.
using Drafted = std::function<void(Model)>;

} // namespace partscope
