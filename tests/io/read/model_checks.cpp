#include "tests/io/read/model_checks.h"

#include "io/export/placed_part.h"

#include <glm/gtx/string_cast.hpp>

namespace partscope::samples {

Totals totalsOf(const Model& model) {
    Totals totals;
    std::vector<glm::dmat4> placements;
    for (const Node& node : model.nodes) {
        placements.push_back(node.parent < 0 ? node.transform : placements.at(node.parent) * node.transform);
        if (node.mesh < 0) {
            continue;
        }
        const Mesh& mesh = model.meshes.at(node.mesh);
        std::vector<glm::dvec3> points;
        for (const glm::vec3& position : mesh.positions) {
            totals.bounds.add(
                points.emplace_back(placements.back() * glm::dvec4(mesh.origin + glm::dvec3(position), 1)));
        }
        for (const auto& [a, b, c] : mesh.triangles) {
            const glm::dvec3 side = glm::cross(points.at(b) - points.at(a), points.at(c) - points.at(a));
            totals.area += glm::length(side) / 2;
            totals.volume += glm::sign(glm::determinant(placements.back())) * glm::dot(points[a] - points[0], side) / 6;
        }
        if (mesh.cad) {
            totals.exactBounds.add(node.exactBounds.value_or(mesh.cad->bounds.transformed(placements.back())));
            totals.solids += mesh.cad->solids.size();
            for (const CadSolid& solid : mesh.cad->solids) {
                totals.exactVolume += solid.volume;
            }
        }
        ++totals.parts;
        totals.triangles += mesh.triangles.size();
        totals.points += mesh.isCloud() ? points.size() : 0;
    }
    return totals;
}

Model read(const QString& name, const std::string& content) {
    return readModel(ScratchFolder().write(name, content));
}

std::string refusal(const QString& name, const std::string& content) {
    try {
        read(name, content);
        return {};
    } catch (const FileError& error) {
        EXPECT_THAT(error.diagnostic.file, testing::EndsWith(name.toStdString()));
        return error.message().toStdString();
    }
}

Diagnostic problem(const QString& name, const std::string& content) {
    return test::problemOf([&] { read(name, content); }).value();
}

std::string warningsOf(const Model& model) {
    return textsOf(model.warnings).join('\n').toStdString();
}

std::vector<std::string> partNames(const Model& model) {
    std::vector<std::string> names;
    for (const Node& node : model.nodes) {
        if (node.mesh >= 0) {
            names.push_back(node.name.toStdString());
        }
    }
    return names;
}

Colour colourAt(const Mesh& mesh, std::size_t triangle, int corner) {
    Colour colour = mesh.colours.empty() ? Colour() : mesh.colours.at(mesh.triangles.at(triangle)[corner]);
    if (const Material* material = materialOf(mesh, triangle)) {
        colour = product(colour, material->colour.value_or(Colour()));
        colour = product(colour, material->texture ? material->texture->pixels.at(0) : Colour());
    }
    return colour;
}

testing::AssertionResult hasBounds(const Model& model, const glm::dvec3& min, const glm::dvec3& size) {
    const Box bounds = totalsOf(model).bounds;
    if (glm::distance(bounds.min, min) + glm::distance(bounds.size(), size) < 1e-6 * glm::length(size)) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << "from " << glm::to_string(bounds.min) << " to " << glm::to_string(bounds.max);
}

testing::AssertionResult isBox(const Model& model, const glm::dvec3& shift) {
    const Totals totals = totalsOf(model);
    if (totals.parts != 1 || totals.triangles != 12 || std::abs(totals.area - 2200) > 0.01 ||
        std::abs(totals.volume - 6000) > 0.01 || !model.warnings.empty()) {
        return testing::AssertionFailure() << totals.parts << " parts, " << totals.triangles << " triangles, area "
                                           << totals.area << ", volume " << totals.volume << ". " << warningsOf(model);
    }
    return hasBounds(model, boxMin + shift, boxSize);
}

testing::AssertionResult isBoxCloud(const Model& model, const glm::dvec3& shift) {
    if (totalsOf(model).points != 8 || !model.warnings.empty()) {
        return testing::AssertionFailure() << totalsOf(model).points << " points. " << warningsOf(model);
    }
    return hasBounds(model, boxMin + shift, boxSize);
}

} // namespace partscope::samples
