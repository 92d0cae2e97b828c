#pragma once

#include "render/compiler/passes/dialect.h"
#include "render/compiler/passes/origin.h"
#include "render/compiler/passes/variant.h"
#include "render/compiler/shaderlab/draw_state.h"
#include "render/compiler/shaderlab/syntax.h"

#include <functional>
#include <map>
#include <mutex>

namespace sheen::passes {

class CompileCache;
class SourceMap;

struct PassDefinition {
    lab::Scope scope;
    Location location;
    Location programLocation; ///< In the shader's own file.
    std::optional<std::string> grabTexture;
    bool usesVertexLighting = false;
    KeywordSets keywordSets;
    Keywords dynamicKeywords; ///< Each is on or off whatever else its set holds.
    Keywords featureKeywords; ///< From `#pragma shader_feature`, whose variants a build has only if they are used.

    Origin origin = Origin::User;
    const Dialect* dialect = nullptr;
    std::shared_ptr<CompileCache> cache;        ///< Without one, each variant is compiled afresh.
    std::shared_ptr<const SourceMap> sourceMap; ///< Null unless the shader was imported.

    /// Gets only the keywords that were chosen. Any thread may call it. A GrabPass has none.
    std::function<VariantSource(const VariantKey&)> source;
    /// Set for a surface shader: how many interpolators Unity's generator takes, where the target allows `limit`.
    std::function<int(const Keywords&, int limit)> countInterpolators;
};

/// A hand-written or generated pass. Variants compile on first use and are kept; any thread may ask.
class Pass {
public:
    explicit Pass(PassDefinition definition);

    const PassDefinition& definition() const { return m_definition; }
    const std::string& name() const { return m_definition.scope.name; }
    std::string tag(std::string_view key) const { return lab::findTag(m_definition.scope.tags, key); }
    Location location() const { return m_definition.location; }
    const KeywordSets& keywordSets() const { return m_definition.keywordSets; }
    /// The set that declares the keyword, or null.
    const KeywordSet* setHolding(std::string_view keyword) const;

    /// Of the shader that it was written in, which after a UsePass is not the one that has it.
    Origin origin() const { return m_definition.origin; }

    /// In the dialect's spelling if that knows the tag, else as written. It lives as long as the pass.
    PassTag lightMode() const { return m_knownTag ? m_knownTag->tag : PassTag{m_writtenTag}; }

    /// Whether it has no LightMode, or the one that stands for none.
    bool hasDefaultTag() const { return lightMode() == m_definition.dialect->defaultTag; }

    /// Whether the dialect's pipeline draws passes with this one's tag.
    bool isDrawn() const { return m_knownTag && m_knownTag->isDrawn; }

    /// Set for a GrabPass, which has no program: the texture's name, or empty for the unnamed form.
    const std::optional<std::string>& grabTexture() const { return m_definition.grabTexture; }

    /// True for a fixed-function pass with `Lighting On`, which takes vertex lights whatever its light mode.
    bool usesVertexLighting() const { return m_definition.usesVertexLighting; }

    lab::DrawState state(const std::function<float(const std::string&)>& propertyValue) const;

    /// The variant that Unity would pick when `wanted` holds the material's and the engine's keywords.
    std::shared_ptr<const Variant> variant(const VariantKey& wanted) const;

    /// Whether variant() would answer at once.
    bool hasCompiled(const VariantKey& wanted) const;

    /// The key that it would have.
    VariantKey choose(const VariantKey& wanted) const;

    /// The code of that same variant, without compiling it.
    VariantSource source(const VariantKey& wanted) const;

private:
    /// Each has its own lock, so that different variants compile side by side.
    struct Slot {
        std::mutex mutex;
        std::shared_ptr<const Variant> variant;
    };

    Slot& slotFor(const VariantKey& key) const;

    PassDefinition m_definition;
    std::string m_writtenTag;
    const Dialect::KnownTag* m_knownTag;
    mutable std::mutex m_mutex;
    mutable std::map<VariantKey, Slot> m_variants;
};

using PassPtr = std::shared_ptr<const Pass>;

} // namespace sheen::passes
