// How long the GUI thread is held up while a model opens and is used: stall_benchmark [FILE]
// Without a file, it makes an assembly of 100,000 parts. It needs a display.

#include "io/export/export_parts.h"
#include "tests/support/private_home.h"
#include "tests/support/shapes.h"
#include "widgets/desktop.h"

#include <QApplication>
#include <QLineEdit>

namespace partscope::test {
namespace {

void writeAssembly(const QString& path) {
    const Mesh ring = torusMesh(4, 2, 16);
    std::vector<ExportedPart> parts;
    for (int i = 0; i < 100'000; ++i) {
        parts.push_back({QString("ring %1").arg(i), &ring});
        parts.back().transform[3] = glm::dvec4(14 * glm::ivec3(i % 46, i / 46 % 46, i / (46 * 46)), 1);
    }
    exportParts(parts, path);
}

/// Prints the longest wait of a timer that is due every 2 ms, from `act` until `done`.
void measure(const char* name, const std::function<void()>& act, const std::function<bool(qint64 elapsed)>& done) {
    QEventLoop loop;
    QElapsedTimer total;
    QElapsedTimer gap;
    qint64 longest = 0;
    QTimer tick;
    QObject::connect(&tick, &QTimer::timeout, [&] {
        longest = std::max(longest, gap.restart());
        if (done(total.elapsed())) {
            loop.quit();
        }
    });
    total.start();
    gap.start();
    tick.start(2);
    act();
    loop.exec();
    std::printf("%-28s %4lld ms\n", name, longest);
}

void use(const QString& path) {
    Desktop desktop({path});
    Session& session = desktop.session();
    const auto turn = [&] {
        session.rig.jumpTo(turnedTo(session.rig.camera(),
                                    glm::angleAxis(0.002, glm::dvec3(0, 0, 1)) * session.rig.camera().orientation));
    };
    const auto aMoment = [](qint64 elapsed) { return elapsed > 700; };
    const auto trigger = [&](const char* name) {
        measure(
            name, [&] { desktop.window().findChild<QAction*>(name)->trigger(); }, aMoment);
    };

    measure(
        "start, to the first frame", [] {},
        [&](qint64) { return desktop.window().viewport()->isSettled() || !desktop.opener().loader().isBusy(); });
    measure(
        "loading, while rotating", [] {},
        [&](qint64 elapsed) {
            if (!session.workspace.scene()->instances().empty()) {
                turn();
            }
            return !desktop.opener().loader().isBusy() && elapsed > 1000;
        });
    measure(
        "refining", [] {}, [&](qint64 elapsed) { return desktop.window().viewport()->isSettled() || elapsed > 5000; });
    measure(
        "select", [&] { session.workspace.select({session.workspace.scene()->instances().back().part}); }, aMoment);
    for (const char* name : {"hide", "undo", "isolate", "showAll", "delete", "undo", "selectAll", "dropToGround",
                             "fitAll", "saveViewpoint"}) {
        if (!session.workspace.document().models.isEmpty() || name == std::string_view("undo")) {
            trigger(name);
        }
    }
    measure(
        "search", [&] { desktop.window().findChild<QLineEdit*>("searchParts")->setText("ring 9"); }, aMoment);
}

} // namespace
} // namespace partscope::test

int main(int argc, char** argv) {
    const partscope::test::PrivateHome home;
    const QApplication application(argc, argv);
    const QTemporaryDir folder;
    const QString path = argc > 1 ? argv[1] : folder.filePath("assembly.glb");
    if (argc == 1) {
        partscope::test::writeAssembly(path);
    }
    partscope::test::use(path);
}
