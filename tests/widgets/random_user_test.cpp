#include "tests/widgets/window_test.h"
#include "widgets/docks/number_field.h"
#include "widgets/files/user_data.h"
#include "widgets/window/dock_layout.h"

#include "io/project_json.h"
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QJsonDocument>
#include <QMenu>
#include <QMouseEvent>
#include <QSlider>
#include <QToolButton>

namespace partscope::test {
namespace {

std::string jsonOf(const Document& document) {
    return QJsonDocument(projectToJson({document}, QDir())).toJson(QJsonDocument::Compact).toStdString();
}

/// Does anything that the window offers, mostly without waiting for the last thing to finish.
class RandomUser : public WindowTest {
protected:
    RandomUser() {
        QObject::connect(&dismisser_, &QTimer::timeout, [this] { dismissDialog(); });
        dismisser_.start(5);
        writeFile(ring_, stlOf(torusMesh(30, 8, 60, 0.1)));
    }

    void begin(const QStringList& files) {
        desktop.emplace(files);
        // Whatever replaces the scene starts a new history.
        firstDocument = workspace().document();
        QObject::connect(&workspace(), &Workspace::aboutToReset, [this] { wasReset_ = true; });
        QObject::connect(&workspace(), &Workspace::sceneChanged, [this] {
            if (std::exchange(wasReset_, false)) {
                firstDocument = workspace().document();
            }
        });
    }

    ~RandomUser() override { desktop.reset(); }

    void act() {
        const int rng = random_.below(200);
        if (rng < 76) {
            triggerAny();
        } else if (rng < 136) {
            useMouse();
        } else if (rng < 142) {
            turnWheel();
        } else if (rng < 150) {
            pressKey();
        } else if (rng < 180) {
            useControl();
        } else if (rng < 185) {
            redock();
        } else if (rng < 188) {
            compareSamples();
        } else if (rng < 189) {
            closeWhileLoading();
        } else if (rng < 196 || workspace().document().models.isEmpty()) {
            desktop->opener().add({anyFile()});
        } else {
            desktop->opener().open({anyProjectOrFile(), anyFile()});
        }
        const QDeadlineTimer pause(random_.below(8) == 0 ? 150 : 0);
        waitUntil([&] { return pause.hasExpired() || desktop->session().tasks.isIdle(); });
    }

    Document firstDocument;

private:
    template <typename List>
    auto anyOf(const List& list) {
        return list.value(random_.below(std::max(1, static_cast<int>(list.size()))));
    }

    template <typename Widget>
    Widget* anyUsable() {
        QList<Widget*> all = desktop->window().findChildren<Widget*>();
        all.removeIf([](const Widget* widget) { return !widget->isVisible() || !widget->isEnabled(); });
        return anyOf(all);
    }

    QString anyFile() { return anyOf(QStringList{block, pair, ring_, samplePath(), folder.filePath("missing.stl")}); }

    QString anyProjectOrFile() {
        const QStringList saved = QDir(folder.path()).entryList({"*.partscope"});
        return saved.isEmpty() || random_.below(2) == 0 ? anyFile() : folder.filePath(anyOf(saved));
    }

    void compareSamples() {
        desktop->opener().open({samplePath("housing.step"), samplePath("housing-scan.ply")});
        waitUntil([this] { return !desktop->opener().loader().isBusy(); });
        if (auto* compare = find<QAction>("compare"); !compare->isChecked()) {
            compare->trigger();
        }
        if (random_.below(2) == 0) {
            waitUntil([this] { return desktop->session().tasks.isIdle(); });
        }
    }

    void closeWhileLoading() {
        desktop->opener().add({anyFile(), anyFile()});
        begin({anyProjectOrFile()});
    }

    void dismissDialog() {
        if (QWidget* popup = QApplication::activePopupWidget()) {
            popup->close();
        }
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (auto* files = qobject_cast<QFileDialog*>(dialog); files && random_.below(2) == 0) {
            const QString path = files->acceptMode() == QFileDialog::AcceptSave
                                     ? folder.filePath(QString("saved%1").arg(++saves_))
                                     : block;
            files->findChild<QLineEdit*>("fileNameEdit")->setText(path);
            dialog->accept();
        } else if (const auto* box = qobject_cast<QMessageBox*>(dialog); box && !box->buttons().isEmpty()) {
            anyOf(box->buttons())->click();
        } else if (dialog) {
            dialog->reject();
        }
    }

    void triggerAny() {
        MainWindow& window = desktop->window();
        QList<QAction*> actions = window.actions();
        for (const QToolButton* button : window.findChildren<QToolButton*>()) {
            if (button->isVisible() && button->defaultAction()) {
                actions.append(button->defaultAction());
            }
        }
        actions.removeIf([](const QAction* action) { return !action->isEnabled() || action->objectName() == "quit"; });
        QAction* action = anyOf(actions);
        action->trigger();
        for (QDialog* page : desktop->window().findChildren<QDialog*>("helpPage")) {
            page->close();
        }
    }

    void useMouse() {
        Viewport& viewport = *desktop->window().viewport();
        const QPointF centre = QRectF({}, viewport.size()).center();
        const auto somewhere = [&] {
            return centre + QPointF(random_.between(-1, 1), random_.between(-1, 1)) * random_.between(0, 200);
        };
        const auto send = [&](QEvent::Type type, QPointF at, Qt::MouseButton changed, Qt::MouseButtons held) {
            QMouseEvent event(type, at, viewport.mapToGlobal(at), changed, held, {});
            QApplication::sendEvent(&viewport, &event);
        };
        const Qt::MouseButton button =
            anyOf(QList{Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::RightButton, Qt::MiddleButton});
        QPointF at = somewhere();
        send(QEvent::MouseMove, at, Qt::NoButton, Qt::NoButton);
        send(QEvent::MouseButtonPress, at, button, button);
        if (random_.below(3) == 0) {
            send(QEvent::MouseMove, at = somewhere(), Qt::NoButton, button);
        }
        send(QEvent::MouseButtonRelease, at, button, Qt::NoButton);
    }

    void turnWheel() {
        Viewport& viewport = *desktop->window().viewport();
        const QPointF at(random_.between(0, viewport.width()), random_.between(0, viewport.height()));
        QWheelEvent event(at, viewport.mapToGlobal(at), {}, {0, random_.below(2400) - 1200}, {}, {}, Qt::NoScrollPhase,
                          false);
        QApplication::sendEvent(&viewport, &event);
    }

    void pressKey() {
        const Qt::Key key = anyOf(QList{Qt::Key_Space, Qt::Key_Space, Qt::Key_Left, Qt::Key_Up, Qt::Key_W, Qt::Key_Z});
        for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
            QKeyEvent event(type, key, {});
            QApplication::sendEvent(find("viewportPane"), &event);
        }
    }

    void useControl() {
        const int rng = random_.below(6);
        if (auto* slider = rng == 0 ? anyUsable<QSlider>() : nullptr) {
            slider->setValue(random_.below(slider->maximum() + 1));
        } else if (auto* box = rng == 1 ? anyUsable<QComboBox>() : nullptr; box && box->count() > 0) {
            box->setCurrentIndex(random_.below(box->count()));
            Q_EMIT box->activated(box->currentIndex());
        } else if (auto* view = rng == 2 ? anyUsable<QAbstractItemView>() : nullptr;
                   view && view->model()->rowCount() > 0) {
            view->setCurrentIndex(view->model()->index(random_.below(view->model()->rowCount()), 0));
        } else if (auto* field = anyUsable<NumberField>()) {
            Q_EMIT field->entered(anyOf(QList<double>{0, 1, -1, 0.05, 2.5, 30, 90, -45, 400}));
        }
    }

    void redock() {
        QDockWidget* dock = anyOf(desktop->window().findChildren<QDockWidget*>());
        if (random_.below(3) == 0) {
            dock->setFloating(!dock->isFloating());
        } else if (dock->objectName() != "toolDock") {
            desktop->window().addDockWidget(random_.below(2) == 0 ? Qt::LeftDockWidgetArea : Qt::RightDockWidgetArea,
                                            dock);
            reveal(dock);
        }
    }

    Random random_{static_cast<unsigned>(qEnvironmentVariableIntValue("PARTSCOPE_RANDOM_SEED"))};
    QString ring_ = folder.filePath("ring.stl");
    int saves_ = 0;
    bool wasReset_ = false;
    QTimer dismisser_;
};

TEST_F(RandomUser, BreaksNothingAndUndoingAllRestoresTheFirstDocument) {
    begin({samplePath()});
    settle();
    const int steps = std::max(300, qEnvironmentVariableIntValue("PARTSCOPE_RANDOM_STEPS"));
    for (int step = 1; step <= steps; ++step) {
        act();
        if (step % 50 == 0) {
            QUndoStack& history = workspace().undoStack();
            const Document last = workspace().document();
            const int index = history.index();
            history.setIndex(0);
            // Showing annotations is a way of looking, and no step to undo.
            firstDocument.annotations = workspace().document().annotations;
            ASSERT_EQ(workspace().document(), firstDocument) << "after step " << step << "\n"
                                                             << jsonOf(workspace().document()) << "\n"
                                                             << jsonOf(firstDocument);
            history.setIndex(index);
            ASSERT_EQ(workspace().document(), last) << "after step " << step;
        }
    }
}

} // namespace
} // namespace partscope::test
