#include "tests/bench/reference_compiler.h"

#include "render/compiler/cg/module.h"
#include "render/compiler/source/text.h"

#include <QtGlobal>
#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>
#include <spirv-tools/optimizer.hpp>
#include <spirv_cross/spirv_glsl.hpp>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <map>
#include <stdexcept>

namespace sheen::bench {
namespace {

using Spirv = std::vector<std::uint32_t>;

/// Unity's desktop compilers treat `fixed` as float too, and take `matrix` as a member's name.
std::string dialectShim() {
    std::string shim = "#define matrix matrix_\n";
    for (const char* shape : {"", "2", "3", "4", "2x2", "3x3", "4x4"})
        shim += fmt::format("#define fixed{0} float{0}\n", shape);
    return shim;
}

Spirv compileToSpirv(const std::string& hlsl, const std::string& entry, EShLanguage stage, Optimizer optimizer) {
    [[maybe_unused]] static const bool initialized = glslang::InitializeProcess();
    const auto messages =
        static_cast<EShMessages>(EShMsgReadHlsl | EShMsgSpvRules | EShMsgVulkanRules | EShMsgHlslDX9Compatible);
    const char* text = hlsl.c_str();
    glslang::TShader shader(stage);
    shader.setStrings(&text, 1);
    shader.setEntryPoint(entry.c_str());
    shader.setEnvInput(glslang::EShSourceHlsl, stage, glslang::EShClientVulkan, 100);
    shader.setEnvClient(glslang::EShClientVulkan, glslang::EShTargetVulkan_1_0);
    shader.setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_0);
    shader.setEnvTargetHlslFunctionality1();
    shader.setAutoMapLocations(true);
    glslang::TProgram program;
    program.addShader(&shader);
    if (!shader.parse(GetDefaultResources(), 100, false, messages) || !program.link(messages))
        throw std::runtime_error(std::string(shader.getInfoLog()) + program.getInfoLog());

    Spirv spirv;
    glslang::SpvOptions options;
    options.disableOptimizer = true;
    glslang::GlslangToSpv(*program.getIntermediate(stage), spirv, &options);
    if (optimizer == Optimizer::SpirvOpt) {
        spvtools::Optimizer passes(SPV_ENV_VULKAN_1_0);
        spvtools::OptimizerOptions unchecked;
        unchecked.set_run_validator(false);
        if (!passes.RegisterLegalizationPasses().RegisterPerformancePasses().Run(spirv.data(), spirv.size(), &spirv,
                                                                                 unchecked))
            throw std::runtime_error("spirv-opt failed");
    }
    return spirv;
}

std::string semanticOf(const spirv_cross::Compiler& compiler, const spirv_cross::Resource& variable) {
    const std::string semantic =
        upperCase(compiler.get_decoration_string(variable.id, spv::DecorationHlslSemanticGOOGLE));
    return semantic.empty() || semantic.back() > '9' ? semantic + '0' : semantic;
}

/// Gives stages' inputs and outputs the locations that their semantics call for.
class SemanticLocations {
public:
    void assign(spirv_cross::Compiler& compiler, const spirv_cross::ShaderResources& resources, glsl::Stage stage) {
        const bool isVertex = stage == glsl::Stage::Vertex;
        for (const spirv_cross::Resource& varying : isVertex ? resources.stage_outputs : resources.stage_inputs) {
            const auto next = static_cast<std::uint32_t>(m_varyings.size());
            compiler.set_decoration(varying.id, spv::DecorationLocation,
                                    m_varyings.try_emplace(semanticOf(compiler, varying), next).first->second);
        }
        if (!isVertex)
            return;
        constexpr std::string_view attributes[] = {"POSITION0", "NORMAL0",   "TANGENT0",  "COLOR0",
                                                   "TEXCOORD0", "TEXCOORD1", "TEXCOORD2", "TEXCOORD3"};
        for (const spirv_cross::Resource& input : resources.stage_inputs) {
            const auto location = std::ranges::find(attributes, semanticOf(compiler, input)) - attributes;
            compiler.set_decoration(input.id, spv::DecorationLocation, static_cast<std::uint32_t>(location));
        }
    }

private:
    std::map<std::string, std::uint32_t> m_varyings;
};

void bindLikeOurs(spirv_cross::Compiler& compiler, const spirv_cross::ShaderResources& resources,
                  const std::string& prefix, const glsl::Program& ours, glsl::Program& reference) {
    for (const spirv_cross::Resource& block : resources.uniform_buffers) {
        const std::string name = prefix + std::to_string(block.id);
        compiler.set_name(block.id, name);
        for (const spirv_cross::BufferRange& used : compiler.get_active_buffer_ranges(block.id)) {
            const std::string& member = compiler.get_member_name(block.base_type_id, used.index);
            const auto known = std::ranges::find(ours.uniforms, member, &glsl::Uniform::name);
            if (known != ours.uniforms.end())
                reference.uniforms.emplace_back(*known).glslName = name + '.' + member;
        }
    }
    const auto addSampler = [&](spirv_cross::ID variable, const std::string& textureName) {
        const std::string name = prefix + std::to_string(variable);
        compiler.set_name(variable, name);
        compiler.unset_decoration(variable, spv::DecorationBinding);
        const auto known = std::ranges::find(ours.samplers, textureName, &glsl::Sampler::textureName);
        if (known != ours.samplers.end())
            reference.samplers.emplace_back(*known).glslName = name;
    };
    for (const spirv_cross::Resource& sampler : resources.sampled_images)
        addSampler(sampler.id, sampler.name);
    compiler.build_dummy_sampler_for_combined_images();
    compiler.build_combined_image_samplers();
    for (const spirv_cross::CombinedImageSampler& pair : compiler.get_combined_image_samplers())
        addSampler(pair.combined_id, compiler.get_name(pair.image_id));
}

/// glslang crashes on a few real shaders, so each is first tried in a child process.
bool referenceAccepts(const ReferenceSource& source) {
    const pid_t child = fork();
    if (child == 0) {
        alarm(20);
        try {
            compileReference(source, {}, Optimizer::None);
            compileReference(source, {}, Optimizer::SpirvOpt);
        } catch (const std::exception& error) {
            if (qEnvironmentVariableIsSet("SHEEN_BENCH_VERBOSE"))
                fmt::print(stderr, "the baseline refuses a program: {:.300}\n", error.what());
            _exit(1);
        }
        _exit(0);
    }
    int status = 1;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

} // namespace

std::optional<ReferenceSource> referenceSourceOf(const passes::VariantSource& source) {
    ReferenceSource reference;
    for (const passes::VariantSource::Entry& entry : source.entries) {
        if (entry.stage != glsl::Stage::Vertex && entry.stage != glsl::Stage::Fragment)
            return std::nullopt;
        (entry.stage == glsl::Stage::Vertex ? reference.vertexEntry : reference.fragmentEntry) = entry.name;
    }
    if (source.isGlsl || source.entries.empty())
        return std::nullopt;
    reference.hlsl = dialectShim() + cg::preprocess(source.input).text;
    return referenceAccepts(reference) ? std::optional(reference) : std::nullopt;
}

glsl::Program compileReference(const ReferenceSource& source, const glsl::Program& ours, Optimizer optimizer) {
    glsl::Program reference{.colorOutputs = ours.colorOutputs};
    SemanticLocations locations;
    for (const glsl::Stage stage : {glsl::Stage::Vertex, glsl::Stage::Fragment}) {
        const bool isVertex = stage == glsl::Stage::Vertex;
        spirv_cross::CompilerGLSL compiler(compileToSpirv(source.hlsl,
                                                          isVertex ? source.vertexEntry : source.fragmentEntry,
                                                          isVertex ? EShLangVertex : EShLangFragment, optimizer));
        spirv_cross::CompilerGLSL::Options options;
        options.version = 430;
        options.emit_uniform_buffer_as_plain_uniforms = true;
        options.enable_row_major_load_workaround = false;
        compiler.set_common_options(options);
        const spirv_cross::ShaderResources resources = compiler.get_shader_resources();
        locations.assign(compiler, resources, stage);
        bindLikeOurs(compiler, resources, isVertex ? "vertex" : "fragment", ours, reference);
        reference.stages.push_back({stage, compiler.compile()});
    }
    glsl::computeHashes(reference);
    return reference;
}

} // namespace sheen::bench
