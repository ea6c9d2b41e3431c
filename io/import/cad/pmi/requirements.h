#pragma once

#include "io/import/cad/pmi/aspects.h"

namespace partscope::cad {

/// An annotation before it has been joined to the model's nodes.
struct ReadAnnotation : Annotation {
    /// The product definition shape that it is on.
    int shape = 0;
    /// The other entities that a callout may name it by.
    std::vector<int> aliases;
};

/// The datums and their targets, the tolerances and the dimensions, each kind in the order of their numbers.
std::vector<ReadAnnotation> requirementsIn(const StepText& text, const Aspects& aspects);

/// Adds an aspect's faces, without those that it has already.
void addGeometry(ReadAnnotation& annotation, const Aspects::Geometry& geometry);

} // namespace partscope::cad
