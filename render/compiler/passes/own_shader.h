#pragma once

#include "render/compiler/passes/includes.h"
#include "render/compiler/shaderlab/syntax.h"

#include <memory>
#include <optional>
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
    std::string project;
    std::vector<Use> uses; ///< In file order.
    std::optional<lab::Reference> fallback;
    std::shared_ptr<Includes> includes;

    bool dependsOn(const std::string& path) const { return path == shader.path || includes->dependsOn(path); }
};

using OwnShaderPtr = std::shared_ptr<const OwnShader>;

OwnShaderPtr buildOwnShader(const std::string& path, const std::shared_ptr<SourceStore>& store,
                            const LibraryOptions& options);

} // namespace sheen::passes
