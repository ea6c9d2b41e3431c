// Resident memory while a model is opened, inspected and closed 200 times: reopening_benchmark [FILE]. It needs a
// display.

#include "tests/support/private_home.h"
#include "widgets/desktop.h"
#include "widgets/files/user_data.h"

#include <QApplication>
#include <QFile>
#include <QThread>

namespace partscope::test {
namespace {

double residentMegabytes() {
    QFile status("/proc/self/status");
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.mid(text.indexOf("VmRSS:")).simplified().split(' ').value(1).toDouble() / 1024;
}

void use(const QString& path) {
    Desktop desktop({});
    const auto settle = [&] {
        const Viewport& viewport = *desktop.window().viewport();
        do {
            QThread::msleep(2);
            QApplication::processEvents();
            QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        } while (!desktop.session().tasks.isIdle() || (viewport.isVisible() && !viewport.isSettled()));
    };
    for (int round = 1; round <= 200; ++round) {
        desktop.opener().open({path});
        settle();
        desktop.window().findChild<QAction*>("holes")->trigger();
        settle();
        desktop.opener().show({}, {});
        settle();
        if (round == 10 || round % 50 == 0) {
            std::printf("after %3d times: %.0f MB\n", round, residentMegabytes());
        }
    }
}

} // namespace
} // namespace partscope::test

int main(int argc, char** argv) {
    const partscope::test::PrivateHome home;
    const QApplication application(argc, argv);
    partscope::test::use(QApplication::arguments().value(1, partscope::samplePath()));
}
