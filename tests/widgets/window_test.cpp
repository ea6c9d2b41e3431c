#include "tests/widgets/window_test.h"

#include "widgets/window/dock_layout.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QProcess>
#include <QScreen>
#include <QSettings>
#include <QThread>

namespace partscope::test {
namespace {

QByteArray namedSolid(const QByteArray& name, const Mesh& mesh) {
    QString text;
    for (const Triangle& triangle : mesh.triangles) {
        text += "facet normal 0 0 0\nouter loop\n";
        for (const glm::dvec3& corner : mesh.cornersOf(triangle)) {
            text += QString("vertex %1 %2 %3\n").arg(corner.x).arg(corner.y).arg(corner.z);
        }
        text += "endloop\nendfacet\n";
    }
    return "solid " + name + '\n' + text.toLatin1() + "endsolid " + name + '\n';
}

QStringList moveToScreen(QPointF position) {
    position *= qApp->devicePixelRatio();
    return {"mousemove", QString::number(qRound(position.x())), QString::number(qRound(position.y())), "sleep", "0.03"};
}

struct EndKeyWatch : QObject {
    EndKeyWatch() { qApp->installEventFilter(this); }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        seen |= event->type() == QEvent::KeyRelease && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Pause;
        return false;
    }

    bool seen = false;
};

} // namespace

WindowTest::WindowTest() {
    QSettings().clear();
    writeFile(block, stlOf(boxMesh({0, 0, 0}, {100, 60, 30})));
    writeFile(pair, namedSolid("left", boxMesh({0, 0, 0}, {10, 10, 10})) +
                        namedSolid("right", boxMesh({30, 0, 0}, {40, 10, 10})));
    QObject::connect(&answerer_, &QTimer::timeout, [this] { answerDialog(); });
    answerer_.start(30);
}

WindowTest::~WindowTest() {
    EXPECT_TRUE(replies_.isEmpty()) << "no dialog asked for " << replies_.join(", ").toStdString();
}

void WindowTest::waitUntil(const std::function<bool()>& condition) {
    const QDeadlineTimer deadline(60'000);
    do {
        if (deadline.hasExpired()) {
            throw std::runtime_error("the window never got there");
        }
        QThread::msleep(2);
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    } while (!condition());
}

void WindowTest::start(const QStringList& files) {
    desktop.emplace(files);
    waitUntil([] { return QApplication::activeWindow() != nullptr; });
    settle();
}

void WindowTest::settle() {
    waitUntil([this] {
        const Viewport* viewport = desktop->window().viewport();
        return desktop->session().tasks.isIdle() && !desktop->session().rig.isGliding() &&
               (!viewport || !viewport->isVisible() || viewport->isSettled());
    });
}

void WindowTest::xdotool(const QStringList& words) {
    // Qt has no round trip to a Wayland compositor, so there a key that does nothing marks the end.
    const bool marked = QGuiApplication::platformName() == "wayland";
    EndKeyWatch end;
    QProcess process;
    process.start("xdotool", marked ? words + QStringList{"key", "Pause"} : words);
    waitUntil([&] { return process.state() == QProcess::NotRunning && (!marked || end.seen); });
    ASSERT_EQ(process.exitCode(), 0) << process.readAllStandardError().toStdString();
    // A round trip to the server, so that the events have arrived.
    QGuiApplication::sync();
}

QStringList WindowTest::moveTo(Pixel pixel) {
    return moveToScreen(desktop->window().viewport()->mapToGlobal(QPointF(pixel.x, pixel.y)));
}

QStringList WindowTest::moveTo(const QWidget* widget, QPoint offset) {
    return moveToScreen(widget->mapToGlobal(widget->rect().center() + offset));
}

void WindowTest::drag(int button, Pixel from, Pixel to) {
    const QString name = QString::number(button);
    xdotool(moveTo(from) + QStringList{"mousedown", name} + moveTo({(from.x + to.x) / 2, from.y}) + moveTo(to) +
            QStringList{"mouseup", name});
    settle();
}

void WindowTest::click(const QStringList& move, const QStringList& options) {
    xdotool(move + QStringList{"click"} + options);
    settle();
}

void WindowTest::press(const QString& keys) {
    waitUntil([] { return QApplication::activeWindow() != nullptr; });
    xdotool({"key", keys});
    settle();
}

void WindowTest::trigger(const QString& action) {
    ASSERT_TRUE(find<QAction>(action)->isEnabled()) << action.toStdString();
    find<QAction>(action)->trigger();
    settle();
}

void WindowTest::type(const QString& field, const QString& text) {
    reveal(find(field));
    settle();
    find(field)->clearFocus();
    click(moveTo(find(field)));
    enter(text);
}

void WindowTest::enter(const QString& text) {
    xdotool({"type", "--", text});
    press("Return");
}

void WindowTest::answer(const QString& reply) {
    replies_.append(reply);
}

void WindowTest::answerDialog() {
    QWidget* dialog = QApplication::activeModalWidget();
    if (replies_.isEmpty() || !dialog) {
        return;
    }
    if (auto* files = qobject_cast<QFileDialog*>(dialog)) {
        files->findChild<QLineEdit*>("fileNameEdit")->setText(replies_.takeFirst());
        static_cast<QDialog*>(files)->accept();
    } else if (const auto* box = qobject_cast<QMessageBox*>(dialog)) {
        for (QAbstractButton* button : box->buttons()) {
            if (plainText(button->text()) == replies_.front()) {
                replies_.removeFirst();
                button->click();
                return;
            }
        }
    }
}

std::string WindowTest::takeError() {
    waitUntil([this] { return desktop->window().findChild<QMessageBox*>("errorBox") != nullptr; });
    const QString text = find<QMessageBox>("errorBox")->text();
    find("errorBox")->close();
    settle();
    return text.toStdString();
}

Pixel WindowTest::pixelOf(const glm::dvec3& point) {
    const QSize size = desktop->window().viewport()->size();
    return project(camera(), {1.0 * size.width(), 1.0 * size.height()}, point);
}

QColor WindowTest::screenColourAt(const glm::dvec3& point) {
    const Pixel pixel = pixelOf(point);
    const QPoint at = desktop->window().viewport()->mapToGlobal(QPointF(pixel.x, pixel.y)).toPoint();
    return QApplication::primaryScreen()->grabWindow(0, at.x(), at.y(), 1, 1).toImage().pixelColor(0, 0);
}

std::string WindowTest::figure(const QString& label, const QString& dock) {
    // A layout shows its new rows by a posted call.
    QApplication::sendPostedEvents();
    for (const QLabel* value : find(dock)->findChildren<QLabel*>()) {
        if (value->objectName() == label && (dock != "toolDock" || value->isVisible())) {
            return value->text().toStdString();
        }
    }
    return "not shown";
}

} // namespace partscope::test
