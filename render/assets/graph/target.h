#pragma once

#include "render/assets/graph/types.h"
#include "render/assets/json/json.h"

#include <string>
#include <string_view>
#include <vector>

// What a graph is drawn as: all of its shader that does not come from its nodes.
namespace sheen::assets::graph {

/// One of a graph's active targets or, in the older files, its master node.
struct TargetRecord {
    std::string type; ///< The C# class, with its namespace.
    const Json* settings = nullptr;
    std::string subTargetType; ///< Empty for a master node.
    const Json* subTarget = nullptr;
    std::vector<const Json*> data; ///< The objects of the target's m_Datas and the graph's m_SubDatas.
};

/// A value that the passes take from the vertex or the surface function.
struct TargetOutput {
    std::string_view block; ///< "SurfaceDescription.BaseColor". A master node's slots are given these names too.
    std::string_view field; ///< Of GraphVertex or GraphSurface.
    Type type = Type::Float;
    /// What the field starts as, spelt as generated code would: "1.0", "float3(0, 0, 1)", "i.positionOS". An assignment
    /// of that is left out.
    std::string_view initial;
};

/// Lines of ShaderLab and HLSL, without indentation at their outermost level.
struct TargetText {
    std::vector<std::string> properties; ///< They follow the graph's own.
    std::vector<std::string> uniforms;   ///< They join the graph's in UnityPerMaterial.
    std::vector<std::string> commands;   ///< The SubShader's tags and states.
    std::vector<std::string> prologue;   ///< Pragmas, macros and the include that start the HLSLINCLUDE block.
    std::vector<std::string> passes;
    std::vector<std::string> epilogue; ///< After the last SubShader.
    std::vector<TargetOutput> outputs;
    bool hasVertexStage = true;
};

/// What the graph has, where the target's text depends on it.
struct TargetContext {
    bool clipsByThreshold = false;    ///< A master node's threshold is connected, or above 0.
    bool hasVertexFunction = false;   ///< Some vertex output is not left as it starts.
    std::vector<std::string> claimed; ///< The names of the graph's own properties.
    std::vector<std::string> inputs;  ///< The members of GraphInput that its code reads.
};

/// Those of the records that Sheen draws, at most one for each pipeline. Fails if there are none.
Result<std::vector<TargetRecord>> chooseTargets(const std::vector<TargetRecord>& records, const Location& graph,
                                                Diagnostics& warnings);

/// Takes one that chooseTargets gave. May throw a JsonError.
TargetText describeTarget(const TargetRecord& record, const TargetContext& context);

} // namespace sheen::assets::graph
