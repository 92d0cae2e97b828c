#include "render/compiler/passes/pass.h"

#include "render/compiler/passes/compile_cache.h"
#include "render/compiler/passes/compile_variant.h"
#include "render/compiler/passes/importer.h"

#include <algorithm>

namespace sheen::passes {

Pass::Pass(PassDefinition definition)
    : m_definition(std::move(definition)), m_writtenTag(tag("LightMode")),
      m_knownTag(m_definition.dialect->findTag(m_writtenTag)) {}

const KeywordSet* Pass::setHolding(std::string_view keyword) const {
    const auto found = std::ranges::find_if(
        keywordSets(), [&](const KeywordSet& set) { return std::ranges::count(set, keyword) > 0; });
    return found == keywordSets().end() ? nullptr : &*found;
}

lab::DrawState Pass::state(const std::function<float(const std::string&)>& propertyValue) const {
    return lab::resolveState(m_definition.scope.state, propertyValue);
}

VariantKey Pass::choose(const VariantKey& wanted) const {
    Keywords chosen = chooseKeywords(m_definition.keywordSets, wanted.keywords);
    std::ranges::set_intersection(m_definition.dynamicKeywords, wanted.keywords, std::inserter(chosen, chosen.end()));
    return {std::move(chosen), wanted.options};
}

VariantSource Pass::source(const VariantKey& wanted) const {
    return m_definition.source ? m_definition.source(choose(wanted)) : VariantSource();
}

Pass::Slot& Pass::slotFor(const VariantKey& key) const {
    const std::lock_guard lock(m_mutex);
    return m_variants[key];
}

bool Pass::hasCompiled(const VariantKey& wanted) const {
    Slot& slot = slotFor(choose(wanted));
    const std::unique_lock lock(slot.mutex, std::try_to_lock);
    return lock && slot.variant;
}

std::shared_ptr<const Variant> Pass::variant(const VariantKey& wanted) const {
    VariantKey key = choose(wanted);
    Slot& slot = slotFor(key);
    const std::lock_guard compiling(slot.mutex);
    if (slot.variant)
        return slot.variant;
    const VariantSource code = source(wanted);
    const Location& block = m_definition.programLocation;
    Variant compiled = m_definition.cache ? m_definition.cache->variant(code, block) : compileVariant(code, block);
    compiled.key = std::move(key);
    if (m_definition.sourceMap)
        m_definition.sourceMap->trace(compiled.diagnostics);
    slot.variant = std::make_shared<const Variant>(std::move(compiled));
    return slot.variant;
}

} // namespace sheen::passes
