#pragma once

namespace sheen::app {

/// Runs the subcommand that the arguments name, or else the editor. Returns the exit status.
int runCommandLine(int& argc, char** argv);

} // namespace sheen::app
