#pragma once

#include "compare/revision/differences.h"
#include "features/holes/holes.h"
#include "geometry/diagnostic.h"

namespace partscope {

struct NamedPart {
    PlacedBody placed;
    std::string name;
};

/// In the earlier revision's world.
struct Change {
    enum class Kind { Added, Removed, Changed, Moved };
    enum class Subject { Part, Hole, Region };

    Kind kind = Kind::Changed;
    Subject subject = Subject::Region;
    /// The name of the part that it is, or is in.
    std::string part;
    glm::dvec3 at{0};
    Box bounds;
    /// How far it moved, or how far the faces of a region did. Zero if the region has no such figure.
    double distance = 0;
    double degrees = 0;
    std::optional<Hole> before;
    std::optional<Hole> after;
    std::optional<Resizing> resizing;
};

struct Changes {
    std::vector<Change> list;
    /// Volumes. A part that only moved counts in neither. None if a part that changed is not closed.
    std::optional<double> added = 0;
    std::optional<double> removed = 0;
    /// What lays the later revision on the earlier, if it has another origin.
    std::optional<glm::dmat4> motion;
    /// For each later part, the number of the earlier one that it is.
    std::vector<std::optional<std::size_t>> partners;
    ChangedSkins skins;
};

enum class Skins { LeftOut, Made };

/// No part may be a cloud. `makeNominal` gives the surface of a part that may have changed.
Changes changesBetween(std::span<const NamedPart> earlier, std::vector<NamedPart> later,
                       const NominalMaker& makeNominal, Skins skins, const Progress& progress = {});

} // namespace partscope
