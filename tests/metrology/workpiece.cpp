#include "tests/metrology/workpiece.h"

#include "scene/edits.h"

#include <numbers>

namespace partscope::test {

Mesh meshOf(const Plate& plate) {
    Mesh mesh;
    const auto add = [&](const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c) {
        const auto first = static_cast<std::uint32_t>(mesh.positions.size());
        mesh.positions.insert(mesh.positions.end(), {a, b, c});
        mesh.triangles.push_back({first, first + 1, first + 2});
    };
    const auto rim = [&](int i, double z) {
        const double angle = 2 * std::numbers::pi * (i % plate.sides) / plate.sides;
        return glm::dvec3(plate.centre + plate.diameter / 2 * glm::dvec2(std::cos(angle), std::sin(angle)), z);
    };
    const auto corner = [&](int i, double z) {
        return glm::dvec3((i + 1) % 4 < 2 ? plate.size.x : 0, i % 4 < 2 ? plate.size.y : 0, z);
    };
    const double top = plate.size.z;
    const int quarter = plate.sides / 4;
    for (int i = 0; i < plate.sides; ++i) {
        add(rim(i, top), corner(i / quarter, top), rim(i + 1, top));
        add(rim(i, top), rim(i + 1, top), rim(i, plate.floor));
        add(rim(i, plate.floor), rim(i + 1, top), rim(i + 1, plate.floor));
        if (plate.floor == 0) {
            add(rim(i, 0), rim(i + 1, 0), corner(i / quarter, 0));
        } else {
            add(rim(i, plate.floor), rim(i + 1, plate.floor), {plate.centre, plate.floor});
        }
    }
    for (int i = 0; i < 4; ++i) {
        add(corner(i, top), corner(i + 1, top), rim((i + 1) * quarter, top));
        add(corner(i + 1, 0), corner(i, 0), plate.floor == 0 ? rim((i + 1) * quarter, 0) : glm::dvec3(plate.centre, 0));
        add(corner(i, 0), corner(i + 1, 0), corner(i + 1, top));
        add(corner(i, 0), corner(i + 1, top), corner(i, top));
    }
    return mesh;
}

Workpiece::Workpiece(const Mesh& mesh, const glm::dmat4& pose) : pose_(pose) {
    reload(mesh);
}

Workpiece::Workpiece(const Library& library)
    : scene(withModel({}, library.begin().key()), library), library_(library) {}

void Workpiece::reload(const Mesh& mesh) {
    Mesh copy = mesh;
    for (glm::vec3& position : copy.positions) {
        position = posed(position);
    }
    library_ = {{"/model", prepareModel(modelOf({copy}), Purpose::Measuring)}};
    scene = Scene(withModel({}, "/model"), library_);
}

void Workpiece::edit(const std::function<void(ModelEntry&)>& change) {
    Document document = scene.document();
    change(document.models.front());
    scene = Scene(document, library_);
}

Candidate Workpiece::hover(const glm::dvec3& point, double reach, const std::optional<Plane>& cut) {
    auto [part, aim] = aimNear(scene, posed(point)).value();
    aim.reach = reach * scale();
    if (cut) {
        aim.point = posed(point);
        aim.cut = cut->transformed(pose_);
    }
    return measurer.candidateAt(part, aim).value();
}

PartAnchor Workpiece::middleAt(const glm::dvec3& point) {
    PartAnchor anchor = pick(point);
    anchor.anchor.takes = Anchor::Takes::Middle;
    return anchor;
}

std::optional<Candidate> Workpiece::brush(std::vector<Dab> dabs) {
    for (Dab& dab : dabs) {
        dab = {posed(dab.centre), dab.radius * scale()};
    }
    return measurer.candidateUnder(scene.partOf(scene.instances().front()), dabs);
}

double Workpiece::value(Quantity quantity, const std::vector<PartAnchor>& anchors) {
    const Reading reading = read(anchors);
    const Reading::Figure* figure = reading.find(quantity);
    const int power = quantity == Quantity::Angle ? 0 : (quantity == Quantity::Area ? 2 : 1);
    return figure ? figure->value / std::pow(scale(), power) : NAN;
}

void inAnyPose(const Mesh& mesh, int rounds, const std::function<void(Workpiece&)>& check) {
    Random random(11);
    for (int round = 0; round < rounds; ++round) {
        SCOPED_TRACE(round);
        const double scale = 0.01 / 60 * std::pow(1e7, round / (rounds - 1.0));
        Workpiece piece(mesh,
                        matrixOf({random.within(20 * scale), random.within(180), glm::dvec3(scale)}, glm::dvec3(0)));
        check(piece);
    }
}

} // namespace partscope::test
