#pragma once

#include "render/gl/activity.h"
#include "render/os/latch.h"

#include <thread>

namespace sheen::app {

/// While it lives, says on standard error when the graphics driver is slow over one frame or program, and again each
/// time that the wait has trebled.
class SlowNotice {
public:
    explicit SlowNotice(std::shared_ptr<const gl::Activity> activity);
    ~SlowNotice();

private:
    os::Latch m_ended;
    std::jthread m_watcher;
};

} // namespace sheen::app
