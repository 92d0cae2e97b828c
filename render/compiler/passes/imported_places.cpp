#include "render/compiler/passes/imported_places.h"

#include "render/compiler/passes/shader_library.h"

namespace sheen::passes {
namespace {

constexpr std::string_view generatedSuffix = " (imported)";

/// It is told from other related places by repeating the finding's message.
const RelatedPlace* noteOnCode(const Diagnostic& found) {
    const RelatedPlace* last = found.related.empty() ? nullptr : &found.related.back();
    return last && isGeneratedPath(last->location.file) && found.message.ends_with(last->message) ? last : nullptr;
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
    found.related.push_back({std::move(generated), found.message});
}

const Location& placeInCode(const Diagnostic& found) {
    const RelatedPlace* note = noteOnCode(found);
    return note ? note->location : found.location;
}

const std::string& messageInCode(const Diagnostic& found) {
    const RelatedPlace* note = noteOnCode(found);
    return note ? note->message : found.message;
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
