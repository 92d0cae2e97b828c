#pragma once

#include <string>
#include <string_view>
#include <unordered_set>

namespace sheen::glsl {

using NameSet = std::unordered_set<std::string>;

/// Hands out legal GLSL identifiers that stay close to the author's and never hide one another.
/// Names that start with "sheen_", or with a stage variable's prefix such as "vs_", are left to generated code.
class Names {
public:
    std::string global(std::string_view wanted);

    /// `scope` holds the names of one function.
    std::string local(std::string_view wanted, NameSet& scope);

private:
    NameSet m_globals;
    NameSet m_locals;
};

} // namespace sheen::glsl
