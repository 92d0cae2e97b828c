#pragma once

#include "render/compiler/passes/compile_cache.h"
#include "render/compiler/shaderlab/syntax.h"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace sheen::passes {

/// All that one file gives by itself, before UsePass and Fallback are looked up.
struct OwnShader {
    struct Use {
        std::size_t subShader = 0;
        std::size_t position = 0; ///< How many of the SubShader's own passes come before it.
        lab::Reference target;
    };

    Shader shader;
    std::vector<Use> uses; ///< In file order.
    std::optional<lab::Reference> fallback;
    std::shared_ptr<CompileCache> cache;

    const std::string& project() const { return cache->includes.project(); }
};

using OwnShaderPtr = std::shared_ptr<const OwnShader>;

OwnShaderPtr buildOwnShader(const std::string& path, std::span<const Importer> importers, SourceStore& store,
                            std::shared_ptr<CompileCache> cache);

} // namespace sheen::passes
