#include "report/pictures/deviation_fields.h"

#include "compare/deviation/coverage.h"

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
            const Mesh& mesh = instance.body->mesh;
            const auto values = std::span(inspection.measurement->deviation.distances)
                                    .subspan(inspection.measurement->scan.firstOf(part), mesh.positions.size());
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

} // namespace partscope
