#include "scene/figures.h"

#include "geometry/extent.h"
#include "geometry/query/furthest.h"
#include "scene/edits.h"

namespace partscope {
namespace {

const std::array<glm::dvec3, 6> sidesOfBox{{{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}};

Box tightBounds(const Instance& instance) {
    if (instance.boundsAreTight || !instance.body->mesh.cad) {
        return instance.boundsAreTight ? instance.bounds : boundsOf(instance.body->mesh, instance.transform);
    }
    Box box;
    for (const glm::dvec3& side : sidesOfBox) {
        box.add(furthestAlong(std::array{instance.placed()}, side));
    }
    return box;
}

void addSurface(const Instance& instance, const Body& body, Figures& figures) {
    const glm::dmat3 linear(instance.transform);
    const auto scale = uniformScale(linear);
    figures.triangles += instance.body->mesh.triangles.size();
    figures.area = figures.area.value_or(0) + (scale ? body.area * *scale * *scale : areaOf(body.mesh, linear));
    if (const auto& cad = body.mesh.cad) {
        figures.solids += cad->solids.size();
        figures.areaIsApproximate |= !scale;
        figures.boundsAreApproximate |=
            !instance.boundsAreTight && std::ranges::any_of(sidesOfBox, [&](const glm::dvec3& side) {
                return freeformMayReachFurther(std::array{instance.placed()}, side);
            });
    }
}

} // namespace

Figures figuresOf(std::span<const Instance* const> instances, const Progress& progress) {
    Figures figures{.parts = instances.size()};
    double volume = 0;
    for (const Instance* instance : instances) {
        progress.throwIfCancelled();
        const Body& body = instance->body->material(progress.silent());
        figures.bounds.add(tightBounds(*instance));
        if (body.mesh.isWire) {
            continue;
        }
        if (body.mesh.isCloud()) {
            figures.points += body.mesh.positions.size();
        } else {
            addSurface(*instance, body, figures);
        }
        if (body.solidity.volume) {
            volume += *body.solidity.volume * std::abs(glm::determinant(glm::dmat3(instance->transform)));
        } else if (figures.defect == Defect::None) {
            figures.defect = body.solidity.defect;
            if (body.solidity.defectAt) {
                figures.defectAt = instance->transform * glm::dvec4(*body.solidity.defectAt, 1);
            }
        }
    }
    if (figures.defect == Defect::None && figures.area) {
        figures.volume = volume;
    }
    return figures;
}

Diagnostics referenceLeftOut(const Scene& scene, const Selection& selection) {
    const auto all = scene.instancesOf(selection.empty() ? wholeModels(scene.document()) : selection);
    const auto count = std::ranges::count_if(all, &Instance::isReference);
    if (count == 0 || (!selection.empty() && count == std::ssize(all))) {
        return {};
    }
    return {
        Diagnostic("reference_left_out", "Reference geometry (hidden bodies, loose faces and curves) is left out: %1.")
            .with(count)};
}

Box tightBounds(std::span<const Instance* const> instances) {
    Box box;
    for (const Instance* instance : instances) {
        box.add(tightBounds(*instance));
    }
    return box;
}

} // namespace partscope
