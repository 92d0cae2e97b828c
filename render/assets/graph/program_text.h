#pragma once

#include "render/assets/graph/function_text.h"

namespace sheen::assets::graph {

/// A graph as the code for one of its targets.
struct ProgramText {
    TextBlock block; ///< From HLSLINCLUDE to ENDHLSL.
    TargetText target;
    TextBlock looseNotes;
    std::vector<NodeTexture> textures;
    std::vector<std::string> includes;
    Diagnostics diagnostics;
};

/// May throw a JsonError.
ProgramText writeProgram(const GraphSet& graphs, const GraphFiles& files, const TargetRecord& target);

} // namespace sheen::assets::graph
