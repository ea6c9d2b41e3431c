#pragma once

#include "io/read_model.h"
#include "tests/io/problems.h"
#include "tests/io/read/samples.h"
#include "tests/io/read/scratch_folder.h"

#include <gmock/gmock.h>

namespace partscope::samples {

using test::messageOf;
using test::onLine;
using test::says;
using testing::Contains;
using testing::HasSubstr;

inline constexpr Colour orange{255, 128, 0};

/// A model's figures, summed over its placed triangles.
struct Totals {
    Box bounds;
    std::size_t parts = 0;
    std::size_t triangles = 0;
    std::size_t points = 0;
    double area = 0;
    /// Negative if the triangles face inward.
    double volume = 0;
    /// Of the CAD shapes.
    std::size_t solids = 0;
    double exactVolume = 0;
    Box exactBounds;
};

Totals totalsOf(const Model& model);

/// Reads a file of this name and content.
Model read(const QString& name, const std::string& content);
/// Why such a file is refused; empty if it is not.
std::string refusal(const QString& name, const std::string& content);
/// The same as a diagnostic. The file must be refused.
Diagnostic problem(const QString& name, const std::string& content);
std::string warningsOf(const Model& model);
std::vector<std::string> partNames(const Model& model);
/// The product of material, vertex and first texture pixel at a triangle's corner.
Colour colourAt(const Mesh& mesh, std::size_t triangle, int corner = 0);

testing::AssertionResult hasBounds(const Model& model, const glm::dvec3& min, const glm::dvec3& size);
/// The sample box, or the cloud of its corners, as one part and with no warning.
testing::AssertionResult isBox(const Model& model, const glm::dvec3& shift = glm::dvec3(0));
testing::AssertionResult isBoxCloud(const Model& model, const glm::dvec3& shift = glm::dvec3(0));

} // namespace partscope::samples
