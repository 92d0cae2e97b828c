#include "render/gl/device.h"

#include "render/gl/errors.h"
#include "render/gl/executor.h"
#include "render/gl/picture_pool.h"

namespace sheen::gl {
namespace {

tl::unexpected<Diagnostic> lostPicture() {
    return failure(code::driverFailed, {}, phrase("the graphics driver lost the picture before it was read"),
                   Fault::Machine);
}

} // namespace

struct Device::State {
    explicit State(std::unique_ptr<Context> opened)
        : context(std::move(opened)), resources(context->capabilities()), pictures(context->viewer()) {}

    static Result<std::unique_ptr<State>> open(const ContextOpener& opener) {
        return Context::open(opener).map(
            [](std::unique_ptr<Context> opened) { return std::make_unique<State>(std::move(opened)); });
    }

    std::unique_ptr<Context> context;
    Resources resources;
    PicturePool pictures;
};

Result<std::unique_ptr<Device>> Device::open(ContextOpener opener) {
    return State::open(opener).map([&](std::unique_ptr<State> state) {
        return std::unique_ptr<Device>(new Device(std::move(opener), std::move(state)));
    });
}

Device::Device(ContextOpener opener, std::unique_ptr<State> state)
    : m_opener(std::move(opener)), m_state(std::move(state)) {}

Device::~Device() {
    if (isUsable())
        m_state->resources.programs.saveRecent();
    close();
}

void Device::close() {
    m_activity->setStopWord(nullptr);
    m_state.reset();
}

void Device::setActivity(std::shared_ptr<Activity> activity) {
    m_activity->setStopWord(nullptr);
    m_activity = std::move(activity);
}

bool Device::isUsable() const {
    return m_state && m_state->context->makeCurrent();
}

Result<void> Device::rebuildIfLost() {
    if (isUsable())
        return {};
    // The old objects go first: their names would mean others in the new context.
    close();
    return State::open(m_opener).map([this](std::unique_ptr<State> state) { m_state = std::move(state); });
}

std::string Device::description() const {
    return m_state ? m_state->context->capabilities().description : std::string();
}

bool Device::isSoftware() const {
    return m_state && m_state->context->capabilities().software;
}

bool Device::filtersAnisotropically() const {
    return m_state && m_state->context->capabilities().anisotropy;
}

bool Device::runsKernels() const {
    return m_state && m_state->context->capabilities().version >= 430;
}

template <class Work>
auto Device::supervise(Work work) {
    using Outcome = decltype(work());
    m_activity->setStopWord(m_state->resources.stopSwitch.word());
    std::optional<Outcome> outcome;
    try {
        outcome.emplace(work());
    } catch (...) {
        // The caches may hold half an entry.
        close();
        throw;
    }
    if (!isUsable()) {
        close();
        return Outcome(failure(code::driverFailed, {},
                               phrase("the graphics driver was reset while drawing; the next frame starts afresh"),
                               Fault::Machine));
    }
    if (m_activity->isStopped()) {
        // The next activity clears the stop switch, which would let what is still queued run at its full length.
        glFinish();
        m_state->resources.targets.forgetAllKept();
        return Outcome(failure(code::cancelled, {}, phrase("drawing was stopped"), Fault::Machine));
    }
    if (!*outcome)
        close(); // OpenGL promises nothing of a context that has run out of memory.
    return std::move(*outcome);
}

Result<RunReport> Device::run(const Frame& frame) {
    CommandList commands;
    for (const Command& command : frame.commands)
        commands.push_back(&command);
    return run(frame, commands, false);
}

Result<RunReport> Device::run(const Frame& frame, const CommandList& commands, bool timeDraws) {
    return rebuildIfLost().and_then([&] {
        return supervise([&] {
            return beginFrame(frame, m_state->resources).and_then([&] {
                return execute(frame, commands, timeDraws, m_state->resources, *m_activity);
            });
        });
    });
}

Result<RunReport> Device::resume(const Frame& frame, const CommandList& commands) {
    if (!isUsable() || !m_state->resources.targets.contains(frame.output))
        return lostPicture();
    return supervise([&] {
        Resources& resources = m_state->resources;
        resources.meshes.dropUnowned();
        resources.state.allowAllWrites();
        return resources.targets.add(frame.targets).and_then([&] {
            return execute(frame, commands, false, resources, *m_activity);
        });
    });
}

void Device::finish() {
    if (isUsable())
        glFinish();
}

Result<assets::Image> Device::read(TargetView view, Alpha alpha) {
    if (!isUsable() || !m_state->resources.targets.contains(view.target))
        return lostPicture();
    Result<assets::Image> image = supervise([&] {
        m_state->resources.state.allowAllWrites();
        return m_state->resources.targets.read(view, alpha);
    });
    m_activity->report(Activity::Step::Preparing);
    return image;
}

Result<std::vector<glm::vec4>> Device::read(TargetId target, glm::ivec4 area) {
    if (!isUsable() || !m_state->resources.targets.contains(target))
        return lostPicture();
    return supervise([&] { return m_state->resources.targets.read(target, area); });
}

bool Device::keepsPictures() const {
    return m_state && m_state->pictures.hasViewer();
}

Result<PicturePtr> Device::keep(TargetId target, Wait wait) {
    if (!isUsable() || !m_state->resources.targets.contains(target))
        return lostPicture();
    Result<PicturePtr> picture = supervise([&]() -> Result<PicturePtr> {
        TargetPool& targets = m_state->resources.targets;
        m_state->resources.state.allowAllWrites();
        const TargetView view{target};
        PicturePtr copy = m_state->pictures.copy(targets.framebuffer({&view, 1}), targets[target].size(0), wait);
        if (const GLenum error = takeError(); error != GL_NO_ERROR)
            return error == GL_OUT_OF_MEMORY ? driverOutOfMemory() : lostPicture();
        return copy;
    });
    m_activity->report(Activity::Step::Preparing);
    return picture;
}

std::set<std::string> Device::keptTargets() const {
    return isUsable() ? m_state->resources.targets.keptKeys() : std::set<std::string>();
}

Diagnostics Device::link(const glsl::Program& program) {
    const auto compile = [&]() -> Result<Diagnostics> {
        const Capabilities& capabilities = m_state->context->capabilities();
        LinkedProgram linked(program, true, capabilities, nullptr);
        linked.finish(program);
        if (takeError() == GL_OUT_OF_MEMORY)
            return driverOutOfMemory(program.location);
        return linked.isLinked() ? Diagnostics() : explainRefusal(linked, program, capabilities);
    };
    m_activity->report(Activity::Step::Compiling, program.location);
    const Result<Diagnostics> found = rebuildIfLost().and_then([&] { return supervise(compile); });
    m_activity->report(Activity::Step::Preparing);
    return found ? *found : Diagnostics{found.error()};
}

int Device::objectCount() {
    return Object::liveCount();
}

} // namespace sheen::gl
