#include "report/pictures/deviation_fields.h"

#include "compare/deviation/coverage.h"
#include "metrology/evidence_map.h"

namespace partscope {
namespace {

template <typename Paint>
std::shared_ptr<const DrawnFields> fieldsOf(const std::vector<const Instance*>& instances, Purpose purpose,
                                            const Progress& progress, const Paint& paint) {
    DrawnFields fields;

    for (std::size_t part = 0; part < instances.size(); ++part) {
        const Instance& instance = *instances[part];

        if (ScalarField field = paint(part, instance); !field.values.empty()) {
            fields[instance.part] =
                drawnFieldOf(*instance.body, std::move(field), purpose, progress.share(part, instances.size()));
        }
    }
    return std::make_shared<DrawnFields>(std::move(fields));
}

} // namespace

std::shared_ptr<const DrawnFields> actualFieldsOf(const Inspection& inspection, Purpose purpose,
                                                  const Progress& progress) {
    return fieldsOf(
        actualInstancesOf(*inspection.scene), purpose, progress, [&](std::size_t part, const Instance& instance) {
            const Measurement& measured = *inspection.measurement;
            if (&measured.evenDeviation() != &measured.deviation) {
                return deviationMapOf(instance.placed(), *measured.nominal, measured.deviation.limits,
                                      measured.cleaning.facing, usualFineness / measured.scan.parts().size(),
                                      progress.silent());
            }
            const Mesh& mesh = instance.body->mesh;
            const auto values =
                std::span(measured.deviation.distances).subspan(measured.scan.firstOf(part), mesh.positions.size());
            return ScalarField{{mesh.origin, mesh.positions, mesh.triangles, mesh.normals},
                               {values.begin(), values.end()}};
        });
}

std::shared_ptr<const DrawnFields> nominalFieldsOf(const Inspection& inspection, Purpose purpose,
                                                   const Progress& progress) {
    std::vector<ScalarField> maps = deviationMapsOf(*inspection.measurement->local, progress.step(0, 0.5));
    return fieldsOf(nominalInstancesOf(*inspection.scene), purpose, progress.step(0.5, 1),
                    [&](std::size_t part, const Instance&) { return std::move(maps[part]); });
}

ColourMap checkColoursOf(const Inspection& inspection, const CheckResult& result, Unit unit, const Progress& progress) {
    double furthest = 1e-6;
    for (const Evidence::Spot& spot : result.evidence->spots) {
        furthest = std::max<double>(furthest, std::abs(spot.deviation));
    }
    // A zone's width, or a size, takes in both sides.
    const double band =
        result.allowed().value_or(std::max(result.check.upper.value_or(0), -result.check.lower.value_or(0))) / 2;
    std::vector<ScalarField> maps =
        deviationMapsOf(*result.evidence, *inspection.design->surface, progress.step(0, 0.5));
    const auto fields = fieldsOf(nominalInstancesOf(*inspection.scene), Purpose::Navigating, progress.step(0.5, 1),
                                 [&](std::size_t part, const Instance&) { return std::move(maps[part]); });
    return {fields, {}, deviationScale(band > 0 ? band : furthest / 4, furthest, millimetresPer(unit)), true};
}

} // namespace partscope
