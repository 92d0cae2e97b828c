#include "render/compiler/fold/fold.h"

#include "render/compiler/fold/prune.h"
#include "render/compiler/fold/source.h"
#include "render/compiler/fold/specialise.h"

#include <algorithm>
#include <deque>
#include <map>

namespace sheen::fold {
namespace {

const cg::Function* definitionOf(const cg::Module& module, std::string_view name) {
    const std::vector<const cg::Function*> overloads = module.overloads(name);
    return *std::find_if(overloads.rbegin(), overloads.rend(), [](const cg::Function* each) { return each->body; });
}

std::vector<const cg::Function*> functionsOfStage(const glsl::EntryPoint& entry) {
    std::vector roots{definitionOf(*entry.module, entry.name)};
    if (entry.stage == glsl::Stage::Hull) {
        const cg::Attribute* patch = roots.front()->attribute("patchconstantfunc");
        roots.push_back(definitionOf(*entry.module, std::get<std::string_view>(patch->arguments.front())));
    }
    return roots;
}

/// The modules may be older than the text. The general program's places have kept up with it.
void followMoves(glsl::Program& folded, const glsl::Program& general) {
    const Source& source = *general.source;
    std::map<std::pair<std::string_view, int>, int> movedLines;
    auto before = source.origins.begin();
    for (const glsl::StageCode& stage : general.stages) {
        for (const glsl::LineOrigin& now : stage.origins) {
            if (const int line = before++->line; line != now.line)
                movedLines[{general.files[static_cast<std::size_t>(now.file)], line}] = now.line;
        }
    }
    for (glsl::StageCode& stage : folded.stages) {
        for (glsl::LineOrigin& origin : stage.origins) {
            if (origin.line == 0)
                continue;
            const auto moved = movedLines.find({folded.files[static_cast<std::size_t>(origin.file)], origin.line});
            origin.line = moved == movedLines.end() ? origin.line : moved->second;
        }
    }
    for (Location& loop : folded.guardedLoops) {
        if (const auto found = std::ranges::find(source.guardedLoops, loop); found != source.guardedLoops.end())
            loop = general.guardedLoops[static_cast<std::size_t>(found - source.guardedLoops.begin())];
    }
}

void followMovedNumbers(glsl::Program& folded, const glsl::Program& general) {
    const auto keyOf = [](const glsl::Program& program, glsl::NumberPlace place) {
        return std::pair<std::string_view, std::uint32_t>(program.files[static_cast<std::size_t>(place.file)],
                                                          place.offset);
    };
    std::map<std::pair<std::string_view, std::uint32_t>, std::uint32_t> offsets;
    auto before = general.source->literals.begin();
    for (const glsl::StageCode& stage : general.stages) {
        for (const glsl::LiteralSite& now : stage.literals) {
            if (const glsl::NumberPlace place = before++->place; place.file >= 0)
                offsets[keyOf(general, place)] = now.place.offset;
        }
    }
    for (glsl::StageCode& stage : folded.stages) {
        for (glsl::LiteralSite& site : stage.literals) {
            const auto found = site.place.file < 0 ? offsets.end() : offsets.find(keyOf(folded, site.place));
            site.place =
                found == offsets.end() ? glsl::NumberPlace() : glsl::NumberPlace{site.place.file, found->second};
        }
    }
}

} // namespace

bool isFoldable(const glsl::Program& program) {
    return program.source && program.source->hash == program.hash;
}

Folded foldProgram(const std::shared_ptr<const glsl::Program>& general, const KnownInputs& known) {
    if (!isFoldable(*general))
        return {general};
    cg::Arena arena;
    std::deque<cg::Module> modules;
    std::vector<glsl::EntryPoint> entries = general->source->entries;
    std::vector<Assumption> assumptions;
    for (glsl::EntryPoint& entry : entries) {
        const Precision precision = entry.module->precision;
        const std::optional<StageDecisions> decisions = decide(functionsOfStage(entry), precision, known);
        if (!decisions)
            return {general};
        std::ranges::copy(decisions->assumptions, std::back_inserter(assumptions));
        entry.module = &modules.emplace_back(
            cg::Module{.functions = prune(specialise(*decisions, arena), arena), .precision = precision});
    }
    const std::shared_ptr<const glsl::Program> written = glsl::translate(entries, general->location).program;
    if (!written)
        return {general};
    auto folded = std::make_shared<glsl::Program>(*written);
    followMoves(*folded, *general);
    followMovedNumbers(*folded, *general);
    folded->general = general;
    return {std::move(folded), std::move(assumptions)};
}

} // namespace sheen::fold
