#include "render/gl/loop_guards.h"

#include "render/gl/codes.h"

#include <algorithm>

namespace sheen::gl {
namespace {

/// The more pixels, the fewer rounds each may take, so that a loop just within the limit cannot stall the frame.
std::int32_t loopLimitFor(const Frame& frame, const Capabilities& capabilities) {
    const double pixels = static_cast<double>(frame[frame.output].width) * frame[frame.output].height;
    // llvmpipe silently ends a program's loops after 65,535 rounds, so the guard has to come first.
    if (capabilities.software)
        return static_cast<std::int32_t>(std::clamp(4e9 / pixels, 20'000.0, 60'000.0));
    return static_cast<std::int32_t>(std::clamp(2e11 / pixels, 100'000.0, 2'000'000.0));
}

bool passesAnySample(const std::function<void()>& draw) {
    const Object query(Object::Kind::Query);
    glBeginQuery(GL_ANY_SAMPLES_PASSED, query.id());
    draw();
    glEndQuery(GL_ANY_SAMPLES_PASSED);
    GLuint passed = GL_FALSE;
    glGetQueryObjectuiv(query.id(), GL_QUERY_RESULT, &passed);
    return passed != GL_FALSE;
}

} // namespace

LoopGuards::LoopGuards(const Frame& frame, const Capabilities& capabilities)
    : m_limit(loopLimitFor(frame, capabilities)) {}

void LoopGuards::bind(const glsl::Program& program, const LinkedProgram& linked) {
    if (program.guardedLoops.empty())
        return;
    Guard& guard = m_guards[&program];
    writeSettings(linked, guard, 0);
    if (linked.safeguards().bufferedStages.empty())
        return;
    if (guard.buffer.id() == 0) {
        const glsl::LoopGuardState running;
        guard.buffer = Object(Object::Kind::Buffer);
        glBindBuffer(GL_SHADER_STORAGE_BUFFER, guard.buffer.id());
        glBufferData(GL_SHADER_STORAGE_BUFFER, sizeof running, &running, GL_DYNAMIC_COPY);
    }
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, glsl::LoopGuardState::binding, guard.buffer.id());
}

void LoopGuards::writeSettings(const LinkedProgram& linked, const Guard& guard, std::int32_t askedLoop) const {
    if (linked.guardSettingsLocation() >= 0)
        glUniform2i(linked.guardSettingsLocation(), guard.answeredLoop == 0 ? m_limit : 0, askedLoop);
}

void LoopGuards::askFragments(const glsl::Program& program, const LinkedProgram& linked,
                              const std::function<void()>& drawUnseen) {
    Guard& guard = m_guards[&program];
    if (guard.answeredLoop != 0)
        return;
    // The question is whether that loop or a later one overran, so the last that did is found by halving.
    std::int32_t overran = 0;
    auto last = static_cast<std::int32_t>(program.guardedLoops.size());
    while (overran < last) {
        const std::int32_t asked = overran == 0 ? 1 : (overran + last + 1) / 2;
        writeSettings(linked, guard, asked);
        if (passesAnySample(drawUnseen))
            overran = asked;
        else
            last = asked - 1;
    }
    guard.answeredLoop = overran;
    writeSettings(linked, guard, 0);
}

Diagnostics LoopGuards::stoppedLoops() const {
    Diagnostics found;
    for (const auto& [program, guard] : m_guards) {
        glsl::LoopGuardState state{.stoppedLoop = guard.answeredLoop};
        if (state.stoppedLoop == 0 && guard.buffer.id() != 0) {
            glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
            glBindBuffer(GL_SHADER_STORAGE_BUFFER, guard.buffer.id());
            glGetBufferSubData(GL_SHADER_STORAGE_BUFFER, 0, sizeof state, &state);
        }
        if (state.stoppedLoop > 0 && state.stoppedLoop <= std::ssize(program->guardedLoops)) {
            appendUnique(
                found,
                {Diagnostic::error(
                    code::loopStopped, program->guardedLoops[static_cast<std::size_t>(state.stoppedLoop - 1)],
                    phrase("this loop was stopped after {} rounds: it is endless, or too long to draw", m_limit))});
        }
    }
    return found;
}

} // namespace sheen::gl
