#include "render/pipeline/materials/variant_wishes.h"

#include "render/compiler/source/parallel.h"

#include <algorithm>

namespace sheen::pipeline {

const PreparedPass& VariantWishes::prepare(PreparedMaterial& material, const passes::PassPtr& pass,
                                           KeywordMask keywords) {
    if (const PreparedPass* prepared = material.findPrepared(pass, keywords))
        return *prepared;
    const std::tuple asked(&material, pass.get(), keywords);
    if (const auto known = m_standIns.find(asked); known != m_standIns.end())
        return known->second;
    const passes::VariantKey key = pass->choose(material.keyFor(keywords));
    if (pass->origin() == passes::Origin::Engine || pass->hasCompiled(key))
        return material.prepare(pass, keywords);

    PreparedPass& standIn = m_standIns[asked];
    standIn = {.pass = pass, .keywords = keywords, .variant = std::make_shared<passes::Variant>(passes::Variant{key})};
    // A variant for shadows most likely reads them, and then the casters' variants are needed too.
    standIn.needs.shadows = std::ranges::any_of(
        key.keywords, [](const std::string& name) { return name.find("SHADOWS") != std::string::npos; });
    if (std::ranges::none_of(m_wishes,
                             [&](const PreparedPass* wish) { return wish->pass == pass && wish->variant->key == key; }))
        m_wishes.push_back(&standIn);
    return standIn;
}

void VariantWishes::compileAll() const {
    forEachInParallel(m_wishes.size(),
                      [&](std::size_t index) { m_wishes[index]->pass->variant(m_wishes[index]->variant->key); });
}

} // namespace sheen::pipeline
