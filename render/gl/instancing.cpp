#include "render/gl/instancing.h"

#include "render/gl/instance_table.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace sheen::gl {
namespace {

constexpr std::string_view instanceArrayPrefix = "sheen_each_";

std::vector<std::size_t> placesOfWord(std::string_view text, std::string_view word) {
    const auto isInWord = [&](std::size_t at) {
        return at < text.size() && (std::isalnum(static_cast<unsigned char>(text[at])) || text[at] == '_');
    };
    std::vector<std::size_t> places;
    for (std::size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + word.size())) {
        if (!isInWord(at - 1) && !isInWord(at + word.size()))
            places.push_back(at);
    }
    return places;
}

/// Fails if the word also names something else: a member, a parameter or a local variable.
bool indexByInstance(glsl::StageCode& code, const std::string& word, const std::string& array) {
    const std::vector<std::size_t> places = placesOfWord(code.text, word);
    for (auto place = places.rbegin(); place != places.rend(); ++place) {
        const std::string_view before = std::string_view(code.text).substr(0, *place);
        const std::string_view line = before.substr(before.rfind('\n') + 1);
        const bool isDeclaration = line.starts_with("uniform ");
        const bool followsWord =
            line.size() > 1 && line.ends_with(' ') && std::isalnum(static_cast<unsigned char>(line[line.size() - 2]));
        if (line.ends_with('.') || (followsWord && !isDeclaration && !line.ends_with("return ")))
            return false;
        code.replace(*place, word.size(),
                     isDeclaration ? fmt::format("{}[{}]", array, instancesInCall) : array + "[gl_InstanceID]");
    }
    return true;
}

} // namespace

std::shared_ptr<const glsl::Program> withInstanceArrays(const glsl::Program& program) {
    if (program.stages.size() != 2 || !program.storage.empty() || !program.guardedLoops.empty() ||
        program.stages.front().text.find("gl_InstanceID") != std::string::npos)
        return nullptr;
    auto changed = std::make_shared<glsl::Program>(program);
    for (glsl::Uniform& uniform : changed->uniforms) {
        const InstanceTable::Column* column = InstanceTable::columnOf(UniformName(uniform.name));
        if (!column)
            continue;
        const std::string array = fmt::format("{}{}", instanceArrayPrefix, uniform.name);
        if (uniform.arraySize > 0 || uniform.columns != 4 || uniform.rows * 4 != static_cast<int>(column->count) ||
            !placesOfWord(program.stages.back().text, uniform.glslName).empty() ||
            !indexByInstance(changed->stages.front(), uniform.glslName, array))
            return nullptr;
        uniform.glslName = array;
        uniform.arraySize = instancesInCall;
    }
    glsl::computeHashes(*changed);
    return hasInstanceArrays(*changed) ? changed : nullptr;
}

bool hasInstanceArrays(const glsl::Program& program) {
    return std::ranges::any_of(program.uniforms, [](const glsl::Uniform& uniform) {
        return uniform.arraySize > 0 && uniform.glslName.starts_with(instanceArrayPrefix);
    });
}

} // namespace sheen::gl
