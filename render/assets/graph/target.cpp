#include "render/assets/graph/target.h"

#include "render/assets/graph/codes.h"
#include "render/assets/graph/target_writer.h"
#include "render/compiler/passes/codes.h"

#include <algorithm>

namespace sheen::assets::graph {
namespace {

bool isForHighDefinition(const TargetRecord& record) {
    return record.type.find(".HighDefinition.") != std::string::npos ||
           record.type.find(".HDPipeline.") != std::string::npos;
}

const std::string& drawnTypeOf(const TargetRecord& record) {
    return record.subTargetType.empty() ? record.type : record.subTargetType;
}

Location placeOfTarget(const TargetRecord& record, const Location& graph) {
    const Json* object = record.subTarget ? record.subTarget : record.settings;
    const Json* type = object ? object->find("m_Type") : nullptr;
    return type ? type->location() : graph;
}

Diagnostic whyNoneIsDrawn(const std::vector<TargetRecord>& records, const Location& graph) {
    if (records.empty())
        return Diagnostic::error(code::unsupportedTarget, graph,
                                 phrase("the graph has no active target; add one in Unity's Graph Settings"));
    const auto other = std::ranges::find_if_not(records, isForHighDefinition);
    if (other == records.end())
        return Diagnostic::error(
            code::otherPipeline, placeOfTarget(records.front(), graph),
            phrase("this graph is for HDRP (High Definition Render Pipeline) alone; Sheen draws those with a Universal "
                   "or Built-In target, which you can add in Unity's Graph Settings"));
    return Diagnostic::error(code::unsupportedTarget, placeOfTarget(*other, graph),
                             phrase("the target '{}' is written in C#, which Sheen does not run", drawnTypeOf(*other)));
}

} // namespace

Result<std::vector<TargetRecord>> chooseTargets(const std::vector<TargetRecord>& records, const Location& graph,
                                                Diagnostics& warnings) {
    const auto first = [&](bool isBuiltIn, bool isApproximate) {
        return std::ranges::find_if(records, [&](const TargetRecord& record) {
            const std::optional<TargetClass> found = isForHighDefinition(record) ? std::nullopt : classOf(record);
            return found && found->isBuiltIn == isBuiltIn && found->isApproximate == isApproximate;
        });
    };
    std::vector<TargetRecord> chosen;
    for (const bool isBuiltIn : {false, true}) {
        if (const auto record = first(isBuiltIn, false); record != records.end())
            chosen.push_back(*record);
    }
    if (!chosen.empty())
        return chosen;
    const auto nearest = first(false, true);
    if (nearest == records.end())
        return tl::unexpected(whyNoneIsDrawn(records, graph));
    warnings.push_back(Diagnostic::warning(
        code::unsupportedTarget, placeOfTarget(*nearest, graph),
        phrase("Sheen lacks what '{}' is for, and draws the graph as the surface of an ordinary mesh",
               classNameOf(drawnTypeOf(*nearest)))));
    return std::vector{*nearest};
}

TargetText describeTarget(const TargetRecord& record, const TargetContext& context) {
    const TargetSettings settings = readTargetSettings(record, context);
    TargetWriter writer(settings, context);
    TargetText& text = writer.text();
    text.hasVertexStage = settings.kind != TargetKind::Fullscreen;
    if (text.hasVertexStage) {
        text.outputs = {{"VertexDescription.Position", "position", Type::Float3, "i.positionOS"},
                        {"VertexDescription.Normal", "normal", Type::Float3, "i.normalOS"},
                        {"VertexDescription.Tangent", "tangent", Type::Float3, "i.tangentOS"}};
    }
    text.outputs.push_back({"SurfaceDescription.BaseColor", "baseColor", Type::Float3, outputs::grey});
    switch (settings.kind) {
    case TargetKind::Unlit:
    case TargetKind::Lit: writeMeshTarget(writer); break;
    case TargetKind::SpriteUnlit:
    case TargetKind::SpriteLit:
    case TargetKind::SpriteCustomLit: writeSpriteTarget(writer); break;
    case TargetKind::Canvas: writeCanvasTarget(writer); break;
    case TargetKind::Fullscreen: writeFullscreenTarget(writer, record); break;
    }
    return writer.finish();
}

} // namespace sheen::assets::graph
