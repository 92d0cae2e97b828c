#pragma once

#include "render/compiler/glsl/translate.h"

namespace sheen::fold {

/// What a large program was written from, kept so that it can be written again for one material.
struct Source {
    std::vector<cg::ModulePtr> modules;
    std::vector<glsl::EntryPoint> entries;
    std::uint64_t hash = 0; ///< Of the program. One that is derived from it has another.
    /// The program's places as the modules have them. An edit that changes no token moves only the program's own.
    std::vector<glsl::LineOrigin> origins;
    std::vector<Location> guardedLoops;
    std::vector<glsl::LiteralSite> literals;
};

bool isWorthFolding(const glsl::Program& program);

/// The program with its source attached.
std::shared_ptr<const glsl::Program> madeFoldable(const glsl::Program& program, std::vector<cg::ModulePtr> modules,
                                                  std::vector<glsl::EntryPoint> entries);

} // namespace sheen::fold
