#include "app/window/quit_deadline.h"

#include "editor/document/worker.h"
#include "render/os/process.h"

#include <thread>

namespace sheen::app {

void setQuitDeadline(int status) {
    std::thread([status] {
        do {
            std::this_thread::sleep_for(std::chrono::seconds(1));
        } while (editor::Worker::isAnyWritingFiles());
        os::endProcess(status);
    }).detach();
}

} // namespace sheen::app
