#include "tests/bench/bare_driver.h"

#include "render/gl/object.h"
#include "render/pipeline/frame/labels.h"
#include "tests/bench/measure.h"

#include <cmath>

namespace sheen::bench {
namespace {

/// A driver remembers what any context of the process has compiled, so each twin's numbers differ in their last bits.
/// Round ones stay, since a compiler treats those apart.
std::shared_ptr<const glsl::Program> unseenTwin(glsl::Program program) {
    static int twins = 0;
    const float nudge = 1 + std::ldexp(static_cast<float>(++twins), -22);
    for (glsl::StageCode& stage : program.stages) {
        const std::vector<glsl::LiteralSite> sites = std::exchange(stage.literals, {});
        for (auto site = sites.rbegin(); site != sites.rend(); ++site) {
            if (site->value * 4 != std::round(site->value * 4))
                stage.text.replace(site->offset, site->length, fmt::format("({:.8e})", site->value * nudge));
        }
        stage.text += fmt::format("\n// Twin {}\n", twins);
    }
    glsl::computeHashes(program);
    return std::make_shared<glsl::Program>(std::move(program));
}

} // namespace

BareDriver::BareDriver() : m_device(orThrow(gl::Device::open())) {}

void BareDriver::prime(const gl::Frame& frame) {
    draw(withNewPrograms(frame, true));
}

void BareDriver::primeWithoutObjects(gl::Frame frame) {
    std::erase_if(frame.commands, [](const gl::Command& command) {
        const auto* draw = std::get_if<gl::Draw>(&command);
        return draw && pipeline::labelOf(*draw).kind == pipeline::DrawKind::Object;
    });
    prime(frame);
}

double BareDriver::secondsToDraw(const gl::Frame& frame) {
    const gl::Frame prepared = withNewPrograms(frame, false);
    return secondsOf([&] { draw(prepared); });
}

double BareDriver::gpuSecondsToDraw(const gl::Frame& frame) {
    if (m_device->isSoftware())
        return secondsToDraw(frame);
    const gl::Frame prepared = withNewPrograms(frame, false);
    const gl::Object timer(gl::Object::Kind::Query);
    glBeginQuery(GL_TIME_ELAPSED, timer.id());
    orThrow(m_device->run(prepared));
    glEndQuery(GL_TIME_ELAPSED);
    GLuint64 nanoseconds = 0;
    glGetQueryObjectui64v(timer.id(), GL_QUERY_RESULT, &nanoseconds);
    return static_cast<double>(nanoseconds) * 1e-9;
}

void BareDriver::draw(const gl::Frame& frame) {
    if (const Diagnostics found = orThrow(m_device->run(frame)).diagnostics; hasErrors(found))
        throw std::runtime_error(toString(found.front()));
    m_device->finish();
}

gl::Frame BareDriver::withNewPrograms(gl::Frame frame, bool fillsKeptTargets) {
    std::set<std::uint64_t> added;
    bool isKept = false;
    for (gl::Command& command : std::exchange(frame.commands, {})) {
        if (const auto* bind = std::get_if<gl::Bind>(&command))
            isKept = bind->colors.empty() && !frame[bind->depth->target].keepAs.empty();
        bool isNew = false;
        if (auto* draw = std::get_if<gl::Draw>(&command); draw && draw->program) {
            const std::uint64_t hash = draw->program->hash;
            if (!m_twins.contains(hash)) {
                m_twins[hash] = unseenTwin(*draw->program);
                added.insert(hash);
            }
            draw->program = m_twins[hash];
            isNew = added.contains(hash);
        }
        if (!isKept || fillsKeptTargets || isNew || std::holds_alternative<gl::Bind>(command))
            frame.commands.push_back(std::move(command));
    }
    return frame;
}

} // namespace sheen::bench
