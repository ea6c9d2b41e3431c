#include "io/common/messages.h"
#include "io/import/cad/cad_files.h"

#include <BRepTools.hxx>
#include <BRep_Builder.hxx>
#include <BinTools.hxx>

#include <sstream>

namespace partscope::cad {

CadDocument readBrep(const ImportJob& job, const Message_ProgressRange& progress) {
    std::string content = fileContent(job.path);
    const std::string start = content.substr(0, 200);
    if (start.find("CASCADE Topology V") == std::string::npos) {
        throw problems::notOfFormat("BREP");
    }
    const bool binary = start.find("Open CASCADE Topology V") != std::string::npos;
    std::istringstream stream(std::move(content));
    // Left alone, the readers go on past the end with whatever values they last had.
    stream.exceptions(std::ios::failbit | std::ios::badbit);
    CadDocument document;
    try {
        if (binary) {
            BinTools::Read(document.root.shape, stream, progress);
        } else {
            BRepTools::Read(document.root.shape, stream, BRep_Builder(), progress);
        }
    } catch (const std::ios::failure&) {
        throw stream.eof() ? problems::cutShort() : problems::notOfFormat("BREP");
    }
    return document;
}

} // namespace partscope::cad
