#pragma once

#include "widgets/window/action_sets.h"

#include <QMainWindow>
#include <QMessageBox>

namespace partscope {

/// Wires the viewport, panels, menus and status bar to a session, which outlives it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const FileServices& files);
    ~MainWindow() override;

    /// Null without Vulkan.
    [[nodiscard]] Viewport* viewport() const { return pane_->viewport(); }
    void showError(const QString& text);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void addPanels();
    void addCentre();

    void acceptDrops(QObject& target, bool alwaysAdds);
    void refresh();

    FileServices files_;
    Actions actions_{*this};
    ViewportPane* pane_;
    QStackedWidget* pages_ = new QStackedWidget;

    QPointer<QMessageBox> errorBox_;
};

} // namespace partscope
