#pragma once

#include "camera/camera.h"
#include "geometry/placement.h"
#include "metrology/dimension.h"
#include "metrology/plan/plan.h"
#include "scene/unit.h"

#include <QHash>
#include <QList>
#include <QSet>

#include "geometry/mesh.h"
#include "scene/draw_style.h"
#include <algorithm>

namespace partscope {

/// One file in the scene and what the user has done to it. Parts are named by `LoadedNode::key`, so an entry stays
/// whole while its file is missing or changed. What holds for a node holds for its descendants.
struct ModelEntry {
    int id = 0;
    /// Absolute.
    QString path;
    /// Used if the file declares none.
    Unit assumedUnit = Unit::Millimetre;
    QHash<QString, Placement> placements;
    QSet<QString> hidden;
    QSet<QString> removed;
    /// Of the nodes that the file hides, and of its reference geometry. These two do not cover descendants.
    QSet<QString> revealed;
    QSet<QString> takenIn;
    /// Used whatever the file declares.
    std::optional<Unit> forcedUnit;

    bool operator==(const ModelEntry&) const = default;
};

/// Which of the models' own annotations are shown.
struct ShownAnnotations {
    /// The name of a view that a file has saved. If it has none of that name, all are.
    QString view;
    bool areHidden = false;

    bool operator==(const ShownAnnotations&) const = default;
};

/// What the user has given a node and its descendants instead of the file's own.
struct Appearance {
    std::optional<Colour> colour;
    /// Above 0, and at most 1.
    std::optional<double> opacity;

    bool operator==(const Appearance&) const = default;
};

/// By model id, then by node key.
using Appearances = QHash<int, QHash<QString, Appearance>>;

/// How the scene is put on show. It is no edit, and only a viewpoint keeps it.
struct Staging {
    /// At 1, the parts are just clear of each other.
    double explosion = 0;
    /// Node keys by model id. If there are any, all other parts are ghosts.
    QHash<int, QSet<QString>> solid;

    bool operator==(const Staging&) const = default;
};

inline constexpr double greatestExplosion = 2.5;

struct Viewpoint {
    QString name;
    Camera camera;
    /// By model id.
    QHash<int, QSet<QString>> hidden;
    /// A PNG file.
    QByteArray thumbnail;
    QList<Plane> sections;
    QHash<int, QSet<QString>> revealed;
    ShownAnnotations annotations;
    /// Each of these three that is missing stays as it is.
    std::optional<Appearances> appearances;
    std::optional<DrawStyle> style;
    std::optional<bool> showsLabels;
    Staging staging;
    /// The name of the tool that colours the parts, if one does.
    QString colourMap;

    bool operator==(const Viewpoint&) const = default;
};

inline constexpr int mostSections = 3;

/// All that can be edited, undone and saved. Copies share their data, so keeping one for each undo step is cheap.
struct Document {
    QList<ModelEntry> models;
    QList<Viewpoint> viewpoints;
    /// What lies above any of these planes is cut away.
    QList<Plane> sections;
    QList<Dimension> dimensions;
    /// In grams per cubic centimetre.
    std::optional<double> density;
    std::optional<Plan> plan;
    ShownAnnotations annotations;
    Appearances appearances;
    /// Of parts that are not of `density`: by model id, then by the part's key.
    QHash<int, QHash<QString, double>> densities;
    /// What stock has to spare on each side.
    double allowance = 0;

    /// Whether the plan has an actual to hold against its nominal.
    [[nodiscard]] bool isComparing() const { return plan && plan->actual != 0; }

    [[nodiscard]] const ModelEntry* find(int id) const {
        const auto found = std::ranges::find(models, id, &ModelEntry::id);
        return found == models.end() ? nullptr : &*found;
    }

    /// The entry must exist.
    ModelEntry& entry(int id) { return *std::ranges::find(models, id, &ModelEntry::id); }

    bool operator==(const Document&) const = default;
};

} // namespace partscope
