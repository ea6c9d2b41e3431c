#pragma once

#include "scene/model.h"

namespace partscope {

/// Objects that place each other, as 3MF and AMF describe a model. Object 0 is the whole.
struct ObjectGraph {
    struct Use {
        std::size_t object = 0;
        glm::dmat4 transform{1};
        /// Takes the place of the object's own, unless empty.
        QString name;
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

    /// Gives `object` the mesh, or if `asChild`, a new object that has it.
    void addMesh(std::size_t object, Mesh mesh, const QString& name, bool asChild);
};

/// The tree with a node for each placement. Throws a `FileError` for a cycle, or for more nodes than the limit
/// before any is made.
Model expand(ObjectGraph graph);

} // namespace partscope
