#pragma once

#include "io/import/cad/pmi/requirements.h"
#include "scene/model.h"

namespace partscope::cad {

/// A file's PMI in the frames of its parts.
struct ReadPmi {
    /// Its annotations are below instead.
    Pmi rest;
    std::vector<ReadAnnotation> annotations;
    /// For each product definition shape of a part, the number of one of its faces.
    std::map<int, int> faceOfShape;
    std::size_t unread = 0;
};

ReadPmi readPmi(const StepText& text);

/// Gives the model the PMI, once for each placement of an annotated part. Only the first placement gets the callouts.
void addPmi(Model& model, const ReadPmi& read);

} // namespace partscope::cad
