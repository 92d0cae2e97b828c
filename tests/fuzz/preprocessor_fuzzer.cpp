#include "render/compiler/cg/codes.h"
#include "render/compiler/cg/module.h"
#include "tests/fuzz/fuzzer.h"

void sheen::test::fuzz(std::string_view bytes) {
    const cg::Source source{std::make_shared<SourceFile>("fuzz.cginc", bytes)};
    const auto includeItself = [&](std::string_view name, const SourceFile&) -> Result<cg::Source> {
        if (name.starts_with('U'))
            return source;
        return failure(code::missingInclude, {}, "no such file");
    };
    cg::preprocess({.sources = {source}, .defines = {{"SHADOWS_SCREEN"}}, .resolveInclude = includeItself});
}
