#include "render/gl/device.h"

#include "render/gl/executor.h"

namespace sheen::gl {

struct Device::State {
    explicit State(std::unique_ptr<Context> opened) : context(std::move(opened)), resources(context->capabilities()) {}

    static Result<std::unique_ptr<State>> open() {
        return Context::open().map(
            [](std::unique_ptr<Context> opened) { return std::make_unique<State>(std::move(opened)); });
    }

    std::unique_ptr<Context> context;
    Resources resources;
};

Result<std::unique_ptr<Device>> Device::open() {
    return State::open().map(
        [](std::unique_ptr<State> state) { return std::unique_ptr<Device>(new Device(std::move(state))); });
}

Device::Device(std::unique_ptr<State> state) : m_state(std::move(state)) {}

Device::~Device() {
    if (isUsable())
        m_state->resources.programs.saveRecent();
}

bool Device::isUsable() const {
    return m_state && m_state->context->makeCurrent();
}

Result<void> Device::rebuildIfLost() {
    if (isUsable())
        return {};
    // The old objects go first: their names would mean others in the new context.
    m_state.reset();
    return State::open().map([this](std::unique_ptr<State> state) { m_state = std::move(state); });
}

std::string Device::description() const {
    return m_state ? m_state->context->capabilities().description : std::string();
}

bool Device::runsKernels() const {
    return m_state && m_state->context->capabilities().version >= 430;
}

Result<RunReport> Device::run(const Frame& frame, const RunOptions& options) {
    if (const Result<void> ready = rebuildIfLost(); !ready)
        return tl::unexpected(ready.error());
    Result<RunReport> report = execute(frame, options, m_state->resources);
    if (!isUsable()) {
        m_state.reset();
        return failure({}, phrase("the graphics driver was reset while drawing; the next frame starts afresh"),
                       Fault::Machine);
    }
    return report;
}

void Device::finish() {
    if (isUsable())
        glFinish();
}

assets::Image Device::read(TargetView view, Alpha alpha) {
    if (!isUsable() || !m_state->resources.targets.contains(view.target))
        return {};
    m_state->resources.state.allowAllWrites();
    return m_state->resources.targets.read(view, alpha);
}

bool Device::holds(const std::string& key) const {
    return isUsable() && m_state->resources.targets.holds(key);
}

Diagnostics Device::link(const glsl::Program& program) {
    if (const Result<void> ready = rebuildIfLost(); !ready)
        return {ready.error()};
    LinkedProgram linked(program, nullptr);
    return linked.finish(program) ? Diagnostics() : explainRefusal(linked, program, m_state->context->capabilities());
}

int Device::objectCount() {
    return Object::liveCount();
}

} // namespace sheen::gl
