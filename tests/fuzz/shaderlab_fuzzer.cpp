#include "render/compiler/shaderlab/parser.h"
#include "tests/fuzz/fuzzer.h"

void sheen::test::fuzz(std::string_view bytes) {
    const SourceFile file("fuzz.shader", bytes);
    lab::readShaderName(file);
    lab::parse(file);
}
