#include "io/import/assimp/rounding.h"

#include "geometry/box.h"
#include "io/common/messages.h"

#include <algorithm>

namespace partscope {
namespace {

constexpr double floatRounding = std::numeric_limits<float>::epsilon() / 2;
// As fractions of a size.
constexpr double noticeableInModel = 1e-5;
constexpr double noticeableInPart = 1e-3;
constexpr double ruinous = 1e-2;
constexpr double noticeableMillimetres = 0.05;

bool holdsMoreDigitsThanFloats(const QString& format) {
    return QStringList{"dxf",  "dae", "zae", "xml", "fbx", "ifc",  "ifczip", "x3d", "ac",
                       "ac3d", "acc", "ase", "ask", "nff", "enff", "ogex",   "raw"}
        .contains(format);
}

/// The most that rounding moves a point of `box`, after `transform`.
double roundingWithin(const Box& box, const glm::dmat4& transform) {
    const Box reach =
        Box{-glm::max(-box.min, box.max), glm::max(-box.min, box.max)}.transformed(glm::dmat4(glm::dmat3(transform)));
    return floatRounding * std::max({reach.max.x, reach.max.y, reach.max.z});
}

std::string lengthText(double length, const Model& model) {
    return QString::number(QString::number(length, 'g', 2).toDouble()).toStdString() + (model.unit ? " mm" : "");
}

} // namespace

Diagnostics checkRounding(const Model& model) {
    if (!holdsMoreDigitsThanFloats(model.format)) {
        return {};
    }
    std::vector<Box> boxes(model.meshes.size());
    for (std::size_t mesh = 0; mesh < boxes.size(); ++mesh) {
        for (const glm::vec3& position : model.meshes[mesh].positions) {
            if (std::isfinite(position.x + position.y + position.z)) {
                boxes[mesh].add(position);
            }
        }
    }
    std::vector<glm::dmat4> placements;
    std::vector<double> shifts;
    Box whole;
    double worst = 0;
    bool partChanged = false;
    bool anyShapeKept = false;
    for (const Node& node : model.nodes) {
        const glm::dmat4 above = node.parent < 0 ? glm::dmat4(1) : placements[node.parent];
        const glm::dvec3 translation(node.transform[3]);
        placements.push_back(above * node.transform);
        shifts.push_back((node.parent < 0 ? 0 : shifts[node.parent]) +
                         roundingWithin({translation, translation}, above));
        if (node.mesh >= 0 && !boxes[node.mesh].empty()) {
            const Box placed = boxes[node.mesh].transformed(placements.back());
            const double rounding = roundingWithin(boxes[node.mesh], placements.back());
            whole.add(placed);
            worst = std::max(worst, shifts.back() + rounding);
            partChanged |= placed.diagonal() > 0 && rounding > noticeableInPart * placed.diagonal();
            anyShapeKept |= model.meshes[node.mesh].isCloud() || rounding <= ruinous * placed.diagonal();
        }
    }
    if (!anyShapeKept && worst > 0) {
        throw FileError(Diagnostic("too_far_from_zero",
                                   "The model lies so far from zero that reading this format would round its "
                                   "coordinates by up to %1. Move it to zero, or export it as STEP or OBJ.")
                            .with(lengthText(worst, model)));
    }
    if (partChanged || (whole.diagonal() > 0 && worst > noticeableInModel * whole.diagonal()) ||
        (model.unit && worst > noticeableMillimetres)) {
        return {Diagnostic("coordinates_rounded", "Coordinates far from zero were rounded by up to %1.")
                    .with(lengthText(worst, model))};
    }
    return {};
}

} // namespace partscope
