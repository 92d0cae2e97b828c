#include "render/compiler/passes/imported_places.h"

#include "render/compiler/passes/shader_library.h"

namespace sheen::passes {
namespace {

constexpr std::string_view generatedSuffix = " (imported)";

std::string generatedPlaceLabel() {
    return phrase("in the generated code");
}

} // namespace

std::string generatedPathOf(const std::string& importedFile) {
    return importedFile + std::string(generatedSuffix);
}

bool isGeneratedPath(std::string_view path) {
    return path.ends_with(generatedSuffix);
}

std::string fileBehind(const std::string& path) {
    return isGeneratedPath(path) ? path.substr(0, path.size() - generatedSuffix.size()) : path;
}

void notePlaceInCode(Diagnostic& found, Location generated) {
    found.related.push_back({std::move(generated), generatedPlaceLabel()});
}

const Location& placeInCode(const Diagnostic& found) {
    const bool isNoted = !found.related.empty() && isGeneratedPath(found.related.back().location.file) &&
                         found.related.back().message == generatedPlaceLabel();
    return isNoted ? found.related.back().location : found.location;
}

void traceImports(Diagnostics& diagnostics, ShaderLibrary& library) {
    for (const Diagnostic& found : diagnostics) {
        if (!isGeneratedPath(found.location.file))
            continue;
        if (const ShaderPtr shader = library.load(fileBehind(found.location.file)); shader->sourceMap)
            shader->sourceMap->trace(diagnostics);
    }
}

} // namespace sheen::passes
