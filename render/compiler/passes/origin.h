#pragma once

#include <string_view>

namespace sheen::passes {

/// Whose a shader is.
enum class Origin {
    User,     ///< Also a preset or a template, which are there to be changed.
    BuiltIn,  ///< Stands in for one that comes with Unity.
    Standard, ///< Such a stand-in whose keywords and blending Unity's inspector sets from its properties.
    Engine,   ///< The render paths draw with it.
};

constexpr std::string_view builtInShaderFolder = ":/shaders";
constexpr std::string_view engineShaderFolder = ":/shaders/internal/";

/// What Shader::origin will be, for code that has not loaded the shader.
constexpr Origin originOf(std::string_view path) {
    if (path.starts_with(engineShaderFolder))
        return Origin::Engine;
    if (path.starts_with(":/shaders/standard/"))
        return Origin::Standard;
    return path.starts_with(builtInShaderFolder) ? Origin::BuiltIn : Origin::User;
}

} // namespace sheen::passes
