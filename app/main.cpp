#include "app/command.h"
#include "app/command_line.h"
#include "app/output.h"

int main(int argc, char** argv) {
    try {
        return partscope::runCommandLine(argc, argv);
    } catch (const std::exception& error) {
        partscope::printMessage(QString::fromUtf8(error.what()));
        return partscope::Failed;
    }
}
