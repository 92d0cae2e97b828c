#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

// The only ways for a graph's text to get into generated code, apart from the body of a Custom Function.
namespace sheen::assets::graph {

/// The name itself if it is an identifier, else one with underscores in place of the other characters.
std::string identifierOf(std::string_view name);

/// "Noise scale (UV)" gives noiseScaleUV. Empty if the text has no Latin letters.
std::string camelCase(std::string_view words);
std::string pascalCase(std::string_view words);

/// Letters and digits alone, in lower case, for matching the names of slots.
std::string foldedName(std::string_view name);

/// A ShaderLab string, with its quotes.
std::string quotedText(std::string_view text);

/// Comment lines of at most `width` columns, unless a word is longer.
std::vector<std::string> commentLines(std::string_view text, int width);

/// Whether ShaderLab would take a word of the text for the end of a program.
bool endsProgram(std::string_view text);

/// Hands out names that differ from each other, from the language's, and from those of an outer scope.
class NameScope {
public:
    NameScope() = default;
    explicit NameScope(const NameScope* outer) : m_outer(outer) {}

    void reserve(const std::string& name) { m_taken.insert(name); }
    std::string claim(std::string wanted);

private:
    bool isTaken(const std::string& name) const;

    const NameScope* m_outer = nullptr;
    std::set<std::string> m_taken;
    std::map<std::string, int> m_repeats;
};

} // namespace sheen::assets::graph
