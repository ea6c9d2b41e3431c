#include "tests/support/shapes.h"

#include "scene/edits.h"

#include <QDataStream>
#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <numbers>
#include <stdexcept>

namespace partscope::test {
namespace {

void addQuad(Mesh& mesh, int a, int b, int c, int d) {
    const glm::uvec4 corners(a, b, c, d);
    mesh.triangles.push_back({corners[0], corners[1], corners[2]});
    mesh.triangles.push_back({corners[0], corners[2], corners[3]});
}

} // namespace

Mesh boxMesh(const glm::dvec3& low, const glm::dvec3& high) {
    Mesh mesh;
    for (int corner = 0; corner < 8; ++corner) {
        mesh.positions.emplace_back(Box{low, high}.corner(corner));
    }
    addQuad(mesh, 0, 2, 3, 1);
    addQuad(mesh, 4, 5, 7, 6);
    addQuad(mesh, 0, 1, 5, 4);
    addQuad(mesh, 2, 6, 7, 3);
    addQuad(mesh, 0, 4, 6, 2);
    addQuad(mesh, 1, 3, 7, 5);
    return mesh;
}

Mesh torusMesh(double radius, double tube, int steps, double ripple) {
    Mesh mesh;
    const auto vertex = [&](int i, int k) { return i % steps * steps + k % steps; };
    for (int i = 0; i < steps; ++i) {
        for (int k = 0; k < steps; ++k) {
            const double u = 2 * std::numbers::pi * i / steps;
            const double v = 2 * std::numbers::pi * k / steps;
            const double thickness = tube * (1 + ripple * std::sin(5 * u) * std::sin(4 * v));
            const double reach = radius + thickness * std::cos(v);
            mesh.positions.emplace_back(reach * std::cos(u), reach * std::sin(u), thickness * std::sin(v));
            addQuad(mesh, vertex(i, k), vertex(i + 1, k), vertex(i + 1, k + 1), vertex(i, k + 1));
        }
    }
    return mesh;
}

Mesh cylinderMesh(double radius, double height, int sides) {
    Mesh mesh;
    for (int i = 0; i < sides; ++i) {
        const double angle = 2 * std::numbers::pi * i / sides;
        for (const double z : {0.0, height}) {
            mesh.positions.emplace_back(radius * std::cos(angle), radius * std::sin(angle), z);
        }
        const int next = (i + 1) % sides;
        addQuad(mesh, 2 * i, 2 * next, 2 * next + 1, 2 * i + 1);
        if (i > 0 && next > 0) {
            mesh.triangles.push_back({0, 2U * next, 2U * i});
            mesh.triangles.push_back({1, 2U * i + 1, 2U * next + 1});
        }
    }
    return mesh;
}

Mesh joined(Mesh first, const Mesh& second) {
    const auto offset = static_cast<std::uint32_t>(first.positions.size());
    first.positions.insert(first.positions.end(), second.positions.begin(), second.positions.end());
    for (const auto& [a, b, c] : second.triangles) {
        first.triangles.push_back({a + offset, b + offset, c + offset});
    }
    return first;
}

Mesh reversed(Mesh mesh) {
    for (Triangle& triangle : mesh.triangles) {
        std::swap(triangle[1], triangle[2]);
    }
    return mesh;
}

Mesh soupOf(const Mesh& mesh) {
    Mesh soup{.origin = mesh.origin, .triangles = mesh.triangles};
    for (Triangle& triangle : soup.triangles) {
        for (std::uint32_t& vertex : triangle) {
            soup.positions.push_back(mesh.positions[vertex]);
            vertex = static_cast<std::uint32_t>(soup.positions.size() - 1);
        }
    }
    return soup;
}

Mesh painted(Mesh mesh, Colour colour) {
    mesh.materials = {{colour}};
    return mesh;
}

Model modelOf(std::vector<Mesh> meshes) {
    Model model{.format = "test", .nodes = {{.mesh = meshes.size() == 1 ? 0 : -1}}, .meshes = std::move(meshes)};
    for (int i = 0; model.meshes.size() > 1 && i < std::ssize(model.meshes); ++i) {
        model.nodes.push_back({.name = QString("part %1").arg(i + 1), .parent = 0, .mesh = i});
    }
    return model;
}

Library libraryOf(Model model) {
    return {{"/model", prepareModel(std::move(model), Purpose::Navigating)}};
}

std::shared_ptr<const Scene> sceneOf(std::vector<Mesh> meshes) {
    return std::make_shared<Scene>(withModel({}, "/model"), libraryOf(modelOf(std::move(meshes))));
}

QByteArray stlOf(const Mesh& mesh) {
    QByteArray bytes(80, ' ');
    QDataStream out(&bytes, QIODevice::Append);
    out.setByteOrder(QDataStream::LittleEndian);
    out.setFloatingPointPrecision(QDataStream::SinglePrecision);
    out << static_cast<quint32>(mesh.triangles.size());
    for (const Triangle& triangle : mesh.triangles) {
        out << 0.0F << 0.0F << 0.0F;
        for (const glm::dvec3& corner : mesh.cornersOf(triangle)) {
            out << corner.x << corner.y << corner.z;
        }
        out << quint16{0};
    }
    return bytes;
}

void writeFile(const QString& path, const QByteArray& content) {
    QFileInfo(path).dir().mkpath(".");
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size()) {
        throw std::runtime_error("cannot write " + path.toStdString());
    }
}

QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace partscope::test
