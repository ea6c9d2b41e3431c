#pragma once

#include "tests/support/shapes.h"
#include "widgets/desktop.h"

#include <gmock/gmock.h>

#include <QTemporaryDir>

namespace partscope::test {

/// The real window on a real X screen. Mouse and keys come through xdotool, as a user's do.
class WindowTest : public testing::Test {
protected:
    WindowTest();
    ~WindowTest() override;

    void start(const QStringList& files);
    /// Runs the event loop until `condition` holds. Throws if it never does.
    static void waitUntil(const std::function<bool()>& condition);
    /// Until nothing is loading, moving or being drawn.
    void settle();

    static void xdotool(const QStringList& words);
    /// The words that put the cursor at a place in the viewport or a widget.
    [[nodiscard]] QStringList moveTo(Pixel pixel);
    [[nodiscard]] static QStringList moveTo(const QWidget* widget, QPoint offset = {});
    void drag(int button, Pixel from, Pixel to);
    void click(const QStringList& move, const QStringList& options = {"1"});
    void press(const QString& keys);
    void enter(const QString& text);
    void trigger(const QString& action);
    /// Brings the field's dock to the front, clicks it and types.
    void type(const QString& field, const QString& text);

    /// Handles the next modal dialog, once it is up: a file dialog gets the path; a message box, its button's text.
    void answer(const QString& reply);
    /// The text of the error box, which is then closed.
    std::string takeError();

    template <typename Widget = QWidget>
    Widget* find(const QString& name) {
        auto* widget = desktop->window().findChild<Widget*>(name);
        if (!widget) {
            throw std::runtime_error("no widget named " + name.toStdString());
        }
        return widget;
    }

    [[nodiscard]] Workspace& workspace() { return desktop->session().workspace; }
    [[nodiscard]] Camera camera() { return desktop->session().rig.camera(); }
    [[nodiscard]] Box bounds() { return workspace().scene()->bounds(); }
    [[nodiscard]] Pixel pixelOf(const glm::dvec3& point);
    [[nodiscard]] QColor screenColourAt(const glm::dvec3& point);
    /// What a dock shows beside a label; empty if it has none.
    [[nodiscard]] std::string figure(const QString& label, const QString& dock = "propertiesDock");

    QTemporaryDir folder;
    /// The box from 0, 0, 0 to 100, 60, 30.
    QString block = folder.filePath("block.stl");
    /// Cubes of side 10 named "left" and "right", at x = 0 and x = 30.
    QString pair = folder.filePath("pair.stl");
    QString plan = folder.filePath("plan.partscope");
    std::optional<Desktop> desktop;

private:
    void answerDialog();

    QStringList replies_;
    QTimer answerer_;
};

} // namespace partscope::test
