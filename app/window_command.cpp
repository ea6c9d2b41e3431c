#include "app/window_command.h"

#include "app/command.h"
#include "app/output.h"
#include "platform/user_session.h"
#include "widgets/desktop.h"

#include <QApplication>

namespace partscope {

int runWindow(char* program, const QStringList& files, Unit assumedUnit) {
    if (!platform::hasDisplay()) {
        printMessage("there is no display to open a window on; see --help for the commands that need none");
        return Failed;
    }
    // By default Qt waits 5 ms before each frame, and loads OpenGL drivers that we never use.
    qputenv("QT_QPA_UPDATE_IDLE_TIME", "0");
    qputenv("QT_XCB_GL_INTEGRATION", "none");
    platform::showQtTheVulkanLoader();
    int argumentCount = 1;
    const QApplication application(argumentCount, &program);
    const Desktop desktop(files, assumedUnit);
    return QApplication::exec();
}

} // namespace partscope
