#include "app/cli/slow_notice.h"

#include "app/cli/codes.h"
#include "app/cli/terminal.h"

namespace sheen::app {
namespace {

void watchForSlowness(os::Latch& ended, const gl::Activity& activity) {
    using namespace std::chrono_literals;
    std::chrono::seconds patience = 5s;
    while (!ended.waitFor(200ms)) {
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
    : m_watcher([this, activity = std::move(activity)] {
          try {
              watchForSlowness(m_ended, *activity);
          } catch (const std::bad_alloc&) {
              // The work that is being watched will report that.
          }
      }) {}

SlowNotice::~SlowNotice() {
    m_ended.countDown();
}

} // namespace sheen::app
