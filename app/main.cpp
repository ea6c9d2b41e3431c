#include "app/command_line.h"

int main(int argc, char** argv) {
    return partscope::runCommandLine(argc, argv);
}
