#pragma once

#include "render/assets/graph/program.h"

#include <set>

// What a shader has to say about a graph's properties and keywords.
namespace sheen::assets::graph {

/// The lines of the Properties block. Adds the textures and categories that go with them to `imported`.
std::vector<std::string> propertyLines(const Graph& graph, const std::vector<NodeTexture>& textures,
                                       passes::ImportedShader& imported);

/// Empty if Unity, and not the graph, defines the keyword.
std::string keywordPragma(const Item& keyword);

struct Uniforms {
    std::vector<std::string> perMaterial;
    std::vector<std::string> others;
};

/// A texture's size and tiling are declared only if they are among the `mentioned` names.
Uniforms declareUniforms(const Graph& graph, const std::vector<NodeTexture>& textures,
                         const std::set<std::string>& mentioned);

/// Whether the Properties block has it. If not, only a script can set it.
bool isMaterialProperty(const Item& item, const Graph& graph);

} // namespace sheen::assets::graph
