#include "render/assets/output/material_files.h"

#include "render/assets/base/formats.h"
#include "render/assets/references/mat_loader.h"
#include "render/assets/references/shader_import.h"
#include "render/assets/texture/texture_loader.h"
#include "render/compiler/passes/imported_places.h"
#include "render/compiler/shaderlab/parser.h"
#include "render/compiler/source/files.h"

#include <QRegularExpression>

#include <set>

namespace sheen::assets {
namespace {

std::vector<std::string> parentsOfMat(const std::string& path, AssetStore& store) {
    std::vector<std::string> parents;
    Diagnostics ignored;
    if (const Result<MatFile> file = readMatFile(path))
        std::ignore = resolveMat(*file, store.shaders(), *store.guids(projectOf(path)), ignored, parents);
    return parents;
}

std::vector<std::string> shadersNamedBy(const passes::Shader& shader) {
    const lab::ShaderFile file = lab::parse(*shader.source);
    std::vector<std::string> names;
    if (file.fallback)
        names.push_back(file.fallback->name);
    for (const lab::SubShader& subShader : file.subShaders) {
        for (const lab::Pass& pass : subShader.passes) {
            if (pass.kind == lab::Pass::Kind::Use)
                names.push_back(pass.target.name.substr(0, pass.target.name.rfind('/')));
        }
    }
    return names;
}

void addOwnFiles(const passes::Shader& shader, AssetStore& store, std::set<std::string>& files) {
    for (const ImporterTexture& texture : readImporterTextures(shader.path, store)) {
        if (const auto* file = texture.source ? std::get_if<ImageFile>(&texture.source->origin) : nullptr)
            files.insert(file->path);
    }
    const cg::IncludeResolver resolve = includeResolverOf(shader);
    for (std::vector<SourceFilePtr> waiting = {shader.source}; !waiting.empty();) {
        const SourceFilePtr source = std::move(waiting.back());
        waiting.pop_back();
        if (isEmbedded(source->path()) || !files.insert(source->path()).second || !resolve)
            continue;
        for (const IncludeMention& mention : includeMentions(std::string(source->text()))) {
            if (const Result<cg::Source> found = resolve(mention.name, *source))
                waiting.push_back(found->file);
        }
    }
    // Last, as a file that is already listed would not be searched for includes.
    if (shader.sourceMap) {
        const std::vector<std::string>& parts = shader.sourceMap->imported().parts;
        files.insert(parts.begin(), parts.end());
        files.insert(shader.path);
    }
}

std::vector<std::string> filesOfShader(const passes::Shader& shader, AssetStore& store) {
    if (!shader.source || isBuiltinShader(shader.path))
        return {};
    std::set<std::string> files;
    addOwnFiles(shader, store, files);
    for (const passes::ShaderPtr& needed : shadersNeededBy(shader, store.shaders()))
        addOwnFiles(*needed, store, files);
    return {files.begin(), files.end()};
}

} // namespace

std::vector<IncludeMention> includeMentions(const std::string& bytes) {
    static const QRegularExpression pattern(
        R"re((*ANYCRLF)//.*|/\*(?s:.*?)\*/|#[ \t]*include(?:_with_pragmas)?[ \t]*["<]([^">\r\n]+)[">]|"[^"\r\n]*")re");
    std::vector<IncludeMention> mentions;
    for (const QRegularExpressionMatch& match :
         pattern.globalMatch(QString::fromLatin1(bytes.data(), std::ssize(bytes)))) {
        if (match.hasCaptured(1))
            mentions.push_back(
                {static_cast<std::size_t>(match.capturedStart(1)), match.captured(1).toLatin1().toStdString()});
    }
    return {mentions.rbegin(), mentions.rend()};
}

cg::IncludeResolver includeResolverOf(const passes::Shader& shader) {
    for (const passes::SubShader& subShader : shader.subShaders) {
        for (const passes::PassPtr& pass : subShader.passes) {
            if (passes::fileBehind(pass->location().file) == shader.path && !pass->grabTexture())
                return pass->source({}).input.resolveInclude;
        }
    }
    return {};
}

std::vector<passes::ShaderPtr> shadersNeededBy(const passes::Shader& shader, passes::ShaderLibrary& shaders) {
    const std::string project = isEmbedded(shader.path) ? "" : projectOf(shader.path);
    std::vector<passes::ShaderPtr> needed;
    std::set<std::string> seen = {shader.path};
    for (std::vector<std::string> names = shadersNamedBy(shader); !names.empty();) {
        const passes::ShaderPtr named = shaders.find(names.back(), project);
        names.pop_back();
        if (!named || !named->source || isBuiltinShader(named->path) || !seen.insert(named->path).second)
            continue;
        needed.push_back(named);
        const std::vector<std::string> more = shadersNamedBy(*named);
        names.insert(names.end(), more.begin(), more.end());
    }
    return needed;
}

std::vector<std::string> filesUsedBy(const std::vector<const Material*>& materials, AssetStore& store) {
    std::set<std::string> files;
    const auto add = [&](const std::vector<std::string>& more) { files.insert(more.begin(), more.end()); };
    std::set<std::string> origins;
    std::set<std::string> shaders;
    for (const Material* material : materials) {
        add({material->origin, material->shader});
        add(filesUsedBy(material->values));
        if (origins.insert(material->origin).second && formatOf(material->origin) == Format::Mat)
            add(parentsOfMat(material->origin, store));
        if (shaders.insert(material->shader).second)
            add(filesOfShader(*store.shaders().load(material->shader), store));
    }
    return {files.begin(), files.end()};
}

std::vector<std::string> filesUsedBy(const Values& values) {
    std::vector<std::string> files;
    for (const auto& entry : values) {
        if (const auto* slot = std::get_if<TextureSlot>(&entry.second))
            std::ranges::move(filesOf(slot->source), std::back_inserter(files));
    }
    return files;
}

} // namespace sheen::assets
