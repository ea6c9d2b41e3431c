#include "io/read_model.h"
#include "tests/metrology/workpiece.h"

#include <numbers>

namespace partscope::test {
namespace {

using enum Quantity;
using std::numbers::pi;

/// The sample part. tools/make_sample.cpp has its sizes.
class CadMeasure : public testing::Test {
protected:
    /// In random placements, which must change nothing but the scale.
    void expect(Quantity quantity, const std::vector<PartAnchor>& anchors, double value) {
        Random random(2);
        for (const double scale : {1.0, -1e-4, 800.0}) {
            block.edit([&](ModelEntry& entry) {
                entry.placements[""] = {random.within(1e3), random.within(180), glm::dvec3(scale)};
            });
            const int power = quantity == Angle ? 0 : (quantity == Area ? 2 : 1);
            EXPECT_NEAR(block.value(quantity, anchors) / std::pow(std::abs(scale), power), value,
                        1e-7 * std::pow(1e3, power - 1) + 1e-8);
            const Reading reading = block.read(anchors);
            EXPECT_TRUE(reading.find(quantity) && !reading.find(quantity)->approximate) << value;
        }
        block.edit([](ModelEntry& entry) { entry.placements.clear(); });
    }

    void hideAllBut(const QString& name) {
        block.edit([&](ModelEntry& entry) {
            entry.hidden.clear();
            for (const Instance& instance : block.scene.instances()) {
                if (block.scene.nameOf(instance.part) != name) {
                    entry.hidden.insert(block.scene.keyOf(instance.part));
                }
            }
        });
    }

    Workpiece block{
        Library{{"/block", prepareModel(readModel(PARTSCOPE_SOURCE_DIR "/resources/samples/bearing-block.step"),
                                        Purpose::Measuring)}}};
};

TEST_F(CadMeasure, EdgesAndFacesAreExact) {
    hideAllBut("Housing");
    expect(Length, {block.pick({0, -32, 12})}, 96);
    expect(Diameter, {block.pick({42.5, 19, 0})}, 9);
    expect(Length, {block.pick({42.5, 19, 5})}, 10);
    expect(Cylindricity, {block.pick({42.5, 19, 5})}, 0);
    expect(Area, {block.pick({0, 25, 0})}, 120 * 64 - (4 - pi) * 144 - 81 * pi);
    const PartAnchor fillet = block.pick({56.5, 28.5, 6});
    EXPECT_EQ(block.read({fillet}).figures.at(0).quantity, Radius);
    expect(Radius, {fillet}, 12);
    // Where the side of the block runs into the ring.
    expect(Length, {block.pick({21, -13, 20})}, 30 - std::sqrt(26 * 26 - 21 * 21));
    hideAllBut("Shaft");
    expect(Angle, {block.hover({11.25, -59.25, 42}, 0.1).anchor}, 90);
    expect(Length, {block.hover({11.25, -59.25, 42}, 0.1).anchor}, 1.5);
}

TEST_F(CadMeasure, LeastDistancesAreToTheExactSurfacesAndCurves) {
    hideAllBut("Housing");
    const PartAnchor corner = block.pick({48, -32, 12});
    expect(Distance, {corner, block.pick({42.5, 19, 5})}, std::hypot(std::hypot(1, 51) - 4.5, 2));
    expect(Distance, {corner, block.pick({42.5, 19, 0})}, std::hypot(std::hypot(1, 51) - 4.5, 12));
    expect(Distance, {block.pick({21, -13, 12}), block.pick({17, 0, 42})}, std::hypot(21, 30) - 17);
    expect(Distance, {block.pick({42.5, 19, 5}), block.pick({17, 0, 42})}, 47);
    const PartAnchor bottom = block.pick({0, 25, 0});
    const PartAnchor ring = block.pick({0, 16, 68});
    hideAllBut("Shaft");
    // The chamfer's wide end is nearest.
    expect(Distance, {block.hover({11.25, -59.25, 42}, 0.1).anchor, corner}, std::hypot(std::hypot(48, 30) - 12, 26.5));
    expect(Distance, {block.pick({12, 30, 42}), bottom}, 42);
    expect(Distance, {ring, block.pick({0, 40, 42})}, std::hypot(22, 14));
}

TEST_F(CadMeasure, SectionsAreExact) {
    hideAllBut("Housing");
    const Plane level{{0, 0, 5}};
    expect(Diameter, {block.hover({42.4, 19, 5}, 0.3, level).anchor}, 9);
    expect(Length, {block.hover({0, 31.9, 5}, 0.3, level).anchor}, 96);
    expect(Length, {block.hover({56.4, 28.4, 5}, 0.3, level).anchor}, 6 * pi);
    const Plane upright{{0, 21, 0}, {0, 1, 0}};
    expect(Length, {block.hover({0, 21, 0.1}, 0.3, upright).anchor}, 2 * (47 - std::sqrt(4.5 * 4.5 - 4)));
    EXPECT_NEAR(block.value(Area, {block.hover({0, 0, 5}, 0.3, level).anchor}), 120 * 64 - (4 - pi) * 144 - 81 * pi,
                2e-3);
}

} // namespace
} // namespace partscope::test
