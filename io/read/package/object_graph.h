#pragma once

#include "geometry/progress.h"
#include "scene/model.h"

namespace partscope {

/// Objects that place each other, as 3MF and AMF describe a model. Object 0 is the whole.
struct ObjectGraph {
    struct Use {
        std::size_t object = 0;
        glm::dmat4 transform{1};
        /// Takes the place of the object's own, unless empty.
        QString name;
        /// Whether its volume is taken away from those of the uses beside it.
        bool isNegative = false;
    };

    struct Object {
        QString name;
        int mesh = -1;
        std::vector<Use> uses;
    };

    std::vector<Object> objects{1};
    std::vector<Mesh> meshes;
    /// How many objects and volumes were left out because they only help the print.
    std::size_t printingAids = 0;
    Diagnostics warnings;

    /// Makes one part of those of the object's uses that overlap, as a slicer prints their union.
    void uniteVolumes(std::size_t object, const Progress& progress);
    /// Takes the volumes of the object's negative uses away from its others, and drops those uses.
    void subtractNegatives(std::size_t object, const Progress& progress);

    /// For this use alone: others may use the same object.
    void replaceMesh(Use& use, Mesh mesh);
    /// Gives `object` the mesh, or if `asChild`, a new object that has it.
    void addMesh(std::size_t object, Mesh mesh, const QString& name, bool asChild);
};

/// The tree with a node for each placement. Throws a `FileError` for a cycle, or for more nodes than the limit
/// before any is made.
Model expand(ObjectGraph graph);

} // namespace partscope
