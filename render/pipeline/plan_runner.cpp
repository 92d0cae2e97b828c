#include "render/pipeline/plan_runner.h"

#include <algorithm>
#include <iterator>

namespace sheen::pipeline {
namespace {

/// The times of the visible draws, from those of the commands that ran. A draw that did not run took none.
std::vector<double> visibleDrawSeconds(const Plan& plan, const gl::CommandList& ran,
                                       const std::vector<double>& seconds) {
    std::unordered_map<const gl::Command*, double> timed;
    for (const gl::Command* command : ran) {
        if (std::holds_alternative<gl::Draw>(*command) && timed.size() < seconds.size())
            timed.emplace(command, seconds[timed.size()]);
    }
    std::vector<double> visible;
    for (const Section& section : plan.sections) {
        for (const gl::Command& command : section.commands) {
            if (std::holds_alternative<gl::Draw>(command) && !section.hidden)
                visible.push_back(timed[&command]);
        }
    }
    return visible;
}

} // namespace

void PlanRunner::fitPrograms(Plan& plan) {
    m_folded.apply(plan);
    m_retyped.apply(plan, [&](const gl::Draw& draw) {
        return plan.retyped && glsl::takesNumber(*draw.program, *plan.retyped) ? plan.retyped : std::nullopt;
    });
    m_textureUnits.fit(plan);
    if (!m_device.filtersAnisotropically())
        m_anisotropy.apply(plan);
    // llvmpipe reads an indexed uniform lane by lane, which costs it more than the calls that instances save.
    if (!m_device.isSoftware())
        m_instanced.apply(plan);
}

Result<gl::RunReport> PlanRunner::resume(Plan& plan) {
    fitPrograms(plan);
    const std::vector<Section> sections = std::exchange(plan.sections, {});
    gl::CommandList commands;
    for (const Section& section : sections) {
        for (const gl::Command& command : section.commands)
            commands.push_back(&command);
    }
    return m_device.resume(plan.frame, commands);
}

Result<RunPlan> PlanRunner::run(Plan& plan, bool timeDraws, bool redraws) {
    const std::set<std::string> held = m_device.keptTargets();
    std::erase_if(m_kept, [&](const auto& kept) { return !held.contains(kept.first); });
    fitPrograms(plan);

    // A kept target is drawn again only if the commands that would fill it differ from those that did.
    gl::CommandList commands;
    std::map<std::string, Fingerprint> refreshed;
    int keptTargetsDrawn = 0;
    for (const Section& section : plan.sections) {
        if (section.fills) {
            const std::string& key = plan.frame[*section.fills].keepAs;
            Fingerprint fingerprint;
            fingerprint.add(plan.frame, section.commands);
            if (m_kept.contains(key) && m_kept.at(key) == fingerprint && (section.hidden || !redraws))
                continue;
            m_kept.erase(key);
            keptTargetsDrawn += !section.hidden;
            if (section.skipped == 0)
                refreshed.emplace(key, std::move(fingerprint));
        }
        for (const gl::Command& command : section.due())
            commands.push_back(&command);
    }

    Result<gl::RunReport> report = m_device.run(plan.frame, commands, timeDraws);
    if (!report)
        return tl::unexpected(report.error());
    if (!hasErrors(report->diagnostics))
        m_kept.merge(refreshed);
    if (timeDraws)
        report->drawSeconds = visibleDrawSeconds(plan, commands, report->drawSeconds);

    // The frame that is handed back lists skipped sections too, so that a trace does not depend on earlier frames.
    plan.frame.commands.reserve(commands.size());
    for (Section& section : plan.sections) {
        if (!section.hidden)
            std::ranges::move(section.commands, std::back_inserter(plan.frame.commands));
    }
    plan.sections.clear();
    return RunPlan{std::make_shared<const gl::Frame>(std::move(plan.frame)), std::move(*report), keptTargetsDrawn};
}

} // namespace sheen::pipeline
