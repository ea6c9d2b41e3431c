#pragma once

#include <QDockWidget>
#include <QMainWindow>

namespace partscope {

struct Panels {
    QWidget* tree;
    QWidget* properties;
    QWidget* transform;
    QWidget* camera;
    QWidget* viewpoints;
};

/// Docks the panels in one column, so that the viewport keeps most of the window.
void dockPanels(QMainWindow& window, const Panels& panels);

/// Shows the panel's dock and puts it in front of its fellow tabs.
void reveal(QWidget* panel);
/// A dock that the user has closed stays closed.
void bringTabForward(QWidget* panel);

/// The window's place and its docks, from one run to the next.
void restoreLayout(QMainWindow& window);
void saveLayout(const QMainWindow& window);
void resetLayout(QMainWindow& window);

} // namespace partscope
