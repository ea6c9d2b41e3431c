#include "io/import/assimp/scene_conversion.h"

#include "io/common/assembly_tree.h"
#include "io/common/messages.h"
#include "io/import/assimp/file_frame.h"
#include "io/import/assimp/meshes.h"
#include "io/import/assimp/rounding.h"

#include <assimp/scene.h>

#include <map>

namespace partscope {
namespace {

std::string_view nameOf(const aiNode& node) {
    return node.mName.C_Str();
}

/// Assimp spreads the pivots of one FBX node over a chain of nodes.
bool isPivot(const aiNode& node) {
    return node.mNumMeshes == 0 && nameOf(node).find("_$AssimpFbx$_") != std::string_view::npos;
}

class Conversion {
public:
    Conversion(const aiScene& scene, const ImportJob& job)
        : scene_(scene), job_(job), finishes_(readFinishes(scene, isGltf(job.format))),
          transforms_(*scene.mRootNode, job.path, job.format) {}

    ImportResult run() && {
        const FileFrame frame = fileFrame(scene_, transforms_.of(*scene_.mRootNode), job_.path, job_.format);
        Model& model = result_.model;
        model.format = job_.format;
        model.unit = frame.unit;
        model.up = frame.up;
        add(*scene_.mRootNode, -1, frame.rootTransform, 0);
        if (model.meshes.empty()) {
            throw problems::noGeometry();
        }
        if (isMadeUpRootName(model.nodes[0].name)) {
            model.nodes[0].name.clear();
        }
        warnOf(model.warnings, problems::linesSkipped(), skippedLines_);
        addWarnings(model.warnings, checkRounding(model));
        result_.images = std::move(finishes_.images);
        return std::move(result_);
    }

private:
    struct Part {
        int surface = -1;
        int cloud = -1;
    };

    static bool isMadeUpRootName(const QString& name) {
        return name == "ROOT" || name == "RootNode" || (name.startsWith('<') && name.endsWith('>'));
    }

    void add(const aiNode& source, int parent, const glm::dmat4& transform, std::size_t depth) {
        Model& model = result_.model;
        const Part part = partOf(source);
        const int mesh = part.surface >= 0 ? part.surface : part.cloud;
        QString name = QString::fromUtf8(source.mName.C_Str());
        // What Assimp calls a glTF node that has no name.
        if (name.startsWith("nodes[") && name.endsWith(']')) {
            name.clear();
        }
        const int index = addNode(model, {name, parent, transform, mesh}, depth);
        if (part.cloud >= 0 && part.cloud != mesh) {
            addNode(model, {.name = name, .parent = index, .mesh = part.cloud}, depth + 1);
        }
        addChildren(source, index, glm::dmat4(1), depth + 1);
        dropIfBare(model, index);
    }

    void addChildren(const aiNode& source, int parent, const glm::dmat4& pivots, std::size_t depth) {
        for (const aiNode* child : std::span(source.mChildren, source.mNumChildren)) {
            if (child == nullptr) {
                throw problems::missingPart();
            }
            const glm::dmat4 transform = pivots * transforms_.of(*child);
            if (isPivot(*child)) {
                addChildren(*child, parent, transform, depth);
            } else {
                add(*child, parent, transform, depth);
            }
        }
    }

    /// Nodes with the same list of meshes are instances of one part.
    Part partOf(const aiNode& source) {
        std::vector<const aiMesh*> pieces;
        for (const unsigned index : std::span(source.mMeshes, source.mNumMeshes)) {
            if (index >= scene_.mNumMeshes || scene_.mMeshes[index] == nullptr) {
                throw problems::missingPart();
            }
            if (scene_.mMeshes[index]->HasPositions()) {
                pieces.push_back(scene_.mMeshes[index]);
            }
        }
        const auto [place, isNew] = parts_.try_emplace(pieces);
        if (isNew) {
            JoinedMeshes joined = joinMeshes(pieces, finishes_);
            place->second = {keep(std::move(joined.surface)), keep(std::move(joined.cloud))};
            for (ImageUse use : joined.imageUses) {
                use.mesh = place->second.surface;
                result_.imageUses.push_back(use);
            }
            skippedLines_ += joined.skippedLines;
            job_.progress.report(std::min(1.0, static_cast<double>(parts_.size()) / (scene_.mNumMeshes + 1.0)));
        }
        return place->second;
    }

    int keep(Mesh mesh) {
        if (mesh.positions.empty()) {
            return -1;
        }
        result_.model.meshes.push_back(std::move(mesh));
        return static_cast<int>(result_.model.meshes.size()) - 1;
    }

    const aiScene& scene_;
    const ImportJob& job_;
    Finishes finishes_;
    NodeTransforms transforms_;
    ImportResult result_;
    std::map<std::vector<const aiMesh*>, Part> parts_;
    std::size_t skippedLines_ = 0;
};

} // namespace

ImportResult convertScene(const aiScene& scene, const ImportJob& job) {
    return Conversion(scene, job).run();
}

} // namespace partscope
