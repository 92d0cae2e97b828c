#include "render/compiler/passes/program_context.h"

#include <algorithm>

namespace sheen::passes {
namespace {

/// Unity 5.6.1 is 561, 2022.3.22 is 202239, and 6000.2.3 is 60020003.
int macroValueOf(const UnityVersion& version) {
    if (version.year >= 6000)
        return (version.year + version.major) * 10'000 + version.minor;
    return version.year * 100 + std::min(version.major, 9) * 10 + std::min(version.minor, 9);
}

} // namespace

cg::Input ProgramContext::input(const VariantKey& key, std::span<const cg::Source> code) const {
    const Dialect& dialect = cache->includes.dialect();
    cg::Input result{.precision = key.options.precision};
    if (language == lab::Language::Cg)
        result.sources.push_back(dialect.prologue);
    result.sources.insert(result.sources.end(), code.begin(), code.end());

    result.defines = dialect.macros;
    for (const auto& [keyword, macro] : dialect.offMacros) {
        if (!key.keywords.contains(keyword))
            result.defines.push_back({macro});
    }
    result.defines.push_back({"UNITY_VERSION", std::to_string(macroValueOf(version))});
    result.defines.push_back({"SHADER_TARGET", std::to_string(target)});
    if (!passMacro.empty())
        result.defines.push_back({std::string(passMacro)});
    if (!key.options.linearColorSpace)
        result.defines.push_back({"UNITY_COLORSPACE_GAMMA"});
    for (const std::string& keyword : key.keywords) {
        if (!dynamicKeywords.contains(keyword))
            result.defines.push_back({keyword});
    }
    result.defines.push_back({"KEYWORD_TYPE_FLAG_SPECIALIZED_VARIANTS", "1"});
    result.defines.push_back({"KEYWORD_TYPE_FLAG_RUNTIME_BRANCHING", "2"});
    for (const std::string& keyword : declaredKeywords) {
        result.defines.push_back({keyword + "_KEYWORD_DECLARED", dynamicKeywords.contains(keyword) ? "2" : "1"});
        result.constants.push_back({keyword, key.keywords.contains(keyword) ? 1 : 0});
    }
    result.resolveInclude = [cache = cache](std::string_view name, const SourceFile& from) {
        return cache->includes.resolve(name, from);
    };
    return result;
}

} // namespace sheen::passes
