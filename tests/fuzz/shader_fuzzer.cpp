#include "render/compiler/passes/shader_library.h"
#include "tests/fuzz/fuzzer.h"

/// The whole way from a .shader file to GLSL.
void sheen::test::fuzz(std::string_view bytes) {
    static passes::ShaderLibrary library;
    const std::string path = ":/fuzz/fuzz.shader";
    library.setUnsavedText(path, std::string(bytes));
    Diagnostics diagnostics;
    passes::compileVariants(*library.load(path), passes::VariantChoice::Default, diagnostics);
}
