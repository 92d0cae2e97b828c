#pragma once

#include "render/compiler/shaderlab/fixed_function.h"
#include "render/compiler/shaderlab/lexer.h"
#include "render/compiler/shaderlab/property.h"

#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace sheen::lab {

using Tags = std::vector<std::pair<std::string, std::string>>;

/// The tag's last value, or nothing. Keys match in any letter case.
std::string findTag(const Tags& tags, std::string_view key);

/// What a block sets for itself and for the blocks within it. After parsing, each holds what it inherits too.
struct Scope {
    std::string name;
    Tags tags;
    std::optional<int> lod;
    std::vector<StateSetting> state; ///< Later ones win.
    FixedFunction fixedFunction;
    std::vector<std::string> requiredPackages;

    void inherit(const Scope& outer);
};

/// A quoted name of something elsewhere.
struct Reference {
    std::string name;
    Span span;
};

struct Pass {
    enum class Kind {
        Ordinary, ///< Fixed-function, unless it has a program.
        Surface,  ///< A program that stands directly in the SubShader.
        Grab,
        Use,
    };

    Kind kind = Kind::Ordinary;
    Span keyword;
    Scope scope;
    std::optional<CodeBlock> program;
    Reference target; ///< A GrabPass's texture, or what a UsePass names.
};

struct SubShader {
    Span keyword;
    Scope scope;
    std::vector<Pass> passes;
    std::uint32_t end = 0; ///< The offset after its closing brace.
};

/// A .shader file, or as much of it as could be understood. Categories are dissolved into their SubShaders.
struct ShaderFile {
    Reference name;
    std::vector<Property> properties;
    PropertyIndex propertyIndex;
    std::vector<SubShader> subShaders;
    std::vector<CodeBlock> includes; ///< Those inside SubShaders too.
    std::optional<Reference> fallback;
    std::string customEditor;
    Diagnostics diagnostics;
};

} // namespace sheen::lab
