#pragma once

#include "render/compiler/source/diagnostic.h"

// The text that an importer writes has a name of its own, so that its places are not taken for those of the file.
namespace sheen::passes {

class ShaderLibrary;

std::string generatedPathOf(const std::string& importedFile);
bool isGeneratedPath(std::string_view path);

/// The file that generated text was made from. Any other path stays as it is.
std::string fileBehind(const std::string& path);

/// Keeps where a finding stands in generated text, for when its own place is in the imported file.
void notePlaceInCode(Diagnostic& found, Location generated);

/// Where an editor shows the finding: in the generated text if it was traced from there, else at its own place.
const Location& placeInCode(const Diagnostic& found);
/// What it says there, which need not name the node.
const std::string& messageInCode(const Diagnostic& found);

/// Traces what was found in generated text after it was compiled, such as a loop that never ended.
void traceImports(Diagnostics& diagnostics, ShaderLibrary& library);

} // namespace sheen::passes
