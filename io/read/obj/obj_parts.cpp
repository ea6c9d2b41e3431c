#include "io/read/obj/obj_parts.h"

#include "io/common/messages.h"
#include "io/limits.h"
#include "io/read/closed_solids.h"
#include "io/read/parse/large_vector.h"

#include <map>

namespace partscope {
namespace {

using ObjRuns = std::vector<const ObjFile::Run*>;

std::vector<ObjRuns> piecesOf(const ObjFile& obj) {
    std::vector<ObjRuns> pieces;
    std::map<std::pair<std::size_t, QString>, std::size_t> numbers;
    for (const ObjFile::Run& run : obj.runs) {
        const auto [entry, fresh] = numbers.try_emplace({run.objectNumber, run.group}, pieces.size());
        if (fresh) {
            pieces.emplace_back();
        }
        pieces[entry->second].push_back(&run);
    }
    if (pieces.size() > limits::nodes) {
        throw Read::tooManyParts();
    }
    return pieces;
}

void joinSolids(const ObjFile& obj, std::vector<ObjRuns>& pieces, const Progress& progress) {
    std::vector<Piece> surfaces;
    for (const ObjRuns& runs : pieces) {
        Piece& surface = surfaces.emplace_back();
        for (const ObjFile::Run* run : runs) {
            surface.push_back(std::span(obj.faces.triangles).subspan(run->begin, run->end - run->begin));
        }
    }
    const std::vector<std::uint32_t> owners = ownersOfPieces(obj.positions, surfaces, progress);
    for (std::uint32_t piece = 0; piece < pieces.size(); ++piece) {
        if (owners[piece] != piece) {
            append(pieces[owners[piece]], std::exchange(pieces[piece], {}));
        }
    }
    std::erase(pieces, ObjRuns());
}

} // namespace

std::vector<ObjPart> partsOf(const ObjFile& obj, const Progress& progress) {
    std::vector<ObjRuns> pieces = piecesOf(obj);
    if (pieces.size() > 1) {
        joinSolids(obj, pieces, progress);
    }
    std::map<std::size_t, std::size_t> partsOfObject;
    for (const ObjRuns& runs : pieces) {
        ++partsOfObject[runs.front()->objectNumber];
    }
    std::vector<ObjPart> parts;
    for (ObjRuns& runs : pieces) {
        const ObjFile::Run& run = *runs.front();
        const bool wholeObject = !run.object.isEmpty() && partsOfObject[run.objectNumber] == 1;
        // One face's name is no name for the only solid.
        const bool joined = pieces.size() == 1 && runs.back()->group != run.group;
        parts.push_back({wholeObject || joined || run.group.isEmpty() ? run.object : run.group, std::move(runs)});
    }
    return parts;
}

} // namespace partscope
