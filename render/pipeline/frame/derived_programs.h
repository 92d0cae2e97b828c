#pragma once

#include "render/pipeline/frame/plan.h"

#include <map>

namespace sheen::pipeline {

/// Gives draws programs that are made from their own and some `Settings`, and keeps those that recent plans used.
template <class Settings>
class DerivedPrograms {
public:
    using ProgramPtr = std::shared_ptr<const glsl::Program>;
    using Derive = ProgramPtr (*)(const glsl::Program&, const Settings&);

    explicit DerivedPrograms(Derive derive) : m_derive(derive) {}

    /// `settingsOf` gives nothing for a draw that keeps its program.
    template <class SettingsOf>
    void apply(Plan& plan, SettingsOf settingsOf) {
        ++m_plan;
        std::erase_if(m_entries, [&](const auto& entry) { return entry.second.lastPlan + plansKept < m_plan; });
        for (Section& section : plan.sections) {
            for (gl::Command& command : section.commands) {
                auto* draw = std::get_if<gl::Draw>(&command);
                const std::optional<Settings> settings = draw ? settingsOf(*draw) : std::nullopt;
                if (!settings)
                    continue;
                Entry& entry = m_entries[{draw->program, *settings}];
                if (!entry.program)
                    entry.program = m_derive(*draw->program, *settings);
                entry.lastPlan = m_plan;
                draw->program = entry.program;
            }
        }
    }

private:
    /// Enough for bakes, thumbnails and comparisons to be drawn between two frames of a scene.
    static constexpr std::uint64_t plansKept = 16;

    struct Entry {
        ProgramPtr program;
        std::uint64_t lastPlan = 0;
    };

    Derive m_derive;
    std::uint64_t m_plan = 0;
    std::map<std::pair<ProgramPtr, Settings>, Entry> m_entries;
};

} // namespace sheen::pipeline
