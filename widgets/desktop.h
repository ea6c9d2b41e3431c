#pragma once

#include "widgets/state/session.h"
#include "widgets/window/main_window.h"

namespace partscope {

/// One run of the window: a session, the services on it, and a main window that is rebuilt when language, theme
/// or graphics device change.
class Desktop : public QObject {
public:
    /// Starts reading `files` before anything else, and shows the window.
    explicit Desktop(const QStringList& files, Unit assumedUnit = Unit::Millimetre);

    [[nodiscard]] Session& session() { return session_; }
    [[nodiscard]] Opener& opener() { return opener_; }
    [[nodiscard]] MainWindow& window() { return *window_; }

private:
    void followLook();

    Session session_;
    Opener opener_{session_};
    ProjectKeeper keeper_{session_, opener_};
    /// Those that the window was built with.
    Settings built_;
    std::unique_ptr<MainWindow> window_;
};

} // namespace partscope
