#pragma once

#include "geometry/placed_body.h"
#include "scene/document.h"
#include "scene/loaded_model.h"

namespace partscope {

/// The loaded files, by path. A document's model that is not here is missing.
using Library = QHash<QString, std::shared_ptr<const LoadedModel>>;

/// A node of one of the document's models. Node 0 is the whole model, even a missing one.
struct PartRef {
    int model = 0;
    int node = 0;

    auto operator<=>(const PartRef&) const = default;
};

using Selection = std::vector<PartRef>;

/// A body where it stands in the world.
struct Instance {
    const Body* body = nullptr;
    /// From the part's frame to the world's, in millimetres.
    glm::dmat4 transform{1};
    /// Around the instance; tight unless the user has turned it to an angle.
    Box bounds;
    PartRef part;
    bool boundsAreTight = true;
    bool visible = true;
    /// Reference geometry that the user has not taken in.
    bool isReference = false;
    Appearance appearance;
    /// Drawn faint and without its colour, to show others.
    bool isGhost = false;

    [[nodiscard]] PlacedBody placed() const { return {body, transform}; }
};

/// The millimetres that one of the model's, as it was read, stands for.
double scaleOf(const ModelEntry& entry, const Model& file);
/// The name of the unit that the file's numbers are taken in.
QString unitReadAs(const ModelEntry& entry, const Model& file);

Selection partsOf(std::span<const Instance* const> instances);
std::vector<PlacedBody> placedBodiesOf(std::span<const Instance* const> instances);

/// A document with its files' geometry placed. It never changes, and keeps that geometry alive.
class Scene {
public:
    Scene() = default;
    Scene(Document document, const Library& library);

    [[nodiscard]] const Document& document() const { return document_; }
    /// Null if the model's file is missing.
    [[nodiscard]] const LoadedModel* model(int id) const { return models_.value(id).get(); }
    [[nodiscard]] QList<std::shared_ptr<const LoadedModel>> models() const { return models_.values(); }
    /// The files that its models have.
    [[nodiscard]] Library library() const;
    /// Every part that is not deleted, hidden ones too.
    [[nodiscard]] const std::vector<Instance>& instances() const { return instances_; }
    /// Of what is visible.
    [[nodiscard]] const Box& bounds() const { return bounds_; }
    [[nodiscard]] bool hasPreview() const;
    /// Whether the two have the same instances.
    [[nodiscard]] bool hasPartsOf(const Scene& other) const {
        return models_ == other.models_ && document_.models == other.document_.models;
    }

    /// Whether the node exists and is not deleted.
    [[nodiscard]] bool contains(const PartRef& part) const;
    /// Whether neither the node nor an ancestor is hidden, by the user or by the file.
    [[nodiscard]] bool isShown(const PartRef& part) const;
    [[nodiscard]] QString keyOf(const PartRef& part) const;
    [[nodiscard]] QString nameOf(const PartRef& part) const;
    /// Its own, or else the document's.
    [[nodiscard]] std::optional<double> densityOf(const PartRef& part) const;
    [[nodiscard]] Placement placementOf(const PartRef& part) const;
    /// What the node's placement turns and scales about. Its model must be loaded.
    [[nodiscard]] glm::dvec3 pivotOf(const PartRef& part) const;
    /// What the placements of the node's ancestors do to it.
    [[nodiscard]] glm::dmat4 inheritedPlacement(const PartRef& part) const;

    [[nodiscard]] std::vector<const Instance*> visibleInstances() const;
    /// Of the selected nodes and their descendants, each once.
    [[nodiscard]] std::vector<const Instance*> instancesOf(const Selection& selection) const;
    /// What figures, exports and comparisons are of: the selection, or without one all that is visible. Reference
    /// geometry is left out, unless nothing else is selected.
    [[nodiscard]] std::vector<const Instance*> countedInstances(const Selection& selection = {}) const;
    /// Null unless the node has a body and is not deleted.
    [[nodiscard]] const Instance* instanceAt(const PartRef& part) const;
    /// Null if the anchor's part is missing or deleted.
    [[nodiscard]] const Instance* instanceOf(const PartAnchor& anchor) const;
    [[nodiscard]] Part partOf(const Instance& instance) const;
    /// This scene must outlive it.
    [[nodiscard]] PartFinder finder() const;

    /// The selection in tree order, without nodes whose ancestor is selected too.
    [[nodiscard]] Selection topmostOf(Selection selection) const;

    /// By model id.
    [[nodiscard]] QHash<int, QSet<QString>> keysOf(const Selection& selection) const;

    /// For looking at, never for measuring. There is a shift for each instance or for none, and they keep their order.
    [[nodiscard]] Scene staged(std::span<const glm::dvec3> shifts, const QHash<int, QSet<QString>>& solid) const;

private:
    void place(const ModelEntry& entry, const LoadedModel& model);
    void applyAppearances(int id);
    [[nodiscard]] int endOf(const PartRef& part) const;
    [[nodiscard]] bool isWithin(const PartRef& part, const QSet<QString>& keys) const;

    Document document_;
    QHash<int, std::shared_ptr<const LoadedModel>> models_;
    /// Sorted by part.
    std::vector<Instance> instances_;
    Box bounds_;
};

} // namespace partscope
