#include "io/common/messages.h"
#include "io/limits.h"
#include "io/read/closed_solids.h"
#include "io/read/flat_model.h"
#include "io/read/obj/mtl.h"
#include "io/read/obj/obj_file.h"
#include "io/read/origin.h"
#include "io/read/parse/large_vector.h"
#include "io/read/readers.h"

#include <map>

namespace partscope {
namespace {

struct ObjPart {
    QString name;
    std::vector<const ObjFile::Run*> runs;
};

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
    limits::checkNodes(pieces.size());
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

/// One part for each object and group, except that open ones which together close a solid are one part.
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

using Materials = std::map<QString, Material>;

std::vector<Triangle> gather(const std::vector<Triangle>& triangles, const ObjPart& part) {
    std::vector<Triangle> gathered;
    for (const ObjFile::Run* run : part.runs) {
        const std::span stretch = std::span(triangles).subspan(run->begin, run->end - run->begin);
        gathered.insert(gathered.end(), stretch.begin(), stretch.end());
    }
    return gathered;
}

void addMaterials(Mesh& mesh, const ObjPart& part, const ObjFile& obj, const Materials& materials) {
    std::map<const Material*, std::uint32_t> numbers;
    std::vector<std::uint32_t> numberOfRun;
    for (const ObjFile::Run* run : part.runs) {
        const auto named = materials.find(run->material);
        const Material* material = named == materials.end() ? nullptr : &named->second;
        const auto [entry, fresh] = numbers.try_emplace(material, static_cast<std::uint32_t>(mesh.materials.size()));
        if (fresh) {
            mesh.materials.push_back(material ? *material : Material());
        }
        numberOfRun.push_back(entry->second);
    }
    if (mesh.materials.size() > 1) {
        for (std::size_t run = 0; run < part.runs.size(); ++run) {
            mesh.materialOfTriangle.insert(mesh.materialOfTriangle.end(), part.runs[run]->end - part.runs[run]->begin,
                                           numberOfRun[run]);
        }
    } else if (numbers.contains(nullptr)) {
        mesh.materials.clear();
    }
    const bool textured =
        std::ranges::any_of(mesh.materials, [](const Material& material) { return material.texture != nullptr; });
    if (textured && !obj.faces.uvTriangles.empty()) {
        applyCornerUvs(mesh, gather(obj.faces.uvTriangles, part), obj.uvs);
    }
}

/// The part's own vertices and triangles. `numbers` is scratch with `noUv` for each of the file's vertices.
Mesh extract(const ObjFile& obj, const ObjPart& part, std::vector<std::uint32_t>& numbers) {
    Mesh mesh{.triangles = gather(obj.faces.triangles, part)};
    std::vector<std::uint32_t> used;
    for (Triangle& triangle : mesh.triangles) {
        for (std::uint32_t& vertex : triangle) {
            if (numbers[vertex] == noUv) {
                numbers[vertex] = static_cast<std::uint32_t>(used.size());
                used.push_back(vertex);
            }
            vertex = numbers[vertex];
        }
    }
    std::vector<glm::dvec3> positions;
    positions.reserve(used.size());
    for (const std::uint32_t vertex : used) {
        numbers[vertex] = noUv;
        positions.push_back(obj.positions[vertex]);
        if (!obj.colours.empty()) {
            mesh.colours.push_back(obj.colours[vertex]);
        }
    }
    appendPrecisePositions(mesh, positions);
    return mesh;
}

/// All that the file has, without copying it.
Mesh takeWhole(ObjFile& obj) {
    Mesh mesh{.triangles = std::move(obj.faces.triangles), .colours = std::move(obj.colours)};
    appendPrecisePositions(mesh, obj.positions);
    if (obj.normals.size() == obj.positions.size()) {
        mesh.normals = std::move(obj.normals);
    }
    return mesh;
}

std::vector<NamedMesh> meshesOf(ObjFile& obj, const Materials& materials, const Progress& progress) {
    std::vector<ObjPart> parts = partsOf(obj, progress);
    std::vector<NamedMesh> meshes;
    if (parts.size() <= 1) {
        meshes.push_back({.mesh = takeWhole(obj)});
        for (ObjPart& part : parts) {
            std::ranges::sort(part.runs);
            meshes[0].name = part.name;
            addMaterials(meshes[0].mesh, part, obj, materials);
        }
        return meshes;
    }
    std::vector<std::uint32_t> numbers(obj.positions.size(), noUv);
    for (const ObjPart& part : parts) {
        progress.throwIfCancelled();
        meshes.push_back({part.name, extract(obj, part, numbers)});
        addMaterials(meshes.back().mesh, part, obj, materials);
    }
    return meshes;
}

Diagnostics objWarnings(const ObjFile& obj) {
    Diagnostics warnings;
    warnOf(warnings, problems::shortFaces(), obj.faces.shortFaces);
    warnOf(warnings, problems::linesSkipped(), obj.linesAndCurves);
    warnOf(warnings, Diagnostic("freeform_skipped", "Freeform surfaces were skipped: %1."), obj.surfaces);
    warnOf(warnings, Diagnostic("unknown_statements", "Unknown statements were skipped: %1."), obj.unknownKeywords);
    if (obj.runs.empty() && !obj.positions.empty()) {
        warnings.push_back(Diagnostic("no_faces", "The file has no faces; its vertices are shown as points."));
    }
    return warnings;
}

} // namespace

Model readObj(const InputFile& file, const Progress& progress) {
    ObjFile obj = parseObj(file, progress.step(0, 0.85));
    if (obj.runs.empty() && obj.surfaces > 0) {
        throw FileError(Diagnostic("only_freeform",
                                   "The file holds only freeform surfaces. Export it as a polygon mesh, or as STEP."));
    }
    recutConcaveFaces(obj.faces, obj.positions, progress.step(0.85, 0.9));
    CompanionLoader companions;
    const Materials materials = readMaterials(obj, file.path(), companions, progress);
    Model model = flatModel(meshesOf(obj, materials, progress.step(0.9, 1)));
    model.warnings = objWarnings(obj);
    companions.reportTo(model);
    return model;
}

} // namespace partscope
