#include "render/assets/graph/generate.h"

#include "render/assets/graph/codes.h"

namespace sheen::assets::graph {

Result<passes::ImportedShader> generateShader(const std::string& path, const GraphFiles&, const GenerateOptions&) {
    return failure(code::notAGraph, {path}, "unwritten");
}

std::string shaderNameOf(const std::string&, std::string_view) {
    return {};
}

} // namespace sheen::assets::graph
