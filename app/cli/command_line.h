#pragma once

namespace sheen::app {

/// Runs the subcommand that the arguments name, or else the editor, and ends the process. The arguments are UTF-8.
[[noreturn]] void runProgram(int argc, char** argv);

} // namespace sheen::app
