#include "tests/support/card.h"
#include "tests/support/private_home.h"

#include <gtest/gtest.h>

#include <QApplication>
#include <QFile>
#include <QProcess>

namespace {

/// A program that runs as long as this lives.
class Service {
public:
    Service(const QString& program, const QStringList& arguments) { process_.start(program, arguments); }

    ~Service() {
        process_.terminate();
        process_.waitForFinished();
    }

    QByteArray firstLine() {
        while (!process_.canReadLine()) {
            if (!process_.waitForReadyRead()) {
                qFatal("%s did not start", qPrintable(process_.program()));
            }
        }
        return process_.readLine().trimmed();
    }

    void waitForFile(const QString& path) {
        while (!QFile::exists(path)) {
            if (process_.waitForFinished(20) || process_.state() == QProcess::NotRunning) {
                qFatal("%s did not start", qPrintable(process_.program()));
            }
        }
    }

private:
    QProcess process_;
};

} // namespace

/// Runs the tests on an X screen of their own, or on a Wayland compositor on that screen.
int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    if (GTEST_FLAG_GET(list_tests)) {
        return RUN_ALL_TESTS();
    }
    const partscope::test::PrivateHome home;
    const double scale = qEnvironmentVariable("QT_SCALE_FACTOR", "1").toDouble();
    const QString size = QString("%1x%2x24").arg(1400 * scale).arg(900 * scale);
    Service screen("Xvfb", {"-displayfd", "1", "-screen", "0", size, "-nolisten", "tcp", "-noreset"});
    qputenv("DISPLAY", ':' + screen.firstLine());
    Service windowManager("openbox", {"--startup", "echo ready"});
    windowManager.firstLine();
    std::optional<Service> compositor;
    if (qEnvironmentVariableIsSet("PARTSCOPE_TEST_ON_WAYLAND")) {
        // It fills the X screen and the window fills it, so xdotool's places are the window's.
        compositor.emplace("weston",
                           QStringList{"--backend=x11-backend.so", "--fullscreen", "--width=1400", "--height=900",
                                       "--use-pixman", "--shell=kiosk-shell.so", "--no-config", "--socket=screen"});
        compositor->waitForFile(qEnvironmentVariable("XDG_RUNTIME_DIR") + "/screen");
        // Its pointer follows X's by differences, so the two must meet once: in a corner, where both stop.
        QProcess::execute("xdotool", QString("mousemove 1399 899 sleep 0.1 mousemove 0 0").split(' '));
        qputenv("WAYLAND_DISPLAY", "screen");
    }
    qputenv("QT_QPA_PLATFORM", compositor ? "wayland" : "xcb");
    qputenv("QT_XCB_GL_INTEGRATION", "none");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qunsetenv("XDG_CURRENT_DESKTOP");

    const QApplication application(argc, argv);
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QApplication::setOrganizationName("partscope");
    QApplication::setApplicationName("partscope");
    return RUN_ALL_TESTS();
}
