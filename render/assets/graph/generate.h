#pragma once

#include "render/compiler/passes/importer.h"

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace sheen::assets::graph {

/// The includes of generated shaders, below the built-in include folder.
constexpr std::string_view libraryFolder = "SheenGraph/";

enum class Sought { SubGraph, Include, Texture };

/// How a graph reaches the files that it refers to.
struct GraphFiles {
    passes::Importer::Reader read;
    /// The file with that GUID, in the project of the file `near`.
    std::function<std::optional<std::string>(const std::string& guid, Sought kind, const std::string& near)> find;
    /// All of that kind in the project. It is asked when a GUID is unknown, as in a project without .meta files or one
    /// from Tuanjie, whose .meta files do not show the GUID.
    std::function<std::vector<std::string>(Sought kind, const std::string& near)> list =
        [](Sought, const std::string&) { return std::vector<std::string>(); };
};

struct GenerateOptions {
    std::string shaderName; ///< Empty for the graph's own.
};

/// The shader for a .shadergraph file, or one that previews the first output of a .shadersubgraph file.
Result<passes::ImportedShader> generateShader(const std::string& path, const GraphFiles& files,
                                              const GenerateOptions& options = {});

/// The name that Unity gives the graph's shader, such as "Shader Graphs/Water". Reads little of `text`.
std::string shaderNameOf(const std::string& path, std::string_view text);

} // namespace sheen::assets::graph
