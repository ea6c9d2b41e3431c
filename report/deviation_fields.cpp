#include "report/deviation_fields.h"

namespace partscope {
namespace {

template <typename Paint>
std::shared_ptr<const DrawnFields> fieldsOf(const std::vector<const Instance*>& instances, Purpose purpose,
                                            const Progress& progress, const Paint& paint) {
    DrawnFields fields;
    const auto count = static_cast<double>(instances.size());
    for (std::size_t part = 0; part < instances.size(); ++part) {
        const Instance& instance = *instances[part];
        const auto done = static_cast<double>(part);
        if (ScalarField field = paint(part, instance); !field.values.empty()) {
            fields[instance.part] = drawnFieldOf(*instance.body, std::move(field), purpose,
                                                 progress.step(done / count, (done + 1) / count));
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
            const auto values =
                std::span(inspection.deviation.distances).subspan(inspection.scan.firstOf(part), mesh.positions.size());
            return ScalarField{{mesh.origin, mesh.positions, mesh.triangles, mesh.normals},
                               {values.begin(), values.end()}};
        });
}

std::shared_ptr<const DrawnFields> nominalFieldsOf(const Inspection& inspection, Purpose purpose,
                                                   const Progress& progress) {
    const Coverage& coverage = inspection.coverage;
    const Mesh& whole = coverage.field.mesh;
    return fieldsOf(
        nominalInstancesOf(*inspection.scene), purpose, progress, [&](std::size_t part, const Instance& instance) {
            const Coverage::Start first = coverage.starts[part];
            const Coverage::Start end = coverage.starts[part + 1];
            const glm::dmat4 toPart = glm::inverse(instance.transform);
            const glm::mat3 forNormals(glm::transpose(glm::dmat3(instance.transform)));
            const bool mirrored = glm::determinant(forNormals) < 0;
            ScalarField field{{.origin = instance.body->mesh.origin}};
            Mesh& mesh = field.mesh;
            for (std::uint32_t i = first.vertex; i < end.vertex; ++i) {
                mesh.positions.emplace_back(
                    glm::dvec3(toPart * glm::dvec4(whole.origin + glm::dvec3(whole.positions[i]), 1)) - mesh.origin);
                const glm::vec3 normal = forNormals * whole.normals[i];
                mesh.normals.push_back(glm::length(normal) > 0 ? glm::normalize(normal) : normal);
                field.values.push_back(coverage.field.values[i]);
            }
            for (std::size_t i = first.triangle; i < end.triangle; ++i) {
                const auto [a, b, c] = whole.triangles[i];
                mesh.triangles.push_back(
                    {a - first.vertex, (mirrored ? c : b) - first.vertex, (mirrored ? b : c) - first.vertex});
            }
            return field;
        });
}

} // namespace partscope
