// alignment_benchmark [--poses N] [--table] [--size MM] MODEL...
// Aligns half scans of each model from seeded poses, and counts how many come home. Models after
// --size are scaled to that diagonal.

#include "compare/align/best_fit.h"
#include "io/file_error.h"
#include "io/open_scene.h"
#include "io/prepare_nominal.h"
#include "tests/compare/made_scans.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFileInfo>

#include <cstdio>

namespace partscope {
namespace {

constexpr double noise = 0.02;
constexpr double allowedError = 0.02;

/// Whether the target is met.
bool race(const QString& path, std::optional<double> size, int poses, bool table) {
    const OpenedScene opened = openScene(path, Unit::Millimetre, Purpose::Measuring);
    const Scene scene(opened.project.document, opened.library);
    const glm::dmat4 scaling(glm::dmat3(size ? *size / scene.bounds().diagonal() : 1));
    std::vector<PlacedBody> parts;
    for (const Instance* instance : scene.visibleInstances()) {
        parts.push_back({instance->body, scaling * instance->transform});
    }
    const auto nominal = prepareNominal(parts);
    const std::vector<SurfaceSample> surface = test::samplesOn(*nominal, 100'000);

    int aligned = 0;
    int good = 0;
    int wronglyGood = 0;
    double worst = 0;
    double seconds = 0;
    for (int seed = 0; seed < poses; ++seed) {
        test::Random random(seed);
        const glm::dvec3 side = test::directionFrom(random);
        const std::vector<glm::dvec3> half = test::noisy(test::halfOf(surface, side), noise, random);
        const glm::dmat4 pose = test::poseFrom(random, nominal->bounds().diagonal());
        const test::Cloud cloud(table ? test::withTable(half, surface, side, random) : half, pose);
        QElapsedTimer clock;
        clock.start();
        const Alignment alignment = bestFit(*nominal, cloud.scan);
        seconds += static_cast<double>(clock.elapsed()) / 1000;
        const double error = test::largestMove(alignment.transform * pose, half);
        good += alignment.isGood();
        if (error <= allowedError) {
            ++aligned;
            worst = std::max(worst, error);
        } else {
            wronglyGood += alignment.isGood();
            std::fprintf(stderr, "seed %d: off by %.3f mm, residual %.3f, overlap %.3f%s%s\n", seed, error,
                         alignment.residual, alignment.overlap.value_or(0), alignment.poor ? ", poor" : "",
                         alignment.ambiguous ? ", ambiguous" : "");
        }
    }
    const bool met = aligned >= 0.98 * poses && wronglyGood == 0;
    std::printf("| `%s` | %d of %d | %.4f | %d | %d | %.2f | %s |\n", qPrintable(QFileInfo(path).fileName()), aligned,
                poses, worst, good, wronglyGood, seconds / poses, met ? "met" : "MISSED");
    std::fflush(stdout);
    return met;
}

} // namespace
} // namespace partscope

int main(int argc, char** argv) try {
    using namespace partscope;
    const QCoreApplication application(argc, argv);
    QStringList arguments = QCoreApplication::arguments().sliced(1);
    int poses = 100;
    bool table = false;
    bool met = true;
    std::optional<double> size;
    std::puts("| model | within 0.02 mm | worst of those, mm | called good | wrongly called good | s each | target |\n"
              "|---|---|---|---|---|---|---|");
    while (!arguments.isEmpty()) {
        const QString argument = arguments.takeFirst();
        if (argument == "--table") {
            table = true;
        } else if (argument == "--poses" && !arguments.isEmpty()) {
            poses = std::max(1, arguments.takeFirst().toInt());
        } else if (argument == "--size" && !arguments.isEmpty()) {
            size = std::max(1.0, arguments.takeFirst().toDouble());
        } else {
            met &= race(argument, size, poses, table);
        }
    }
    return met ? 0 : 1;
} catch (const partscope::FileError& error) {
    qWarning("%s", qUtf8Printable(error.message()));
    return 2;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
