#include "app/cli/command_line.h"

#include <QByteArrayList>
#include <QString>

#include <span>
#include <vector>

extern "C" {
// A laptop's drivers look for these, and then give the program its faster GPU.
__declspec(dllexport) unsigned long NvOptimusEnablement = 1;
__declspec(dllexport) int AmdPowerXpressRequestHighPerformance = 1;
#ifdef __MINGW32__
// No shell here expands *.shader.
int _dowildcard = -1;
#endif
}

// main() would get its arguments in the system's code page, which lacks most characters.
int wmain(int argc, wchar_t** argv) {
    QByteArrayList arguments;
    for (const wchar_t* argument : std::span(argv, argc))
        arguments << QString::fromWCharArray(argument).toUtf8();
    std::vector<char*> pointers;
    for (QByteArray& argument : arguments)
        pointers.push_back(argument.data());
    pointers.push_back(nullptr);
    sheen::app::runProgram(argc, pointers.data());
}
