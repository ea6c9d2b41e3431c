#pragma once

#include "scene/model.h"

namespace partscope {

struct NamedMesh {
    QString name;
    Mesh mesh;
};

/// A model of parts that lie where their vertices say. A single part is the root itself.
Model flatModel(std::vector<NamedMesh> parts);
Model flatModel(Mesh mesh);

/// Records that the model's numbers are in a unit of this length, and scales its root to millimetres.
void declareUnit(Model& model, double millimetres);

} // namespace partscope
