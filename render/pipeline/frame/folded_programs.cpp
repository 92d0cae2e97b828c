#include "render/pipeline/frame/folded_programs.h"

#include "render/compiler/source/parallel.h"
#include "render/pipeline/frame/steady_values.h"

#include <QtGlobal>

#include <algorithm>

namespace sheen::pipeline {
namespace {

/// For switching a feature off again, and for the material that a comparison or a thumbnail draws between two frames.
constexpr std::size_t formsOfAProgram = 4;
/// Each holds the trees that it was written from, which for a production shader run to megabytes.
constexpr std::size_t idleGeneralPrograms = 12;

struct ProgramUse {
    std::shared_ptr<const glsl::Program> general;
    SteadyValues values;
    std::vector<gl::Draw*> draws;
    std::list<fold::Folded>* forms = nullptr;
};

std::vector<ProgramUse> usesOfFoldablePrograms(Plan& plan) {
    std::vector<ProgramUse> uses;
    std::unordered_map<const glsl::Program*, std::size_t> places;
    for (Section& section : plan.sections) {
        for (gl::Command& command : section.commands) {
            auto* draw = std::get_if<gl::Draw>(&command);
            if (!draw || !fold::isFoldable(*draw->program))
                continue;
            const auto [place, isNew] = places.try_emplace(draw->program.get(), uses.size());
            if (isNew)
                uses.push_back({draw->program, SteadyValues(plan.folding.moving, plan.frame.linearColorSpace)});
            if (ProgramUse& use = uses[place->second]; use.values.add(*draw))
                use.draws.push_back(draw);
        }
    }
    std::erase_if(uses, [](const ProgramUse& use) { return use.draws.empty(); });
    return uses;
}

} // namespace

void FoldedPrograms::apply(Plan& plan) {
    static const bool isForbidden = qEnvironmentVariableIsSet("SHEEN_NO_FOLDING");
    if (!plan.folding.isOn || isForbidden)
        return;
    ++m_plan;
    std::vector<ProgramUse> uses = usesOfFoldablePrograms(plan);
    std::vector<ProgramUse*> unmet;
    for (ProgramUse& use : uses) {
        Forms& forms = m_forms[use.general];
        forms.lastPlan = m_plan;
        use.forms = &forms.recent;
        const auto fitting = std::ranges::find_if(
            forms.recent, [&](const fold::Folded& form) { return use.values.bearOut(form.assumptions); });
        if (fitting == forms.recent.end())
            unmet.push_back(&use);
        else
            forms.recent.splice(forms.recent.begin(), forms.recent, fitting);
    }
    forEachInParallel(unmet.size(), [&](std::size_t index) {
        ProgramUse& use = *unmet[index];
        // Else each material that came into view would bring a new form.
        const passes::Shader* shader = labelOf(*use.draws.front()).shader.get();
        for (const auto& [itsShader, material] : plan.materials) {
            if (itsShader == shader)
                use.values.addMaterial(*material);
        }
        use.forms->push_front(fold::foldProgram(use.general, std::cref(use.values)));
        use.forms->resize(std::min(use.forms->size(), formsOfAProgram));
    });
    for (const ProgramUse& use : uses) {
        for (gl::Draw* draw : use.draws)
            draw->program = use.forms->front().program;
    }
    forgetIdle();
}

void FoldedPrograms::forgetIdle() {
    std::vector<std::uint64_t> idleSince;
    for (const auto& [general, forms] : m_forms) {
        if (forms.lastPlan != m_plan)
            idleSince.push_back(forms.lastPlan);
    }
    if (idleSince.size() <= idleGeneralPrograms)
        return;
    std::ranges::sort(idleSince, std::greater());
    std::erase_if(m_forms, [&](const auto& entry) { return entry.second.lastPlan <= idleSince[idleGeneralPrograms]; });
}

} // namespace sheen::pipeline
