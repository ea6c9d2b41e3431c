#pragma once

#include "geometry/plane.h"
#include "metrology/quantity.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace partscope {

// A model's own datums, tolerances and notes: its product manufacturing information. Lengths are millimetres, angles
// degrees, and points in the model's frame.

struct AnnotatedFace {
    /// Its number in the file.
    int entity = 0;
    /// The model's node, and the place among that one's `CadShape::faces`. -1 if it is not among the exact faces.
    int node = -1;
    std::uint32_t face = 0;
    /// A dimension between two things has sides 0 and 1.
    int side = 0;
    /// Set where the file names only an edge of the face.
    bool byEdge = false;

    bool operator==(const AnnotatedFace&) const = default;
};

/// Why a requirement cannot be judged just as it is written.
enum class Caveat : std::uint32_t {
    None,
    // A stricter one is judged instead, so only a pass counts.
    PerUnit,
    TangentPlane,
    Average,
    GreatestBonus,
    PartOfAFace,
    // Nothing is.
    NoFaces,
    UnknownKind,
    UnknownModifier,
    NoDatum,
    Thread,
    Unreadable,
};

struct Annotation {
    enum class Kind : std::uint32_t { Datum, Target, Tolerance, Dimension, Thread, Note, Drawn };

    Kind kind = Kind::Drawn;
    /// Its number in the file. A part that is placed several times has each annotation as often.
    int id = 0;
    std::string name;
    /// A datum's or its target's label; a note's content; the file's word for a kind of dimension.
    std::string text;
    std::vector<AnnotatedFace> faces;
    /// A target's place.
    std::optional<glm::dvec3> point;
    /// Whether it holds for all of the part that nothing else does.
    bool isGeneral = false;
    Quantity quantity = Quantity::Note;
    Caveat caveat = Caveat::None;

    // These are as in `Check`.
    std::optional<double> nominal;
    std::optional<double> lower;
    std::optional<double> upper;
    std::string fit;
    std::optional<double> projected;
    std::optional<double> outside;
    /// Those of F, L, M and T that apply; E for the envelope.
    std::string modifiers;
    /// Such as `A`, `B(M)` or `A-B`.
    std::vector<std::string> datums;
    /// The id of a composite's upper segment.
    int below = 0;
    bool isRoundZone = false;
    /// A basic or reference dimension, which is not inspected.
    bool isUntoleranced = false;

    /// The node that bears it, or -1 for the whole model. Labels of datums hold within one owner.
    int owner = -1;

    [[nodiscard]] bool isRequirement() const {
        return kind == Kind::Tolerance || kind == Kind::Thread || (kind == Kind::Dimension && !isUntoleranced);
    }
};

/// The lines and letters of an annotation, as its author placed them.
struct Callout {
    std::vector<glm::dvec3> points;
    /// Where each polyline, and after those each filled outline, ends among the points.
    std::vector<std::uint32_t> strokeEnds;
    std::vector<std::uint32_t> fillEnds;
    /// The side from which it reads; zero if that is not known.
    glm::dvec3 facing{0};
    /// Into `Pmi::annotations`. It has at least one.
    std::vector<std::uint32_t> annotations;
};

struct SavedView {
    std::string name;
    /// Unit vectors.
    glm::dvec3 forward{0, 0, -1};
    glm::dvec3 up{0, 1, 0};
    std::vector<Plane> sections;
    /// Into `Pmi::callouts`.
    std::vector<std::uint32_t> callouts;
};

struct Pmi {
    std::vector<Annotation> annotations;
    std::vector<Callout> callouts;
    std::vector<SavedView> views;
    /// Whether the file names an ISO standard for its tolerances.
    bool followsIso = false;
    /// Of the topmost product.
    std::string partNumber;
    std::string partName;
    std::string revision;
};

} // namespace partscope
