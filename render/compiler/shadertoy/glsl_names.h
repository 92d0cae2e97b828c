#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sheen::shadertoy {

/// As much of a GLSL type as its conversion depends on.
struct Type {
    std::string name;                  ///< A scalar's in Cg, or a struct's. Empty when it is not known.
    int size = 1;                      ///< A vector's components, or a matrix's columns.
    int rows = 0;                      ///< A matrix's.
    std::optional<std::string> length; ///< An array's, as written.

    bool isNumeric() const { return !length && (name == "float" || name == "int" || name == "uint" || name == "bool"); }
    bool isMatrix() const { return isNumeric() && rows > 0; }
    bool isVector() const { return isNumeric() && rows == 0 && size > 1; }
    bool isScalar() const { return isNumeric() && size == 1; }
    int components() const { return size * std::max(rows, 1); }
    /// A matrix's columns are its rows in Cg, so that constructors and indexing read as they did.
    std::string spelling() const;
};

std::optional<Type> builtInType(std::string_view word);
/// What Cg calls a built-in function that needs no more than another name; else empty.
std::string_view renamedFunction(std::string_view word);
/// The operator that a function such as lessThan stands for; else empty.
std::string_view operatorOfFunction(std::string_view word);
/// Whether GLSL code may use the word as a name, and Cg code may not.
bool isReservedInCg(std::string_view word);

} // namespace sheen::shadertoy
