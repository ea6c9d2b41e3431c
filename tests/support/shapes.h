#pragma once

#include "scene/scene.h"

#include <random>

/// Shapes whose answers are known, and scenes of them.
namespace partscope::test {

/// Twelve triangles, wound outward, on eight vertices.
Mesh boxMesh(const glm::dvec3& low, const glm::dvec3& high);
/// About Z: `2 * steps * steps` triangles. The ripple is a fraction of the tube's radius.
Mesh torusMesh(double radius, double tube, int steps, double ripple = 0);
/// About Z, from z = 0 up, with flat ends.
Mesh cylinderMesh(double radius, double height, int sides);
Mesh joined(Mesh first, const Mesh& second);
Mesh reversed(Mesh mesh);
/// With three vertices of its own for each triangle, as in an STL file.
Mesh soupOf(const Mesh& mesh);
Mesh painted(Mesh mesh, Colour colour);

/// One mesh is the root; several are its children "part 1", "part 2"…
Model modelOf(std::vector<Mesh> meshes);
/// The model as "/model", with id 1.
Library libraryOf(Model model);
std::shared_ptr<const Scene> sceneOf(std::vector<Mesh> meshes);

/// Binary.
QByteArray stlOf(const Mesh& mesh);
void writeFile(const QString& path, const QByteArray& content);
QByteArray contentOf(const QString& path);

class Random {
public:
    explicit Random(unsigned seed) : engine_(seed) {}

    double between(double low, double high) { return std::uniform_real_distribution(low, high)(engine_); }
    double normal() { return std::normal_distribution()(engine_); }
    int below(int count) { return std::uniform_int_distribution(0, count - 1)(engine_); }
    glm::dvec3 within(double reach) { return {between(-reach, reach), between(-reach, reach), between(-reach, reach)}; }

private:
    std::mt19937 engine_;
};

} // namespace partscope::test

#define EXPECT_CLOSE(actual, expected, tolerance)                                                                      \
    EXPECT_LE(glm::distance(glm::dvec3(actual), glm::dvec3 expected), tolerance)
