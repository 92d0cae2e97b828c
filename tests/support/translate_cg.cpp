#include "tests/support/translate_cg.h"

#include "render/compiler/fold/source.h"

namespace sheen::test {

glsl::Translation translateCg(const std::string& code, Precision precision) {
    const cg::ModulePtr module =
        cg::analyse({.sources = {{std::make_shared<SourceFile>("test.cginc", code)}}, .precision = precision});
    if (hasErrors(module->diagnostics))
        return {nullptr, module->diagnostics};
    const Location block{"test.cginc", 1, 1};
    std::vector<glsl::EntryPoint> entries{{glsl::Stage::Vertex, module.get(), "vert", block},
                                          {glsl::Stage::Fragment, module.get(), "frag", block}};
    for (const auto& [stage, name] : {std::pair(glsl::Stage::Hull, "hull"), std::pair(glsl::Stage::Domain, "domain"),
                                      std::pair(glsl::Stage::Geometry, "geom")})
        if (module->findFunction(name))
            entries.push_back({stage, module.get(), name, block});
    glsl::Translation translation = glsl::translate(entries, block);
    if (translation.program)
        translation.program = fold::madeFoldable(*translation.program, {module}, entries);
    return translation;
}

QString describeErrors(const Diagnostics& diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics)
        if (diagnostic.severity == Severity::Error)
            text += toString(diagnostic) + '\n';
    return QString::fromStdString(text);
}

} // namespace sheen::test
