#pragma once

#include <glm/glm.hpp>

#include <optional>
#include <vector>

namespace partscope {

enum class AlignmentFailure {
    /// Fewer than three pairs, or too few points in the scan or on the chosen faces.
    TooFewPoints,
    /// The picked points of one side lie on a line, about which the scan could still turn.
    PointsInLine,
};

/// What the sizes say about units, if they differ by about 25.4 (the first two), 10 or 1000 times.
enum class UnitMismatch {
    None,
    ScanTooSmall,
    ScanTooLarge,
    ScanInCentimetres,
    NominalInCentimetres,
    ScanInMetres,
    NominalInMetres,
};

/// A rigid move of a scan onto a nominal, and how far to trust it. docs/figures.md defines the figures.
struct Alignment {
    /// If set, nothing else means anything but `units`.
    std::optional<AlignmentFailure> failure;

    /// From the world to the world: give it to `Scan::moved`.
    glm::dmat4 transform{1};
    /// The root mean square distance of the points that lie on the nominal; for pairs, between them.
    double residual = 0;
    /// The fraction of the scan's points that lie on the nominal. Pairs have none.
    std::optional<double> overlap;
    /// Points further from the nominal than this are more likely a table or a fixture than the part.
    std::optional<double> suggestedLimit;

    bool poor = false;
    /// Another pose fits as well, or the scan can slide or turn without fitting worse.
    bool ambiguous = false;
    UnitMismatch units = UnitMismatch::None;
    /// Why it is poor: the scan's mirror image fits clearly better.
    bool mirrored = false;
    /// For each other pose that fits as well: the move from a place on the nominal to where this pose puts the piece of
    /// the scan that the other would put there.
    std::vector<glm::dmat4> symmetries;
    /// The scan is of one side of sheet, and fits both skins.
    bool sideInDoubt = false;

    /// Whether distances mean anything after it.
    [[nodiscard]] bool fits() const { return !failure && !poor && units == UnitMismatch::None; }
    [[nodiscard]] bool isGood() const { return fits() && !ambiguous && !sideInDoubt; }
};

} // namespace partscope
