#pragma once

#include "render/compiler/shadertoy/glsl_names.h"

#include <map>
#include <set>
#include <vector>

namespace sheen::shadertoy {

/// An expression in Cg, with the white space and comments that came before it.
struct Value {
    std::string space;
    std::string code;
    Type type;
    bool isOperation = false;  ///< It needs brackets inside another.
    bool isList = false;       ///< It is a macro for several arguments.
    std::vector<Value> choice; ///< The three parts of a ?: that must not run both of its sides.

    std::string written() const { return space + code; }
    std::string operand() const { return isOperation ? '(' + code + ')' : code; }
};

using Arguments = std::vector<Value>;

/// What converted code needs to have declared before it.
struct Needs {
    std::set<std::string> inputs;                ///< Such as iTime.
    std::map<std::string, std::string> channels; ///< The ShaderLab type of each iChannel.
    std::set<std::string> sizes;                 ///< The channels whose size it asks for.
    std::set<int> mod;                           ///< The vector sizes that it is called with.
    std::set<int> inverse;                       ///< The matrix sizes.
};

/// `name(arguments)`, with the arguments' white space as it was.
std::string callText(std::string_view name, const Arguments& arguments);
Value construct(const Type& type, const std::string& spelling, const Arguments& arguments);
/// For any function that the code does not define itself.
Value callBuiltIn(std::string_view name, const Arguments& arguments, Needs& needs);
Value operate(const Value& left, std::string_view space, std::string_view sign, const Value& right);

} // namespace sheen::shadertoy
