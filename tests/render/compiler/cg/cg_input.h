#pragma once

#include "render/compiler/cg/codes.h"
#include "render/compiler/cg/input.h"

#include <map>

namespace sheen::test {

/// `text` as main.cg, whose entry point is `main`. It can include `files`; those in lib/ count as a library's.
inline cg::Input cgInput(const std::string& text, const std::map<std::string, std::string>& files = {}) {
    std::map<std::string, cg::Source, std::less<>> sources;
    for (const auto& [name, content] : files)
        sources[name] = {.file = std::make_shared<SourceFile>(name, content), .isLibrary = name.starts_with("lib/")};
    const auto resolve = [sources](std::string_view name, const SourceFile&) -> Result<cg::Source> {
        const auto found = sources.find(name);
        if (found == sources.end())
            return failure(code::missingInclude, {}, fmt::format("no {}", name));
        return found->second;
    };
    return {.sources = {{std::make_shared<SourceFile>("main.cg", text)}},
            .resolveInclude = resolve,
            .entryPoints = {"main"}};
}

} // namespace sheen::test
