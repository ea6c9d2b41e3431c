#include "geometry/vectors.h"
#include "io/common/messages.h"
#include "io/import/cad/pmi/read_pmi.h"

#include <algorithm>

namespace partscope::cad {
namespace {

/// Beyond this many, further placements of annotated parts go without.
constexpr std::size_t mostAnnotations = 20'000;

/// Where the faces of a file have come to be.
class FaceIndex {
public:
    explicit FaceIndex(const Model& model) : model_(model), nodesOfMesh_(model.meshes.size()) {
        for (int node = 0; node < std::ssize(model.nodes); ++node) {
            const Node& own = model.nodes[node];
            toModel.push_back(own.parent < 0 ? own.transform : toModel[own.parent] * own.transform);
            if (own.mesh >= 0) {
                nodesOfMesh_[own.mesh].push_back(node);
            }
        }
        for (std::size_t mesh = 0; mesh < model.meshes.size(); ++mesh) {
            for (std::uint32_t face = 0; model.meshes[mesh].cad && face < model.meshes[mesh].cad->faces.size();
                 ++face) {
                if (const CadFace& own = model.meshes[mesh].cad->faces[face];
                    own.entity != 0 && own.triangleCount > 0) {
                    faces_.emplace(own.entity, std::pair(mesh, face));
                }
            }
        }
    }

    /// Each placement of each piece that has been made of the face.
    [[nodiscard]] std::vector<AnnotatedFace> placementsOf(AnnotatedFace face) const {
        std::vector<AnnotatedFace> found;
        for (auto [each, end] = faces_.equal_range(face.entity); each != end; ++each) {
            face.face = each->second.second;
            for (const int node : nodesOfMesh_[each->second.first]) {
                face.node = node;
                found.push_back(face);
            }
        }
        return found;
    }

    /// Those in the same placement of a part as `owner`. For an annotation of the whole model, the face must have just
    /// one.
    [[nodiscard]] std::vector<AnnotatedFace> placedWith(const AnnotatedFace& face, int owner) const {
        std::vector<AnnotatedFace> found = placementsOf(face);
        if (std::ranges::count(found, owner, &AnnotatedFace::node) > 0) {
            std::erase_if(found, [&](const AnnotatedFace& each) { return each.node != owner; });
        } else if (owner >= 0) {
            std::erase_if(found, [&](const AnnotatedFace& each) {
                return model_.nodes[each.node].parent != owner &&
                       model_.nodes[each.node].parent != model_.nodes[owner].parent;
            });
        }
        return found.empty() || found.front().node != found.back().node ? std::vector{face} : found;
    }

    std::vector<glm::dmat4> toModel;

private:
    const Model& model_;
    std::vector<std::vector<int>> nodesOfMesh_;
    std::multimap<int, std::pair<std::size_t, std::uint32_t>> faces_;
};

} // namespace

void addPmi(Model& model, const ReadPmi& read) {
    Pmi& pmi = model.pmi = read.rest;
    std::size_t unread = read.unread;
    if (!read.annotations.empty()) {
        const FaceIndex index(model);
        const auto frameAt = [&](int owner) { return owner < 0 ? glm::dmat4(1) : index.toModel[owner]; };
        const auto add = [&](const Annotation& annotation, int owner) {
            Annotation& placed = pmi.annotations.emplace_back(annotation);
            placed.owner = owner;
            placed.point = placed.point ? std::optional(movedBy(frameAt(owner), *placed.point)) : std::nullopt;
            for (const AnnotatedFace& face : std::exchange(placed.faces, {})) {
                std::ranges::copy(index.placedWith(face, owner), std::back_inserter(placed.faces));
            }
        };
        std::map<int, std::set<int>> owners;
        for (const auto& [shape, face] : read.faceOfShape) {
            for (const AnnotatedFace& each : index.placementsOf({face})) {
                owners[shape].insert(each.node);
            }
        }
        // The first placements keep their numbers, by which callouts know them.
        for (const ReadAnnotation& each : read.annotations) {
            add(each, owners[each.shape].empty() ? -1 : *owners[each.shape].begin());
        }
        for (const ReadAnnotation& each : read.annotations) {
            for (const int owner : owners[each.shape]) {
                if (owner != *owners[each.shape].begin()) {
                    pmi.annotations.size() < mostAnnotations ? add(each, owner) : void(++unread);
                }
            }
        }
        const auto frameOfCallout = [&](const Callout& callout) {
            return frameAt(pmi.annotations[callout.annotations.front()].owner);
        };
        for (Callout& callout : pmi.callouts) {
            const glm::dmat4 frame = frameOfCallout(callout);
            for (glm::dvec3& point : callout.points) {
                point = movedBy(frame, point);
            }
            callout.facing = glm::dmat3(frame) * callout.facing;
        }
        for (SavedView& view : pmi.views) {
            const glm::dmat4 frame =
                view.callouts.empty() ? glm::dmat4(1) : frameOfCallout(pmi.callouts[view.callouts.front()]);
            view.forward = glm::dmat3(frame) * view.forward;
            view.up = glm::dmat3(frame) * view.up;
            for (Plane& plane : view.sections) {
                plane = plane.transformed(frame);
            }
        }
    }
    warnOf(model.warnings, Diagnostic("unread_annotations", "Annotations that cannot be read: %1."), unread);
}

} // namespace partscope::cad
