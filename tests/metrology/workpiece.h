#pragma once

#include "engine/snapping.h"
#include "metrology/measure/measurer.h"
#include "tests/support/shapes.h"

#include <gtest/gtest.h>

namespace partscope::test {

/// A block from the origin to `size`, with a round or, with four sides, a square recess from the top down to `floor`.
struct Plate {
    glm::dvec3 size{60, 40, 10};
    glm::dvec2 centre{20, 15};
    double diameter = 10;
    /// Zero for a hole that goes through.
    double floor = 0;
    /// A multiple of four.
    int sides = 24;
};

Mesh meshOf(const Plate& plate);

/// A model, and a user who clicks on it. Points and values are as the shape was drawn, whatever its pose.
class Workpiece {
public:
    /// The pose is in the vertices, with their rounding, as it would be in a file.
    explicit Workpiece(const Mesh& mesh, const glm::dmat4& pose = glm::dmat4(1));
    explicit Workpiece(const Library& library);

    /// As when the file changes on disk.
    void reload(const Mesh& mesh);
    void edit(const std::function<void(ModelEntry&)>& change);

    Candidate hover(const glm::dvec3& point, double reach = 0.3, const std::optional<Plane>& cut = {});
    PartAnchor pick(const glm::dvec3& point) { return hover(point).anchor; }
    PartAnchor middleAt(const glm::dvec3& point);
    std::optional<Candidate> brush(std::vector<Dab> dabs);

    Reading read(const std::vector<PartAnchor>& anchors) { return measurer.read(scene.finder(), anchors); }
    /// Not a number if there is none.
    double value(Quantity quantity, const std::vector<PartAnchor>& anchors);
    [[nodiscard]] glm::dvec3 posed(const glm::dvec3& point) const { return pose_ * glm::dvec4(point, 1); }
    [[nodiscard]] double scale() const { return glm::length(pose_[0]); }

    Measurer measurer;
    Scene scene;

private:
    glm::dmat4 pose_{1};
    Library library_;
};

/// Calls `check` for the mesh turned, moved, and scaled so that a 60 mm part is from 0.01 mm to 100 m long.
void inAnyPose(const Mesh& mesh, int rounds, const std::function<void(Workpiece&)>& check);

} // namespace partscope::test
