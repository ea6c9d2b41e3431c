#include "metrology/pmi/caveat.h"

namespace partscope {

Diagnostic reasonOf(Caveat caveat) {
    switch (caveat) {
    case Caveat::PerUnit:
        return Diagnostic(
            "pmi_per_unit",
            "The whole feature is beyond this tolerance, and it is not judged per unit of length or area.");
    case Caveat::TangentPlane:
        return Diagnostic("pmi_tangent_plane",
                          "The whole face is beyond this tolerance, and its tangent plane is not judged.");
    case Caveat::Average:
        return Diagnostic("pmi_average",
                          "Some two-point sizes are beyond the limits, and their average is not judged.");
    case Caveat::GreatestBonus:
        return Diagnostic("pmi_greatest_bonus",
                          "It fails without a bonus, and a bonus with a greatest value is not judged.");
    case Caveat::NoFaces:
        return Diagnostic("pmi_no_faces", "The file does not tie it to faces that it can be judged on.");
    case Caveat::PartOfAFace:
        return Diagnostic("pmi_part_of_a_face", "It holds for only a part of a face, and fails on the whole.");
    case Caveat::UnknownModifier:
        return Diagnostic("pmi_unknown_modifier", "It has a modifier that Partscope cannot apply.");
    case Caveat::NoDatum:
        return Diagnostic("pmi_no_datum", "The file does not tie one of its datums to faces or targets.");
    case Caveat::Thread:
        return Diagnostic("pmi_thread", "A thread needs a gauge.");
    case Caveat::Unreadable:
        return Diagnostic("pmi_unreadable", "Its value cannot be read from the file.");
    case Caveat::UnknownKind:
    case Caveat::None:
        break;
    }
    return Diagnostic("pmi_unknown_kind", "Partscope cannot judge this kind of requirement.");
}

} // namespace partscope
