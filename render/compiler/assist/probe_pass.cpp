#include "render/compiler/assist/probe_pass.h"

#include "render/compiler/assist/names.h"
#include "render/compiler/passes/compile_variant.h"

#include <fmt/format.h>

#include <set>

namespace sheen::assist {
namespace {

using passes::VariantSource;

std::string recorderCode(const ProbeEdits& probe) {
    constexpr std::string_view widened[] = {"value, value, value, 1", "value, 0, 1", "value, 1", "value"};
    std::string code = "static float4 sheenProbeValue = 0;\nstatic float sheenProbeReached = 0;\n";
    // On a phone the value may be of another precision than on the desktop, and must come back in its own.
    std::set<std::string> typeNames;
    for (const cg::Precision precision : {cg::Precision::Fixed, cg::Precision::Half, cg::Precision::Full}) {
        cg::Type type = probe.type;
        type.precision = precision;
        typeNames.insert(cg::toString(type));
    }
    for (const std::string& typeName : typeNames)
        code += fmt::format(
            "{0} {1}({0} value) {{ sheenProbeValue = float4({2}); sheenProbeReached = 1; return value; }}\n", typeName,
            probeFunction, widened[probe.type.columns - 1]);
    return code;
}

std::string fragmentProbeCode(const cg::Function& fragment) {
    std::vector<std::string> parameters{"out float4 sheenCoverage : SV_Target1"};
    std::vector<std::string_view> arguments;
    std::string locals;
    for (const cg::Variable* parameter : fragment.parameters) {
        cg::Variable input = *parameter;
        input.direction = cg::Direction::In;
        if (parameter->direction == cg::Direction::Out) {
            input.semantic = {};
            locals += declarationOf(input) + ";\n";
        } else {
            parameters.push_back(declarationOf(input));
        }
        arguments.push_back(parameter->name);
    }
    return fmt::format("float4 SheenProbeFragment({}) : SV_Target0 {{\n{}{}({});\n"
                       "sheenCoverage = sheenProbeReached;\nreturn sheenProbeValue;\n}}\n",
                       fmt::join(parameters, ", "), locals, fragment.name, fmt::join(arguments, ", "));
}

std::string vertexProbeCode(const cg::Function& vertex) {
    cg::Function wrapper = vertex;
    wrapper.name = "SheenProbeVertex";
    std::vector<std::string_view> arguments;
    for (const cg::Variable* parameter : vertex.parameters)
        arguments.push_back(parameter->name);
    std::string head = declarationOf(wrapper);
    head.insert(head.rfind(')'),
                fmt::format("{}out float4 sheenValue : SHEEN_VALUE, out float sheenReached : SHEEN_REACHED",
                            arguments.empty() ? "" : ", "));
    const bool returns = !vertex.result.isVoid();
    return fmt::format("{} {{\n{}{}({});\nsheenValue = sheenProbeValue;\nsheenReached = sheenProbeReached;\n{}}}\n"
                       "float4 SheenProbeFragment(float4 value : SHEEN_VALUE, float reached : SHEEN_REACHED,\n"
                       "out float4 coverage : SV_Target1) : SV_Target0 {{\ncoverage = reached;\nreturn value;\n}}\n",
                       head, returns ? cg::toString(vertex.result) + " sheenResult = " : "", vertex.name,
                       fmt::join(arguments, ", "), returns ? "return sheenResult;\n" : "");
}

VariantSource withProbe(VariantSource source, const ProbeEdits& probe) {
    const cg::ModulePtr module = cg::analyse(source.input);
    std::vector<VariantSource::Entry> entries;
    std::string wrappers;
    for (const glsl::Stage stage :
         {glsl::Stage::Vertex, glsl::Stage::Hull, glsl::Stage::Domain, glsl::Stage::Geometry, glsl::Stage::Fragment}) {
        const VariantSource::Entry* entry = passes::chooseEntry(source, stage, *module);
        const cg::Function* function = entry ? module->findFunction(entry->name) : nullptr;
        if (!function)
            continue;
        entries.push_back({stage, entry->name});
        source.input.entryPoints.push_back(entry->name);
        if (stage == glsl::Stage::Vertex && probe.isPerVertex) {
            wrappers = vertexProbeCode(*function);
            entries.back().name = "SheenProbeVertex";
        } else if (stage == glsl::Stage::Fragment) {
            wrappers += probe.isPerVertex ? "" : fragmentProbeCode(*function);
            entries.back().name = "SheenProbeFragment";
        }
    }
    source.entries = std::move(entries);
    source.input = withEdits(std::move(source.input), *probe.file, probe.edits);
    source.input.sources.insert(source.input.sources.begin(),
                                {std::make_shared<const SourceFile>("(probe)", recorderCode(probe))});
    source.input.sources.push_back({std::make_shared<const SourceFile>("(probe stages)", wrappers)});
    return source;
}

} // namespace

passes::PassPtr makeProbePass(const passes::Pass& pass, ProbeEdits edits) {
    passes::PassDefinition definition = pass.definition();
    // The cache knows a program by the tokens of the shader's own file, and the edits may be to an include.
    definition.cache = nullptr;
    definition.source = [original = definition.source, edits = std::move(edits)](const passes::VariantKey& key) {
        return withProbe(original(key), edits);
    };
    return std::make_shared<const passes::Pass>(std::move(definition));
}

} // namespace sheen::assist
