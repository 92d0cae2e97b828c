#include "app/lsp/serve.h"

#include "app/lsp/server.h"
#include "render/os/console.h"
#include "render/os/process.h"

#include <cerrno>
#include <csignal>
#include <cstdio>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace sheen::app::lsp {
namespace {

/// How long a piece of work may hold up the end.
constexpr std::chrono::seconds endingPatience{3};

/// Takes standard output for the protocol. Whatever else prints there then goes to standard error.
std::FILE* claimStandardOutput() {
    os::makeBinary(stdin);
    os::makeBinary(stdout);
    const int output = dup(fileno(stdout));
    dup2(fileno(stderr), fileno(stdout));
#ifdef SIGPIPE
    std::signal(SIGPIPE, SIG_IGN);
#endif
    return fdopen(output, "wb");
}

} // namespace

int serve(const passes::LibraryOptions& library) {
    std::FILE* const output = claimStandardOutput();
    if (!output)
        return 1;
    // A client that writes much before it reads must not stop our reading.
    JobThread writer;
    Server server(library, [&](const Json& message) {
        writer.post([output, bytes = framed(message)] {
            std::fwrite(bytes.data(), 1, bytes.size(), output);
            std::fflush(output);
        });
    });
    std::string bytes(std::size_t{1} << 16, '\0');
    while (!server.hasExited()) {
        const auto size = read(fileno(stdin), bytes.data(), static_cast<unsigned>(bytes.size()));
        if (size > 0)
            server.receive({bytes.data(), static_cast<std::size_t>(size)});
        else if (size == 0 || errno != EINTR)
            break;
    }
    const bool isIdle = server.finish(endingPatience);
    // The compiler cannot be stopped within a pass, and nothing of its work needs saving.
    if (!writer.finish(endingPatience) || !isIdle)
        os::endProcess(server.exitStatus());
    return server.exitStatus();
}

} // namespace sheen::app::lsp
