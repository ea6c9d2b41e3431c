// Times the inspections that only the window has, on all the parts of a file: solid_benchmark FILE

#include "analysis/clearance/clearance.h"
#include "analysis/health/flaws.h"
#include "analysis/health/health.h"
#include "analysis/mass/mass.h"
#include "analysis/mass/oriented_box.h"
#include "analysis/section/cap.h"
#include "analysis/thickness/wall_survey.h"
#include "io/file_error.h"
#include "io/open_scene.h"

#include <QCoreApplication>

#include <glm/ext/matrix_transform.hpp>

#include "analysis/thickness/rough_thickness.h"
#include <chrono>
#include <iostream>

namespace partscope {
namespace {

/// `work` is told how far through the runs it is, from 0 to 1.
void timeOf(const char* name, int runs, const std::function<void(double)>& work) {
    std::vector<std::chrono::duration<double, std::milli>> times;
    for (int run = 0; run < runs; ++run) {
        const auto start = std::chrono::steady_clock::now();
        work((run + 0.5) / runs);
        times.emplace_back(std::chrono::steady_clock::now() - start);
    }
    std::ranges::sort(times);
    std::cout << "| " << name << " | " << times[times.size() / 2].count() << " | " << times.back().count() << " |\n"
              << std::flush;
}

void timeAll(const std::vector<PlacedBody>& parts) {
    Box bounds;
    for (const PlacedBody& part : parts) {
        bounds.add(part.body->bounds.transformed(part.transform));
    }
    const PlacedBody& first = parts.front();
    const Mesh& mesh = first.body->mesh;
    std::cout.precision(4);
    std::cout << "| step | median, ms | longest, ms |\n|---|---|---|\n";
    timeOf("section caps", 41, [&](double share) {
        for (const PlacedBody& part : parts) {
            capOf(part, {bounds.min + share * bounds.size()});
        }
    });
    timeOf("coarse thickness map", 1, [&](double) { roughThicknessOf(first, usualFineness / 10, {}); });
    std::optional<WallSurvey> survey;
    timeOf("thickness map", 1, [&](double) { std::ignore = survey.emplace(first, usualFineness, Progress()).map(); });
    timeOf("thickness under the cursor", 101, [&](double share) {
        const auto triangle = static_cast<std::uint32_t>(share * static_cast<double>(mesh.triangles.size()));
        std::ignore = survey->thicknessAt(mesh.origin + middleOf(mesh.cornersOf(mesh.triangles.at(triangle))));
    });
    timeOf("health and flaws", 1, [&](double) { flawsOf(*first.body, healthOf(*first.body)); });
    timeOf("mass", 1, [&](double) { massPropertiesOf(parts); });
    timeOf("smallest box", 1, [&](double) { smallestBoxOf(parts); });
    for (const auto& [name, shift] : {std::pair("clearance, apart", 1.1), std::pair("clearance, interfering", 0.5)}) {
        const glm::dvec3 size = first.body->bounds.size();
        const PlacedBody copy{first.body, glm::translate(first.transform, size * glm::dvec3(0.01, 0.02, shift))};
        timeOf(name, 1, [&](double) { clearanceBetween({&first, 1}, {&copy, 1}); });
    }
}

} // namespace
} // namespace partscope

int main(int argc, char** argv) try {
    using namespace partscope;
    const QCoreApplication application(argc, argv);
    const OpenedScene opened = openScene(QCoreApplication::arguments().value(1), Unit::Millimetre, Purpose::Drawing);
    const Scene scene(opened.project.document, opened.library);
    if (scene.bounds().empty()) {
        throw std::runtime_error("the file shows no parts");
    }
    timeAll(placedBodiesOf(scene.visibleInstances()));
} catch (const partscope::FileError& error) {
    qWarning("%s", qUtf8Printable(error.message()));
    return 2;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
