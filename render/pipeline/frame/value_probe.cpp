#include "render/pipeline/frame/value_probe.h"

#include <set>
#include <utility>

namespace sheen::pipeline {
namespace {

bool hidesWhatIsBehind(const gl::Draw& draw) {
    const lab::BlendState& blend = draw.state.blend[0];
    return labelOf(draw).object >= 0 && draw.state.depthWrite && blend.colorMask != 0 &&
           blend.destinationColor == lab::BlendFactor::Zero;
}

/// Rebuilds a plan's sections with the probe's own between them, hidden.
class ProbeInserter {
public:
    ProbeInserter(Plan& plan, const ProbedPass& probe, gl::TargetId depth)
        : m_plan(plan), m_probe(probe), m_depth(depth),
          m_size(plan.frame[depth].size()), m_targets{plan.addTarget({TargetRole::Scratch, -1, "Probe values"}, m_size,
                                                                     gl::TargetFormat::Rgba32F),
                                                      plan.addTarget({TargetRole::Scratch, -1, "Probe coverage"},
                                                                     m_size, gl::TargetFormat::Rgba8)},
          m_ownDepth(plan.addTarget({TargetRole::Scratch, -1, "Probe depth"}, m_size, gl::TargetFormat::DepthStencil)) {
    }

    ProbeTargets record() {
        std::vector<Section> sections = std::exchange(m_plan.sections, {});
        addHidden({gl::Bind{{{m_targets.coverage}}}, gl::Clear{glm::vec4(0)}});
        for (Section& section : sections) {
            if (section.fills || section.hidden) {
                m_plan.sections.push_back(std::move(section));
                continue;
            }
            m_plan.sections.emplace_back();
            for (gl::Command& command : section.commands) {
                inspect(command);
                m_plan.sections.back().commands.push_back(std::move(command));
            }
        }
        return m_targets;
    }

private:
    void inspect(const gl::Command& command) {
        if (const auto* bind = std::get_if<gl::Bind>(&command))
            m_bind = *bind;
        const auto* draw = std::get_if<gl::Draw>(&command);
        if (!draw) {
            m_isOwnDepthCurrent = false;
            return;
        }
        const bool isInView = m_bind.depth && m_bind.depth->target == m_depth;
        const bool isFirstBlit = labelOf(*draw).kind == DrawKind::Effect && m_recordedObjects.empty();
        if (labelOf(*draw).pass == m_probe.pass && (isInView || isFirstBlit))
            return recordValues(*draw, isInView);
        if (draw->state.depthWrite || draw->state.stencil != lab::StencilState())
            m_isOwnDepthCurrent = false;
        if (isInView && !m_recordedObjects.empty() && !m_recordedObjects.contains(labelOf(*draw).object) &&
            hidesWhatIsBehind(*draw))
            eraseCoverage(*draw);
    }

    void recordValues(gl::Draw draw, bool isInView) {
        DrawLabel& label = labelOf(draw);
        label.variant = m_probe.recorder->variant(label.variant->key);
        draw.program = label.variant->program;
        if (!draw.program)
            return m_plan.report(label.variant->diagnostics);
        draw.state.blend = {};
        draw.state.alphaToMask = false;
        m_recordedObjects.insert(labelOf(draw).object);

        // On a copy of the depth and stencil, the recorder passes the tests that the pass is about to.
        std::vector<gl::Command> commands{
            gl::Bind{{{m_targets.values}, {m_targets.coverage}},
                     isInView ? std::optional(gl::TargetView{m_ownDepth}) : std::nullopt}};
        if (isInView && !m_isOwnDepthCurrent)
            commands.emplace_back(gl::Copy{{m_depth}, {m_ownDepth}});
        m_isOwnDepthCurrent = isInView;
        commands.emplace_back(std::move(draw));
        interject(std::move(commands));
    }

    void eraseCoverage(gl::Draw draw) {
        constexpr auto zero = lab::BlendFactor::Zero;
        draw.state.blend[0] = {zero, zero, zero, zero};
        draw.state.depthWrite = false;
        draw.state.stencil.writeMask = 0;
        interject({gl::Bind{{{m_targets.coverage}}, gl::TargetView{m_depth}}, std::move(draw)});
    }

    void addHidden(std::vector<gl::Command> commands) {
        m_plan.sections.push_back({.commands = std::move(commands), .hidden = true});
    }

    void interject(std::vector<gl::Command> commands) {
        addHidden(std::move(commands));
        m_plan.sections.push_back({.commands = {m_bind}});
    }

    Plan& m_plan;
    const ProbedPass& m_probe;
    gl::TargetId m_depth;
    glm::ivec2 m_size;
    ProbeTargets m_targets;
    gl::TargetId m_ownDepth;
    gl::Bind m_bind;
    std::set<int> m_recordedObjects; ///< -1 stands for an effect or the sky.
    bool m_isOwnDepthCurrent = false;
};

} // namespace

ProbeTargets addProbeDraws(Plan& plan, const ProbedPass& probe, gl::TargetId depth) {
    return ProbeInserter(plan, probe, depth).record();
}

} // namespace sheen::pipeline
