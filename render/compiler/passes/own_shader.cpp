#include "render/compiler/passes/own_shader.h"

#include "render/compiler/cg/lexer.h"
#include "render/compiler/passes/codes.h"
#include "render/compiler/passes/fixed_function_pass.h"
#include "render/compiler/passes/pipeline_clues.h"
#include "render/compiler/passes/pragmas.h"
#include "render/compiler/passes/program_context.h"
#include "render/compiler/passes/surface/surface_passes.h"
#include "render/compiler/passes/unity_rules.h"
#include "render/compiler/passes/universal_dialect.h"
#include "render/compiler/shaderlab/parser.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/parallel.h"
#include "render/compiler/source/spelling.h"
#include "render/compiler/source/text.h"
#include "render/compiler/source/unity_project.h"

#include <algorithm>

namespace sheen::passes {
namespace {

constexpr std::pair<std::string_view, int> queues[] = {
    {"Background", 1000}, {"Geometry", 2000}, {"AlphaTest", 2450}, {"Transparent", 3000}, {"Overlay", 4000}};

/// "Transparent+1", "3001" and the like.
std::optional<int> parseQueue(std::string_view text) {
    const std::size_t sign = std::min(text.find_first_of("+-"), text.size());
    std::optional<float> queue = lab::parseNumber(trimmed(text.substr(0, sign)));
    for (const auto& [name, value] : queues) {
        if (equalsIgnoringCase(name, trimmed(text.substr(0, sign))))
            queue = static_cast<float>(value);
    }
    const std::optional<float> offset = sign < text.size() ? lab::parseNumber(trimmed(text.substr(sign + 1))) : 0.0f;
    if (!queue || !offset || !(*queue + *offset < 1e6f))
        return std::nullopt;
    return static_cast<int>(*queue + (text.substr(sign).starts_with('-') ? -*offset : *offset));
}

Diagnostic unknownQueueWarning(const lab::SubShader& syntax, std::string_view tag) {
    Diagnostic warning = Diagnostic::warning(code::unknownQueue, syntax.keyword.location(),
                                             phrase("the queue '{}' is unknown, so Geometry is used", tag));
    const Span value = firstWithin({syntax.keyword.file, syntax.keyword.begin, syntax.end}, fmt::format("\"{}\"", tag));
    std::vector<std::string_view> names;
    for (const auto& queue : queues)
        names.push_back(queue.first);
    suggestSpelling(warning, firstWithin(value, trimmed(tag.substr(0, tag.find_first_of("+-")))), names);
    return warning;
}

/// An include block serves the whole file, but a SubShader with blocks of its own takes none from other SubShaders.
std::vector<lab::CodeBlock> includeBlocksFor(const lab::SubShader& subShader, const lab::ShaderFile& file) {
    const auto isWithin = [](const lab::CodeBlock& block, const lab::SubShader& holder) {
        return holder.keyword.begin < block.opener.begin && block.opener.begin < holder.end;
    };
    std::vector<lab::CodeBlock> blocks = file.includes;
    if (std::ranges::none_of(blocks, [&](const lab::CodeBlock& block) { return isWithin(block, subShader); }))
        return blocks;
    for (const lab::SubShader& other : file.subShaders)
        std::erase_if(blocks,
                      [&](const lab::CodeBlock& block) { return &other != &subShader && isWithin(block, other); });
    return blocks;
}

/// A pass that requires packages of its own is left out, as in a project without them. One that requires URP stays
/// wherever the built-in pipeline would not draw it.
bool hasItsPackages(const lab::Pass& pass, const lab::SubShader& holder, RenderPipeline pipeline) {
    const auto own = std::span(pass.scope.requiredPackages).subspan(holder.scope.requiredPackages.size());
    return own.empty() || (std::ranges::all_of(own, isUniversalPackage) &&
                           (pipeline == RenderPipeline::Universal ||
                            !builtin::dialect().findTag(lab::findTag(pass.scope.tags, "LightMode"))));
}

/// Side by side, since their pragmas are all needed before anything can be compiled.
void lexLargeBlocks(const SourceFilePtr& source, const lab::ShaderFile& file) {
    constexpr std::size_t leastBytes = 64 << 10;
    std::vector<lab::CodeBlock> blocks = file.includes;
    for (const lab::SubShader& subShader : file.subShaders) {
        for (const lab::Pass& pass : subShader.passes)
            blocks.push_back(pass.program.value_or(lab::CodeBlock()));
    }
    std::erase_if(blocks, [](const lab::CodeBlock& block) { return block.text.text().size() < leastBytes; });
    forEachInParallel(blocks.size(), [&](std::size_t index) {
        cg::lexOnce({source, blocks[index].text.begin, blocks[index].text.end});
    });
}

class OwnShaderBuilder {
public:
    explicit OwnShaderBuilder(OwnShader& own)
        : m_own(own), m_diagnostics(own.shader.diagnostics), m_version(projectAt(own.project())->version) {}

    void build() {
        Shader& shader = m_own.shader;
        lab::ShaderFile file = lab::parse(*shader.source);
        shader.name = file.name.name;
        shader.properties = std::move(file.properties);
        shader.propertyIndex = std::make_shared<const lab::PropertyIndex>(std::move(file.propertyIndex));
        shader.customEditor = std::move(file.customEditor);
        m_diagnostics = std::move(file.diagnostics);
        m_own.fallback = file.fallback;
        if (!shader.sourceMap)
            checkProperties(shader.properties, m_diagnostics);

        lexLargeBlocks(shader.source, file);
        std::vector<std::optional<Diagnostic>> obstacles;
        for (const lab::SubShader& syntax : file.subShaders) {
            m_includeBlocks = includeBlocksFor(syntax, file);
            obstacles.push_back(addSubShader(syntax));
        }
        if (obstacles.empty() || std::ranges::any_of(shader.subShaders, &SubShader::supported))
            return;
        // A shader meant for other graphics APIs will most likely run, and showing it beats showing its Fallback.
        for (std::size_t index = 0; index < obstacles.size(); ++index) {
            if (obstacles[index]->severity == Severity::Warning) {
                shader.subShaders[index].supported = true;
                m_diagnostics.push_back(*obstacles[index]);
                return;
            }
        }
        // It is written for another pipeline, which explains whatever else is wrong with it.
        m_diagnostics = {*obstacles.front()};
        m_own.fallback.reset();
    }

private:
    struct Program {
        std::vector<cg::Source> blocks;
        Pragmas pragmas;
    };

    Program readProgram(const lab::Pass& pass) {
        Program program;
        if (!pass.program)
            return program;
        for (const lab::CodeBlock& block : m_includeBlocks) {
            if (block.language == pass.program->language)
                program.blocks.push_back({m_own.shader.source, block.text.begin, block.text.end});
        }
        program.blocks.push_back({m_own.shader.source, pass.program->text.begin, pass.program->text.end});
        program.pragmas = readPragmas(program.blocks, m_own.shader.origin, m_own.cache->includes, m_diagnostics);
        return program;
    }

    /// Returns why the SubShader is unsupported, if it is.
    std::optional<Diagnostic> addSubShader(const lab::SubShader& syntax) {
        SubShader& subShader = m_own.shader.subShaders.emplace_back();
        subShader.location = syntax.keyword.location();
        subShader.tags = syntax.scope.tags;
        subShader.lod = syntax.scope.lod.value_or(0);
        const std::string queueTag = subShader.tag("Queue");
        if (const std::optional<int> queue = parseQueue(queueTag))
            subShader.queue = *queue;
        else if (!queueTag.empty())
            m_diagnostics.push_back(unknownQueueWarning(syntax, queueTag));

        std::vector<Program> programs;
        std::vector<std::vector<Span>> includes;
        for (const lab::Pass& pass : syntax.passes)
            includes.push_back(programs.emplace_back(readProgram(pass)).pragmas.includes);
        const PipelineVerdict verdict = judgePipeline(m_own.shader.source, syntax, includes, m_own.cache->includes);
        if (verdict.refusal) {
            subShader.supported = false;
            return verdict.refusal;
        }
        subShader.pipeline = verdict.pipeline;
        subShader.isExclusive = verdict.isExclusive;
        subShader.isUniversalByLightMode = verdict.isUniversalByLightMode && !dependsOnUniversal(m_own.project());
        subShader.readsBlitTexture = verdict.readsBlitTexture;
        if (verdict.warning)
            m_diagnostics.push_back(*verdict.warning);
        std::optional<Diagnostic> obstacle;
        for (std::size_t index = 0; index < programs.size(); ++index) {
            if (const std::optional<Span>& exclusion = programs[index].pragmas.excludesOpenGl)
                obstacle = Diagnostic::warning(
                    code::excludesOpenGl, exclusion->location(),
                    phrase("Unity would not run this program on OpenGL; Sheen draws it all the same"));
            if (hasItsPackages(syntax.passes[index], syntax, subShader.pipeline))
                addPass(syntax.passes[index], std::move(programs[index]), subShader);
        }
        subShader.supported = !obstacle;
        return obstacle;
    }

    void addPass(const lab::Pass& syntax, Program program, SubShader& subShader) {
        std::vector<PassPtr>& passes = subShader.passes;
        const Dialect& dialect =
            subShader.pipeline == RenderPipeline::Universal ? universal::dialect() : m_own.cache->includes.dialect();
        const Dialect::KnownTag* tag = dialect.findTag(lab::findTag(syntax.scope.tags, "LightMode"));
        if (tag && tag->tag == builtin::shadowCollector && syntax.kind == lab::Pass::Kind::Ordinary)
            return; // Unity has ignored these since version 5.
        PassDefinition definition{.scope = syntax.scope,
                                  .location = syntax.keyword.location(),
                                  .programLocation =
                                      (syntax.program ? syntax.program->opener : syntax.keyword).location(),
                                  .dynamicKeywords = program.pragmas.dynamicKeywords,
                                  .featureKeywords = program.pragmas.featureKeywords,
                                  .origin = m_own.shader.origin,
                                  .dialect = &dialect,
                                  .cache = m_own.cache,
                                  .sourceMap = m_own.shader.sourceMap};
        const ProgramContext context{.cache = m_own.cache,
                                     .language = syntax.program ? syntax.program->language : lab::Language::Cg,
                                     .version = m_version.value_or(dialect.defaultVersion),
                                     .target = program.pragmas.target,
                                     .declaredKeywords = keywordsAmong(program.pragmas.keywordSets),
                                     .dynamicKeywords = program.pragmas.dynamicKeywords,
                                     .passMacro = tag ? tag->macro : std::string_view()};
        switch (syntax.kind) {
        case lab::Pass::Kind::Use:
            m_own.uses.push_back({m_own.shader.subShaders.size() - 1, passes.size(), syntax.target});
            return;
        case lab::Pass::Kind::Surface:
            for (PassPtr& pass : makeSurfacePasses(definition, context, program.blocks, program.pragmas, m_diagnostics))
                passes.push_back(std::move(pass));
            return;
        case lab::Pass::Kind::Grab: definition.grabTexture = syntax.target.name; break;
        case lab::Pass::Kind::Ordinary:
            if (syntax.program)
                defineWrittenPass(definition, context, std::move(program));
            else
                defineFixedFunctionPass(definition, context, m_own.shader.properties);
        }
        passes.push_back(std::make_shared<const Pass>(std::move(definition)));
    }

    void defineWrittenPass(PassDefinition& definition, const ProgramContext& context, Program program) {
        const Pragmas& pragmas = program.pragmas;
        VariantSource common{.entries = pragmas.entries, .isGlsl = context.language == lab::Language::Glsl};
        const auto refuse = [&](Code kind, Location at, std::string message) {
            common.diagnostics.push_back(Diagnostic::error(kind, std::move(at), std::move(message)));
        };
        const bool needsBothStages = !common.isGlsl && !pragmas.has(glsl::Stage::Kernel);
        if (!pragmas.surface.empty())
            refuse(code::misplacedProgram, pragmas.surface.front().location(),
                   phrase("a surface shader makes its own passes: move this program out of the Pass block"));
        else if (needsBothStages && !pragmas.has(glsl::Stage::Vertex))
            refuse(code::missingStagePragma, definition.programLocation,
                   phrase("name the vertex function with '#pragma vertex NAME'"));
        else if (needsBothStages && !pragmas.has(glsl::Stage::Fragment))
            refuse(code::missingStagePragma, definition.programLocation,
                   phrase("name the fragment function with '#pragma fragment NAME'"));
        appendUnique(m_diagnostics, common.diagnostics);
        definition.keywordSets = pragmas.keywordSets;
        definition.source = [common, context, blocks = std::move(program.blocks)](const VariantKey& key) {
            VariantSource source = common;
            source.input = context.input(key, blocks);
            for (const VariantSource::Entry& entry : source.entries)
                source.input.entryPoints.push_back(entry.name);
            return source;
        };
    }

    OwnShader& m_own;
    Diagnostics& m_diagnostics;
    std::optional<UnityVersion> m_version;
    std::vector<lab::CodeBlock> m_includeBlocks; ///< For the SubShader being added.
};

Result<SourceFilePtr> importShader(OwnShader& own, const Importer& importer, SourceStore& store) {
    const std::string& path = own.shader.path;
    const auto read = [&](const std::string& file) {
        // An edit to the shader's own file must leave its cache standing.
        if (file != path)
            own.cache->includes.dependOn(file);
        return store.read(file, limits::importedBytes);
    };
    return importer.import(path, read).map([&](ImportedShader imported) {
        own.shader.sourceMap = std::make_shared<const SourceMap>(path, std::move(imported));
        return own.shader.sourceMap->generated();
    });
}

/// Named after the shader's file, without or with the extension, else after its CustomEditor, which serves every shader
/// in the folder.
SourceFilePtr findSidecar(const Shader& shader, SourceStore& store) {
    if (isEmbedded(shader.path))
        return nullptr;
    std::vector<std::string> stems{shader.path.substr(0, shader.path.rfind('.')), shader.path};
    if (!shader.customEditor.empty() && shader.customEditor.find_first_of("/\\") == std::string::npos)
        stems.push_back(folderOf(shader.path) + '/' + shader.customEditor);
    for (const std::string& stem : stems) {
        if (const Result<SourceFilePtr> file = store.read(stem + std::string(sidecarSuffix)))
            return *file;
    }
    return nullptr;
}

} // namespace

OwnShaderPtr buildOwnShader(const std::string& path, std::span<const Importer> importers, SourceStore& store,
                            std::shared_ptr<CompileCache> cache) {
    auto own = std::make_shared<OwnShader>();
    own->shader.path = path;
    own->shader.origin = originOf(path);
    own->cache = std::move(cache);
    const auto importer = std::ranges::find(importers, extensionOf(path), &Importer::extension);
    const Result<SourceFilePtr> file =
        importer == importers.end() ? store.read(path) : importShader(*own, *importer, store);
    if (file) {
        own->shader.source = *file;
        OwnShaderBuilder(*own).build();
        if (own->shader.sourceMap)
            appendUnique(own->shader.diagnostics, own->shader.sourceMap->imported().diagnostics);
        own->shader.sidecar = findSidecar(own->shader, store);
    } else {
        own->shader.diagnostics.push_back(file.error());
    }
    return own;
}

} // namespace sheen::passes
