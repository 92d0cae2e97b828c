#include "render/gl/executor.h"

#include "render/gl/errors.h"
#include "render/gl/frame_storage.h"
#include "render/gl/input_binder.h"
#include "render/gl/instance_table.h"
#include "render/gl/instancing.h"
#include "render/gl/loop_guards.h"

#include <algorithm>
#include <bit>
#include <chrono>
#include <set>

namespace sheen::gl {
namespace {

constexpr int fewestDrawsBetweenFlushes = 128;
constexpr int mostDrawsBetweenFlushes = 1024;
/// At the highest tessellation factor, llvmpipe takes about a tenth of a second over this many.
constexpr GLsizei patchesBetweenChecks = 32;
/// llvmpipe's timer queries miss most of a draw, so up to this many commands it is waited for and timed by the clock.
constexpr std::size_t mostClockedCommands = 512;

bool countsPrimitives(const glsl::Program& program) {
    return std::ranges::any_of(program.stages, [](const glsl::StageCode& code) {
        return code.text.find("gl_PrimitiveID") != std::string::npos;
    });
}

/// Makes the same tests, and changes nothing.
lab::DrawState withoutWrites(lab::DrawState state) {
    state.depthWrite = false;
    state.alphaToMask = false;
    state.stencil.writeMask = 0;
    for (lab::BlendState& blend : state.blend)
        blend.colorMask = 0;
    return state;
}

class FrameRun {
public:
    FrameRun(const Frame& frame, bool timeDraws, Resources& resources, Activity& activity)
        : m_frame(frame), m_timesDraws(timeDraws), m_resources(resources), m_activity(activity),
          m_guards(frame, resources.capabilities) {}

    Result<RunReport> run(const CommandList& commands) {
        m_report.programsCompiled = m_resources.programs.prepare(commands, m_activity);
        m_clocksDraws = m_timesDraws && m_resources.capabilities.software && commands.size() <= mostClockedCommands;
        for (const Command* command : commands) {
            if (m_activity.isStopped())
                break;
            std::visit([this](const auto& step) { perform(step); }, *command);
        }
        glDisable(GL_SCISSOR_TEST);
        m_resources.state.unbindAll();
        m_activity.report(Activity::Step::Drawing, m_suspect);
        appendUnique(m_report.diagnostics, m_guards.stoppedLoops());
        for (const Object& timer : m_timers) {
            GLuint64 nanoseconds = 0;
            glGetQueryObjectui64v(timer.id(), GL_QUERY_RESULT, &nanoseconds);
            m_report.drawSeconds.push_back(static_cast<double>(nanoseconds) * 1e-9);
        }
        for (const Object& counter : m_counters) {
            // That of a program which the driver refused was never begun.
            GLuint samples = 0;
            if (glIsQuery(counter.id()))
                glGetQueryObjectuiv(counter.id(), GL_QUERY_RESULT, &samples);
            m_report.passed.push_back(samples > 0);
        }
        checkErrors();
        if (m_isOutOfMemory)
            return driverOutOfMemory();
        return std::move(m_report);
    }

private:
    /// Reports what went wrong since the last check, at `program` if that can only have been its draw. Each check may
    /// make a threaded driver wait.
    bool checkErrors(const glsl::Program* program = nullptr) {
        const GLenum error = takeError();
        if (error == GL_NO_ERROR)
            return true;
        m_isOutOfMemory = m_isOutOfMemory || error == GL_OUT_OF_MEMORY;
        const Diagnostic found =
            program
                ? Diagnostic::error(
                      code::driverRefusesProgram, program->location,
                      phrase("the graphics driver refuses to draw with this program (OpenGL error {:#x})", error))
                : Diagnostic::error(code::driverFailed, {},
                                    phrase("the graphics driver skipped part of the frame (OpenGL error {:#x})", error),
                                    Fault::Machine);
        appendUnique(m_report.diagnostics, {found});
        return false;
    }

    void perform(const Bind& bind) {
        std::vector<TargetView> views = bind.colors;
        if (bind.depth)
            views.push_back(*bind.depth);
        m_framebuffer = m_resources.targets.framebuffer(views);
        m_colorTargets = bind.colors.size();
        m_firstTarget = views.front().target;
        glBindFramebuffer(GL_FRAMEBUFFER, m_framebuffer);
        const glm::ivec4 whole(0, 0, m_resources.targets[views.front().target].size(views.front().level));
        const glm::ivec4 area = bind.viewport.value_or(whole);
        glViewport(area.x, area.y, area.z, area.w);
        const glm::ivec4 scissor = bind.scissor.value_or(area);
        glScissor(scissor.x, scissor.y, scissor.z, scissor.w);
        m_isWholeTarget = scissor == whole;
        m_scissorsDraws = bind.scissor.has_value();
        restoreScissor();
    }

    void restoreScissor() const { (m_scissorsDraws ? glEnable : glDisable)(GL_SCISSOR_TEST); }

    void perform(const Clear& clear) {
        m_resources.state.allowAllWrites();
        GLbitfield parts = clear.depthAndStencil ? GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT : 0;
        if (clear.color) {
            glClearColor(clear.color->r, clear.color->g, clear.color->b, clear.color->a);
            parts |= GL_COLOR_BUFFER_BIT;
        }
        if (!m_isWholeTarget)
            glEnable(GL_SCISSOR_TEST);
        glClear(parts);
        restoreScissor();
    }

    void perform(const Copy& copy) {
        m_resources.state.allowAllWrites();
        glDisable(GL_SCISSOR_TEST);
        m_resources.targets.copy(copy);
        restoreScissor();
        glBindFramebuffer(GL_FRAMEBUFFER, m_framebuffer);
    }

    void perform(const GenerateMipmaps& generate) {
        const TargetPool::Surface& surface = m_resources.targets[generate.target];
        bindForEditing(surface.textureTarget, surface.texture);
        glGenerateMipmap(surface.textureTarget);
    }

    void startTiming() {
        if (m_clocksDraws) {
            glFinish();
            m_drawStart = std::chrono::steady_clock::now();
        } else if (m_timesDraws) {
            glBeginQuery(GL_TIME_ELAPSED, m_timers.emplace_back(Object::Kind::Query).id());
        }
    }

    void stopTiming() {
        if (m_clocksDraws) {
            glFinish();
            const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - m_drawStart;
            m_report.drawSeconds.push_back(taken.count());
        } else if (m_timesDraws) {
            glEndQuery(GL_TIME_ELAPSED);
        }
    }

    void perform(const Draw& draw) {
        startTiming();
        if (draw.isCounted)
            m_counters.emplace_back(Object::Kind::Query);
        issue(draw, m_resources.programs.find(*draw.program));
        stopTiming();
    }

    /// A GPU would otherwise sit idle until the driver's queue filled. Once it has work, it needs more less often.
    void feedGpu(int draws) {
        m_draws += draws;
        if (m_draws < m_nextFlush || m_resources.capabilities.software)
            return;
        glFlush();
        m_nextFlush = m_draws + std::clamp(m_draws, fewestDrawsBetweenFlushes, mostDrawsBetweenFlushes);
    }

    void issue(const Draw& draw, const ProgramCache::Prepared& prepared) {
        const glsl::Program& program = *prepared.program;
        LinkedProgram& linked = *prepared.linked;
        const bool isFirstInFrame = m_program != &program && m_used.insert(&program).second;
        const bool isFirstEver = isFirstInFrame && !linked.hasDrawn();
        if (isFirstEver)
            announceCompiling(draw);
        linked.finish(program);
        if (!linked.isLinked()) {
            if (isFirstInFrame)
                appendUnique(m_report.diagnostics, explainRefusal(linked, program, m_resources.capabilities));
            return;
        }
        use(draw, program, linked);
        if (program.isKernel()) {
            runKernel(m_resources.targets[m_firstTarget]);
            return linked.markDrawn();
        }
        const MeshCache::Elements elements = m_resources.meshes.bind(draw.mesh, draw.submesh, program);
        m_resources.state.apply(draw.state, draw.mirrored, program.colorOutputs, m_colorTargets);
        if (isFirstEver) {
            checkErrors();
            warmUp(program, elements);
            m_drawStart = std::chrono::steady_clock::now();
        }
        if (isFirstInFrame) {
            if (linked.safeguards().mayBeSlow)
                m_suspect = &draw;
            m_activity.report(Activity::Step::Drawing, m_suspect);
        }
        if (draw.instances.rows.empty())
            drawOnce(draw, program, linked, elements);
        else
            drawInstances(draw, program, linked);
        const bool isFirstGoodDraw = isFirstEver && checkErrors(&program);
        if (isFirstGoodDraw)
            linked.markDrawn();
    }

    void drawInstances(const Draw& draw, const glsl::Program& program, LinkedProgram& linked) {
        const std::vector<assets::MeshPtr>& meshes = draw.instances.table->meshes;
        const bool hasArrays = hasInstanceArrays(program);
        m_inputs.beginInstances(linked);
        for (std::span rest(draw.instances.rows); !rest.empty() && !m_activity.isStopped();) {
            const assets::MeshPtr& mesh = meshes[rest.front()];
            const std::size_t most = std::min(hasArrays ? instancesInCall : 1, rest.size());
            std::size_t count = 1;
            while (count < most && meshes[rest[count]] == mesh)
                ++count;
            const MeshCache::Elements elements = m_resources.meshes.bind(mesh, draw.submesh, program);
            m_inputs.bindInstances(draw, rest.first(count));
            if (hasArrays) {
                glDrawElementsInstanced(elements.mode, elements.count, GL_UNSIGNED_INT, nullptr,
                                        static_cast<GLsizei>(count));
                feedGpu(static_cast<int>(count));
            } else {
                drawOnce(draw, program, linked, elements);
            }
            rest = rest.subspan(count);
        }
    }

    void drawOnce(const Draw& draw, const glsl::Program& program, LinkedProgram& linked, MeshCache::Elements elements) {
        if (linked.safeguards().asksFragments) {
            m_resources.state.apply(withoutWrites(draw.state), draw.mirrored, program.colorOutputs, m_colorTargets);
            m_guards.askFragments(program, linked, [&] { drawElements(program, elements); });
            m_resources.state.apply(draw.state, draw.mirrored, program.colorOutputs, m_colorTargets);
        }
        if (draw.isWatched)
            countSamples(draw, program, elements);
        if (draw.isCounted)
            glBeginQuery(GL_SAMPLES_PASSED, m_counters.back().id());
        if (draw.isWireframe)
            drawEdges(program, elements);
        else
            drawElements(program, elements);
        if (draw.isCounted)
            glEndQuery(GL_SAMPLES_PASSED);
        feedGpu(1);
    }

    void countSamples(const Draw& draw, const glsl::Program& program, MeshCache::Elements elements) {
        lab::DrawState state = withoutWrites(draw.state);
        state.alphaToMask = draw.state.alphaToMask;
        const auto count = [&](std::uint64_t& total) {
            const Object query(Object::Kind::Query);
            m_resources.state.apply(state, draw.mirrored, program.colorOutputs, m_colorTargets);
            glBeginQuery(GL_SAMPLES_PASSED, query.id());
            drawElements(program, elements);
            glEndQuery(GL_SAMPLES_PASSED);
            GLuint samples = 0;
            glGetQueryObjectuiv(query.id(), GL_QUERY_RESULT, &samples);
            total += samples;
        };
        count(m_report.watched.drawn);
        state.stencil = {};
        count(m_report.watched.withoutStencil);
        state.depthTest = lab::Compare::Always;
        count(m_report.watched.withoutDepth);
        state.cull = lab::Cull::Off;
        count(m_report.watched.withoutCulling);
        m_resources.state.apply(draw.state, draw.mirrored, program.colorOutputs, m_colorTargets);
    }

    /// The state's depth offset applies to the edges.
    void drawEdges(const glsl::Program& program, MeshCache::Elements elements) const {
        glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
        glEnable(GL_POLYGON_OFFSET_LINE);
        drawElements(program, elements);
        glDisable(GL_POLYGON_OFFSET_LINE);
        glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    }

    void announceCompiling(const Draw& draw) {
        // Else the wait for an earlier draw would be put down to this program's compiling.
        if (m_suspect && m_resources.capabilities.software)
            glFinish();
        m_activity.report(Activity::Step::Compiling, &draw);
    }

    /// llvmpipe makes its machine code at the first draw. Less than a whole primitive has it do that and no more, so
    /// that compiling is told from drawing, and a frame that is stopped meanwhile draws nothing.
    void warmUp(const glsl::Program& program, MeshCache::Elements elements) const {
        const bool drawsLoneVertices = elements.mode == GL_POINTS || program.patchVertices == 1;
        if (m_resources.capabilities.software && !drawsLoneVertices && elements.count > 0)
            glDrawElements(elements.mode, 1, GL_UNSIGNED_INT, nullptr);
    }

    void use(const Draw& draw, const glsl::Program& program, LinkedProgram& linked) {
        if (m_program != &program) {
            m_program = &program;
            m_resources.state.useProgram(linked.object().id());
            if (linked.liveValuesLocation() >= 0)
                glUniform1fv(linked.liveValuesLocation(), static_cast<GLsizei>(program.liveValues.size()),
                             program.liveValues.data());
            linked.uniformBlocks().bind();
            m_storage.bind(program);
            m_guards.bind(program, linked);
        }
        m_inputs.bind(draw, linked);
    }

    /// llvmpipe tessellates within the call, for minutes if need be, so it gets its patches in lots. Each lot would
    /// count its primitives from 0.
    void drawElements(const glsl::Program& program, MeshCache::Elements elements) const {
        const bool inLots =
            elements.mode == GL_PATCHES && m_resources.capabilities.software && !countsPrimitives(program);
        const GLsizei lot = inLots ? patchesBetweenChecks * std::max(program.patchVertices, 1) : elements.count;
        for (GLsizei first = 0; first < elements.count && !m_activity.isStopped(); first += lot) {
            const std::uintptr_t offset = static_cast<std::size_t>(first) * sizeof(GLuint);
            glDrawElements(elements.mode, std::min(lot, elements.count - first), GL_UNSIGNED_INT,
                           std::bit_cast<const void*>(offset));
        }
    }

    static void runKernel(const TargetPool::Surface& target) {
        const glm::uvec2 groups((target.size(0) + glsl::kernelGroupSide - 1) / glsl::kernelGroupSide);
        glBindImageTexture(glsl::kernelTargetUnit, target.texture.id(), 0, GL_FALSE, 0, GL_WRITE_ONLY,
                           target.storedFormat());
        glDispatchCompute(groups.x, groups.y, 1);
        glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT | GL_FRAMEBUFFER_BARRIER_BIT);
        glBindImageTexture(glsl::kernelTargetUnit, 0, 0, GL_FALSE, 0, GL_WRITE_ONLY, target.storedFormat());
    }

    const Frame& m_frame;
    bool m_timesDraws;
    Resources& m_resources;
    Activity& m_activity;
    FrameStorage m_storage;
    LoopGuards m_guards;
    RunReport m_report;
    InputBinder m_inputs{m_frame, m_resources, m_report.diagnostics};
    std::vector<Object> m_timers;
    std::chrono::steady_clock::time_point m_drawStart;
    std::vector<Object> m_counters;
    std::set<const glsl::Program*> m_used;
    const Draw* m_suspect = nullptr; ///< The latest that may be slow.
    const glsl::Program* m_program = nullptr;
    GLuint m_framebuffer = 0;
    std::size_t m_colorTargets = 0;
    TargetId m_firstTarget{};
    bool m_isWholeTarget = true;
    bool m_scissorsDraws = false;
    bool m_clocksDraws = false;
    bool m_isOutOfMemory = false;
    int m_draws = 0;
    int m_nextFlush = 1;
};

} // namespace

Result<void> beginFrame(const Frame& frame, Resources& resources) {
    resources.meshes.dropUnowned();
    resources.textures.dropUnused();
    resources.programs.beginFrame();
    resources.state.allowAllWrites();
    return resources.targets.assign(frame.targets);
}

Result<RunReport> execute(const Frame& frame, const CommandList& commands, bool timeDraws, Resources& resources,
                          Activity& activity) {
    return FrameRun(frame, timeDraws, resources, activity).run(commands);
}

Diagnostics explainRefusal(const LinkedProgram& linked, const glsl::Program& program,
                           const Capabilities& capabilities) {
    if (program.version <= capabilities.version)
        return linked.refusals(program);
    return {Diagnostic::error(code::driverTooOld, program.location,
                              phrase("this program needs OpenGL {}.{}, and the driver offers {}", program.version / 100,
                                     program.version / 10 % 10, capabilities.description),
                              Fault::Machine)};
}

} // namespace sheen::gl
