#pragma once

#include "scene/scene.h"

/// Each edit returns the document as it would be afterwards.
namespace partscope {

void setPlacement(ModelEntry& entry, const QString& key, const Placement& placement);

/// The new entry is the last.
Document withModel(Document document, const QString& path, Unit assumedUnit = Unit::Millimetre);
Document withoutModel(Document document, int id);
/// The plan stays, without its actual, if the user has put checks or datums in it.
Document withoutComparison(Document document);
/// The dimensions on the plan's nominal become its checks, in their order.
Document withDimensionsAsChecks(Document document);
/// Deleting a model's root takes the model out of the document.
Document withoutParts(const Scene& scene, const Selection& parts);

Document withDeletedPartsRestored(Document document);

/// The model is scaled about the origin, with its placements; so are viewpoints and sections, if it is the only model.
/// It must be loaded. The unit overrides one that the file declares.
Document withUnit(const Scene& scene, int id, Unit unit);

Document withHidden(const Scene& scene, const Selection& parts);
/// Shows the parts whole, and of what was hidden around them nothing else.
Document withShown(const Scene& scene, const Selection& parts);
Document withIsolated(const Scene& scene, const Selection& parts);
/// What the file itself hides stays as it is.
Document withAllShown(Document document);
/// The reference geometry among the parts counts as part of the model, or no longer does.
Document withReferenceTakenIn(const Scene& scene, const Selection& parts, bool takenIn);

/// Changes that of each part, and of those of its descendants that have their own.
Document withAppearance(const Scene& scene, const Selection& parts, const std::function<void(Appearance&)>& change);

/// With none, the parts are of the document's again.
Document withDensity(const Scene& scene, const Selection& parts, const std::optional<double>& density);

Document withPlacement(const Scene& scene, const Selection& parts, const Placement& placement);
/// These two move the parts together, keeping their places among themselves.
Document droppedToGround(const Scene& scene, const Selection& parts, Axis upAxis);
Document centredOnOrigin(const Scene& scene, const Selection& parts);

Viewpoint viewpointOf(const Document& document, const Camera& camera);
/// With the viewpoint's visible parts, their colours and its sections. A model added since it was saved is shown.
Document asSeenFrom(Document document, const Viewpoint& viewpoint);

/// The new one is the last. It gets an id, and `pattern` with the first number that is free as its name.
Document withDimension(Document document, Dimension dimension, const QString& pattern);
/// The same for a check.
std::string freeCheckName(const Plan& plan, const QString& pattern);
Document withoutDimension(Document document, int id);
Document withChangedDimension(Document document, int id, const std::function<void(Dimension&)>& change);

/// The root of every model.
Selection wholeModels(const Document& document);

} // namespace partscope
