#include "tests/support/private_home.h"

#include <gtest/gtest.h>

#include <QApplication>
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

private:
    QProcess process_;
};

} // namespace

/// Runs the tests on an X screen of their own.
int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    if (GTEST_FLAG_GET(list_tests)) {
        return RUN_ALL_TESTS();
    }
    const partscope::test::PrivateHome home;
    Service screen("Xvfb", {"-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp", "-noreset"});
    qputenv("DISPLAY", ':' + screen.firstLine());
    Service windowManager("openbox", {"--startup", "echo ready"});
    windowManager.firstLine();
    qputenv("QT_QPA_PLATFORM", "xcb");
    qputenv("QT_XCB_GL_INTEGRATION", "none");
    qputenv("QT_VULKAN_LIB", PARTSCOPE_LOSING_VULKAN);
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qunsetenv("XDG_CURRENT_DESKTOP");

    const QApplication application(argc, argv);
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QApplication::setOrganizationName("partscope");
    QApplication::setApplicationName("partscope");
    return RUN_ALL_TESTS();
}
