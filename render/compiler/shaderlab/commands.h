#pragma once

#include "render/compiler/shaderlab/fixed_function.h"
#include "render/compiler/shaderlab/property.h"
#include "render/compiler/shaderlab/reader.h"

// The parts of the grammar. The commands refer to their arguments, which must outlive them.
namespace sheen::lab {

constexpr Choice switchChoices[] = {{"On", 1}, {"Off", 0}, {"True", 1}, {"False", 0}};

constexpr Choice compareChoices[] = {
    {"Less", Compare::Less},       {"LEqual", Compare::LEqual},   {"Equal", Compare::Equal},
    {"GEqual", Compare::GEqual},   {"Greater", Compare::Greater}, {"NotEqual", Compare::NotEqual},
    {"Always", Compare::Always},   {"Never", Compare::Never},     {"Off", Compare::Always},
    {"Disabled", Compare::Always}, {"False", Compare::Always},    {"On", Compare::LEqual},
    {"True", Compare::LEqual}};

Property readProperty(Reader& reader);
Commands stateCommands(Reader& reader, std::vector<StateSetting>& state);
Commands fixedFunctionCommands(Reader& reader, FixedFunction& fixed);

} // namespace sheen::lab
