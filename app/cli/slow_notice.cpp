#include "app/cli/slow_notice.h"

#include "app/cli/codes.h"
#include "app/cli/terminal.h"

#include <condition_variable>

namespace sheen::app {
namespace {

void watchForSlowness(const std::stop_token& stop, const gl::Activity& activity) {
    using namespace std::chrono_literals;
    std::chrono::seconds patience = 5s;
    std::mutex mutex;
    std::condition_variable_any stopped;
    std::unique_lock lock(mutex);
    while (!stopped.wait_for(lock, stop, 200ms, [&] { return stop.stop_requested(); })) {
        const gl::Activity::Status status = activity.status();
        if (status.step == gl::Activity::Step::Preparing || std::chrono::steady_clock::now() - status.since < patience)
            continue;
        report({Diagnostic::note(
            code::slowDriver, status.location,
            status.step == gl::Activity::Step::Compiling
                ? phrase("the graphics driver is still compiling after {} s; Ctrl+C gives up", patience.count())
                : phrase("the graphics driver is still drawing after {} s; Ctrl+C gives up", patience.count()))});
        patience *= 3;
    }
}

} // namespace

SlowNotice::SlowNotice(std::shared_ptr<const gl::Activity> activity)
    : m_watcher([activity = std::move(activity)](const std::stop_token& stop) {
          try {
              watchForSlowness(stop, *activity);
          } catch (const std::bad_alloc&) {
              // The work that is being watched will report that.
          }
      }) {}

} // namespace sheen::app
