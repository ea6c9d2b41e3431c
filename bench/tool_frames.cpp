// Frames a second while hovering with the measure tool and while dragging a section, against plain rotation:
// tool_frame_benchmark FILE. It needs a display.

#include "tests/support/private_home.h"
#include "widgets/desktop.h"

#include <QApplication>
#include <QMouseEvent>

namespace partscope::test {
namespace {

/// Sends the viewport a mouse's events, 125 a second, and counts the frames that it shows.
class Driver : public QObject {
public:
    explicit Driver(Desktop& desktop) : desktop_(desktop) {
        settle();
        viewport().installEventFilter(this);
    }

    [[nodiscard]] Viewport& viewport() const { return *desktop_.window().viewport(); }

    void trigger(const char* action) {
        desktop_.window().findChild<QAction*>(action)->trigger();
        settle();
    }

    /// The median of three runs of three seconds, with the cursor going round `centre`.
    double rate(Qt::MouseButton button, QPointF centre, double radius) {
        std::array<double, 3> rates{};
        for (double& rate : rates) {
            send(button == Qt::NoButton ? QEvent::MouseMove : QEvent::MouseButtonPress, centre, button, button);
            settle();
            QElapsedTimer clock;
            clock.start();
            frames_ = 0;
            every(8, [&] {
                const double angle = static_cast<double>(clock.elapsed()) * 2e-3;
                send(QEvent::MouseMove, centre + radius * QPointF(std::sin(angle), std::sin(2 * angle) / 2),
                     Qt::NoButton, button);
                return clock.elapsed() >= 3000;
            });
            rate = frames_ * 1000.0 / static_cast<double>(clock.elapsed());
            send(QEvent::MouseMove, centre, Qt::NoButton, button);
            send(QEvent::MouseButtonRelease, centre, button, Qt::NoButton);
            settle();
        }
        std::ranges::sort(rates);
        return rates[1];
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        // While a section is dragged, a frame counts only if it brings a new picture and not just a moved handle.
        if (event->type() == QEvent::UpdateRequest &&
            (desktop_.session().workspace.document().sections.isEmpty() ||
             std::exchange(pictures_, viewport().picturesShown()) != pictures_)) {
            ++frames_;
        }
        return false;
    }

private:
    static void every(int milliseconds, const std::function<bool()>& isDone) {
        QEventLoop loop;
        QTimer tick;
        connect(&tick, &QTimer::timeout, [&] {
            if (isDone()) {
                loop.quit();
            }
        });
        tick.start(milliseconds);
        loop.exec();
    }

    void settle() const {
        every(300, [this] { return desktop_.session().tasks.isIdle() && viewport().isSettled(); });
    }

    void send(QEvent::Type type, QPointF at, Qt::MouseButton changed, Qt::MouseButtons held) const {
        QMouseEvent event(type, at, viewport().mapToGlobal(at), changed, held, {});
        QApplication::sendEvent(&viewport(), &event);
    }

    Desktop& desktop_;
    int frames_ = 0;
    int pictures_ = 0;
};

void use(const QString& path) {
    Desktop desktop({path});
    Driver driver(desktop);
    driver.trigger("measure");
    driver.trigger("fitAll");
    const QPointF centre = QRectF({}, driver.viewport().size()).center();
    const double rotating = driver.rate(Qt::RightButton, centre, 150);
    const auto print = [&](const char* name, double rate) {
        std::printf("%-18s %5.1f frames a second, %.2f of rotation\n", name, rate, rate / rotating);
    };
    print("rotating", rotating);
    driver.trigger("viewIsometric");
    print("hovering", driver.rate(Qt::NoButton, centre, 220));
    driver.trigger("section");
    print("dragging a section", driver.rate(Qt::LeftButton, centre, 120));
}

} // namespace
} // namespace partscope::test

int main(int argc, char** argv) {
    const partscope::test::PrivateHome home;
    const QApplication application(argc, argv);
    partscope::test::use(QApplication::arguments().value(1));
}
