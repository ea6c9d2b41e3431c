// What each step from file to frame costs, on a torus of the given number of triangles.

#include "camera/views.h"
#include "geometry/lod/detail_levels.h"
#include "geometry/weld.h"
#include "io/export/export_parts.h"
#include "io/read_model.h"
#include "render/draw_list.h"
#include "scene/edits.h"
#include "scene/scene_pick.h"
#include "tests/support/shapes.h"

#include <benchmark/benchmark.h>

#include <QCoreApplication>
#include <QTemporaryDir>

namespace partscope::test {
namespace {

Mesh ringFor(const benchmark::State& state) {
    return torusMesh(40, 28, static_cast<int>(std::sqrt(state.range(0) / 2)), 0.05);
}

void readFile(benchmark::State& state, const QString& extension) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("ring." + extension);
    const Mesh ring = ringFor(state);
    if (extension == "xyz") {
        QByteArray text;
        for (const glm::vec3& point : ring.positions) {
            text += QByteArray::number(point.x) + ' ' + QByteArray::number(point.y) + ' ' +
                    QByteArray::number(point.z) + '\n';
        }
        writeFile(path, text);
    } else {
        exportParts(std::array{ExportedPart{"ring", &ring}}, path);
    }
    for ([[maybe_unused]] auto each : state) {
        benchmark::DoNotOptimize(readModel(path));
    }
    state.SetBytesProcessed(state.iterations() * QFile(path).size());
}

void preview(benchmark::State& state) {
    const Model model = modelOf({soupOf(ringFor(state))});
    for ([[maybe_unused]] auto each : state) {
        benchmark::DoNotOptimize(previewModel(model));
    }
}

void weldSoup(benchmark::State& state) {
    const Mesh soup = soupOf(ringFor(state));
    for ([[maybe_unused]] auto each : state) {
        state.PauseTiming();
        Mesh mesh = soup;
        state.ResumeTiming();
        weld(mesh);
    }
}

void buildIndex(benchmark::State& state) {
    const Mesh ring = ringFor(state);
    for ([[maybe_unused]] auto each : state) {
        benchmark::DoNotOptimize(Bvh(ring));
    }
}

void simplify(benchmark::State& state) {
    const Mesh ring = ringFor(state);
    const Topology topology(ring);
    const Smoothing smoothing(ring, topology);
    const Bvh leaves(ring);
    for ([[maybe_unused]] auto each : state) {
        benchmark::DoNotOptimize(surfaceDetail(ring, topology, smoothing, leaves, Levels::All));
    }
}

void pick(benchmark::State& state) {
    const auto scene = sceneOf({ringFor(state)});
    Random random(1);
    for ([[maybe_unused]] auto each : state) {
        const glm::dvec3 eye = 300.0 * glm::normalize(random.within(1));
        benchmark::DoNotOptimize(firstHit(*scene, {{eye, random.within(40) - eye}}));
    }
}

/// Here the argument is the number of parts.
Library lattice(const benchmark::State& state) {
    Model model{.nodes = {{}}, .meshes = {torusMesh(4, 2, 16)}};
    for (int i = 0; i < state.range(0); ++i) {
        model.nodes.push_back({.name = QString("ring %1").arg(i), .parent = 0, .mesh = 0});
        model.nodes.back().transform[3] = glm::dvec4(14 * glm::ivec3(i % 46, i / 46 % 46, i / (46 * 46)), 1);
    }
    return libraryOf(model);
}

void isolateAPart(benchmark::State& state) {
    const Library library = lattice(state);
    const Scene scene(withModel({}, "/model"), library);
    for ([[maybe_unused]] auto each : state) {
        benchmark::DoNotOptimize(Scene(withIsolated(scene, {{1, 5}}), library));
    }
}

void planAFrame(benchmark::State& state) {
    const auto scene = std::make_shared<Scene>(withModel({}, "/model"), lattice(state));
    const Camera camera{.orientation = orientationFrom(sideOf(StandardView::Isometric), Axis::Z)};
    const Picture picture{scene, fitted(camera, {960, 720}, scene->bounds())};
    for ([[maybe_unused]] auto each : state) {
        benchmark::DoNotOptimize(planDrawing(picture, {960, 720}, {40'000}));
    }
}

void add(const char* name, const std::function<void(benchmark::State&)>& run, std::int64_t size) {
    benchmark::RegisterBenchmark(name, run)->Arg(size)->Unit(benchmark::kMillisecond)->UseRealTime();
}

} // namespace
} // namespace partscope::test

int main(int argc, char** argv) {
    using namespace partscope::test;
    benchmark::Initialize(&argc, argv);
    const QCoreApplication application(argc, argv);
    constexpr std::int64_t triangles = 2'000'000;
    for (const std::string extension : {"stl", "ply", "obj", "xyz"}) {
        add(("read/" + extension).c_str(), [extension](benchmark::State& state) { readFile(state, extension.c_str()); },
            triangles);
    }
    add("sketch", preview, triangles);
    add("weld", weldSoup, triangles);
    add("index", buildIndex, triangles);
    add("simplify", simplify, triangles);
    add("pick", pick, triangles);
    add("isolate", isolateAPart, 100'000);
    add("planFrame", planAFrame, 100'000);
    benchmark::RunSpecifiedBenchmarks();
}
