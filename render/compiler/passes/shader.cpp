#include "render/compiler/passes/shader.h"

#include "render/compiler/passes/importer.h"
#include "render/compiler/source/codes.h"
#include "render/compiler/source/input_limits.h"
#include "render/compiler/source/parallel.h"

#include <algorithm>
#include <limits>

namespace sheen::passes {
namespace {

std::vector<Keywords> keywordsToCompile(const Shader& shader, const Pass& pass, VariantChoice choice,
                                        Diagnostics& diagnostics) {
    // A pass borrowed from a built-in shader is not the author's to fix, and Standard's are past the limit.
    const bool isBorrowed = pass.origin() != Origin::User && pass.location().file != shader.path;
    if (choice == VariantChoice::Default || isBorrowed)
        return {Keywords()};
    const PassDefinition& definition = pass.definition();
    Keywords spared = keywordsAmong(pass.keywordSets());
    std::erase_if(spared, std::not_fn(definition.dialect->isSpared));
    for (const KeywordSets& sets : {pass.keywordSets(), withoutKeywords(pass.keywordSets(), spared)}) {
        if (auto all = allKeywordChoices(sets, definition.dialect->canCombine, limits::variantsPerPass))
            return std::move(*all);
    }
    const Location at = definition.sourceMap ? definition.sourceMap->trace(pass.location()) : pass.location();
    appendUnique(diagnostics, {Diagnostic::error(code::overLimit, at,
                                                 phrase("this pass has more variants than the limit of {}",
                                                        limits::variantsPerPass))});
    return {};
}

} // namespace

std::string SubShader::tag(std::string_view key) const {
    return lab::findTag(tags, key);
}

const lab::Property* Shader::property(std::string_view propertyName) const {
    if (!propertyIndex)
        return nullptr;
    const auto found = propertyIndex->find(propertyName);
    return found == propertyIndex->end() ? nullptr : &properties[found->second];
}

bool Shader::hasKeyword(std::string_view keyword) const {
    for (const SubShader& subShader : subShaders) {
        for (const PassPtr& pass : subShader.passes) {
            if (pass->setHolding(keyword))
                return true;
        }
    }
    return false;
}

RenderPipeline Shader::pipeline() const {
    const auto has = [&](RenderPipeline wanted) {
        return std::ranges::any_of(subShaders,
                                   [&](const SubShader& each) { return each.supported && each.pipeline == wanted; });
    };
    return has(RenderPipeline::Universal) && !has(RenderPipeline::BuiltIn) ? RenderPipeline::Universal
                                                                           : RenderPipeline::BuiltIn;
}

std::vector<const SubShader*> Shader::subShadersFor(RenderPipeline user, int maximumLod) const {
    std::vector<const SubShader*> usable;
    for (const bool isWrittenForIt : {true, false}) {
        for (const SubShader& subShader : subShaders) {
            if (subShader.supported && subShader.lod <= maximumLod && (subShader.pipeline == user) == isWrittenForIt &&
                (isWrittenForIt || !subShader.isExclusive))
                usable.push_back(&subShader);
        }
    }
    return usable;
}

const SubShader* Shader::activeSubShader(int maximumLod, std::optional<RenderPipeline> user) const {
    const RenderPipeline chosen = user ? *user : pipeline();
    if (const std::vector<const SubShader*> usable = subShadersFor(chosen, maximumLod); !usable.empty())
        return usable.front();
    return fallback ? fallback->activeSubShader(maximumLod, chosen) : nullptr;
}

PassPtr Shader::shadowCaster(int maximumLod, std::optional<RenderPipeline> user) const {
    const RenderPipeline chosen = user ? *user : pipeline();
    for (const SubShader* subShader : subShadersFor(chosen, maximumLod)) {
        for (const PassPtr& pass : subShader->passes) {
            if (pass->lightMode() == builtin::shadowCaster && !pass->grabTexture())
                return pass;
        }
    }
    return fallback ? fallback->shadowCaster(maximumLod, chosen) : nullptr;
}

std::vector<std::shared_ptr<const Variant>> compileVariants(const Shader& shader, VariantChoice choice,
                                                            Diagnostics& diagnostics, Cores cores) {
    std::vector<std::pair<const Pass*, Keywords>> wanted;
    std::vector<std::pair<std::size_t, Diagnostics>> refusals; // Each with the number of variants before it.
    for (const SubShader& subShader : shader.subShaders) {
        for (const PassPtr& pass : subShader.passes) {
            if (!subShader.supported || pass->grabTexture())
                continue;
            Diagnostics& refusal = refusals.emplace_back(wanted.size(), Diagnostics()).second;
            for (Keywords& keywords : keywordsToCompile(shader, *pass, choice, refusal))
                wanted.emplace_back(pass.get(), std::move(keywords));
        }
    }
    const auto variantAt = [&](std::size_t index) { return wanted[index].first->variant({wanted[index].second}); };
    if (cores == Cores::All)
        forEachInParallel(wanted.size(), variantAt);
    std::vector<std::shared_ptr<const Variant>> variants;
    const auto gatherUpTo = [&](std::size_t count) {
        while (variants.size() < count)
            appendUnique(diagnostics, variants.emplace_back(variantAt(variants.size()))->diagnostics);
    };
    for (const auto& [before, refusal] : refusals) {
        gatherUpTo(before);
        appendUnique(diagnostics, refusal);
    }
    gatherUpTo(wanted.size());
    return variants;
}

bool isImageEffect(const Shader& shader) {
    const SubShader* subShader = shader.activeSubShader(std::numeric_limits<int>::max());
    const lab::Property* source = shader.property("_MainTex");
    if (!subShader || subShader->passes.empty())
        return false;
    if (subShader->readsBlitTexture)
        return true;
    if (!source || source->type != lab::PropertyType::Texture2D)
        return false;
    const auto defaultValue = [&](const std::string& name) {
        const lab::Property* property = shader.property(name);
        return property ? property->defaultValue[0] : 0;
    };
    bool ignoresDepth = true;
    bool usesImageVertex = false;
    for (const PassPtr& pass : subShader->passes) {
        if (!pass->hasDefaultTag() || pass->grabTexture() || pass->usesVertexLighting())
            return false;
        ignoresDepth &= pass->state(defaultValue).depthTest == lab::Compare::Always;
        const std::vector<VariantSource::Entry> entries = pass->source({}).entries;
        usesImageVertex |= std::ranges::find(entries, "vert_img", &VariantSource::Entry::name) != entries.end();
    }
    // Overlays and x-ray materials ignore depth too, but they are queued after the opaque objects.
    return usesImageVertex || (ignoresDepth && subShader->queue <= SubShader().queue);
}

} // namespace sheen::passes
