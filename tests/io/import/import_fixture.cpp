#include "tests/io/import/import_fixture.h"

#include "io/file_error.h"

#include <QFile>

namespace partscope::importing {

Totals totalsOf(const Model& model) {
    Totals totals;
    std::vector<glm::dmat4> placements;
    for (const Node& node : model.nodes) {
        placements.push_back(node.parent < 0 ? node.transform : placements[node.parent] * node.transform);
        if (node.mesh < 0) {
            continue;
        }
        const glm::dmat4& placement = placements.back();
        const Mesh& mesh = model.meshes[node.mesh];
        const auto at = [&](std::size_t vertex) {
            return glm::dvec3(placement * glm::dvec4(mesh.origin + glm::dvec3(mesh.positions[vertex]), 1));
        };
        ++totals.parts;
        totals.triangles += mesh.triangles.size();
        for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
            totals.box.add(at(vertex));
        }
        for (const auto& [a, b, c] : mesh.triangles) {
            totals.area += glm::length(glm::cross(at(b) - at(a), at(c) - at(a))) / 2;
            totals.volume += glm::sign(glm::determinant(placement)) * glm::dot(at(a), glm::cross(at(b), at(c))) / 6;
        }
        if (mesh.cad) {
            totals.exactBox.add(node.exactBounds.value_or(mesh.cad->bounds.transformed(placement)));
            for (const CadSolid& solid : mesh.cad->solids) {
                ++totals.solids;
                totals.exactVolume += solid.volume;
            }
        }
    }
    return totals;
}

std::string warningsOf(const Model& model) {
    return model.warnings.join('\n').toStdString();
}

QByteArray contentOf(const QString& path) {
    QFile file(path);
    EXPECT_TRUE(file.open(QIODevice::ReadOnly));
    return file.readAll();
}

testing::AssertionResult near(const glm::dvec3& got, const glm::dvec3& expected, double tolerance) {
    if (glm::distance(got, expected) <= tolerance) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << "it is " << got.x << ", " << got.y << ", " << got.z;
}

QString ImportTest::write(const QString& name, const QByteArray& content) {
    QFile file(path(name));
    EXPECT_TRUE(file.open(QIODevice::WriteOnly));
    file.write(content);
    return file.fileName();
}

Model ImportTest::import(const QByteArray& content, const QString& format) {
    return importModel(write("零件 1." + format, content), format, {});
}

std::string ImportTest::refusal(const QByteArray& content, const QString& format) {
    try {
        import(content, format);
    } catch (const FileError& error) {
        return error.what();
    }
    return {};
}

void ImportTest::expectNoSilentLoss(const QByteArray& content, const QString& format, int cuts) {
    const std::size_t triangles = totalsOf(import(content, format)).triangles;
    for (int cut = 0; cut < cuts; ++cut) {
        const QByteArray stump = content.first(content.size() * cut / cuts);
        try {
            const Model model = import(stump, format);
            EXPECT_TRUE(!model.warnings.isEmpty() || totalsOf(model).triangles == triangles) << stump.size();
        } catch (const FileError& error) {
            EXPECT_THAT(error.what(), testing::Not(HasSubstr("The importer"))) << stump.size();
        }
    }
}

} // namespace partscope::importing
