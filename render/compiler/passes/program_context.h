#pragma once

#include "render/compiler/passes/compile_cache.h"
#include "render/compiler/shaderlab/lexer.h"
#include "render/compiler/source/unity_packages.h"

#include <memory>
#include <span>

namespace sheen::passes {

/// What a program's project, pass and pragmas settle for all of its variants.
struct ProgramContext {
    std::shared_ptr<CompileCache> cache;
    lab::Language language = lab::Language::Cg;
    UnityVersion version;
    int target = 25; ///< The shader model, times ten.
    Keywords declaredKeywords;
    Keywords dynamicKeywords; ///< Among those: they are values that code reads, and never macros.
    std::string_view passMacro;

    /// `code`, with all that the dialect and the key put before it.
    cg::Input input(const VariantKey& key, std::span<const cg::Source> code) const;
};

} // namespace sheen::passes
