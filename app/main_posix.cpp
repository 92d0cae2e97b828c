#include "app/cli/command_line.h"

int main(int argc, char** argv) {
    sheen::app::runProgram(argc, argv);
}
