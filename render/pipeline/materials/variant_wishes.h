#pragma once

#include "render/pipeline/materials/prepared_material.h"

#include <map>
#include <tuple>

namespace sheen::pipeline {

/// The variants that a plan asked for before they were compiled. That plan is only a rehearsal, which lets them compile
/// side by side.
class VariantWishes {
public:
    bool empty() const { return m_wishes.empty(); }

    /// What PreparedMaterial::prepare gives if that is quick, else a stand-in that draws nothing.
    const PreparedPass& prepare(PreparedMaterial& material, const passes::PassPtr& pass, KeywordMask keywords);

    void compileAll() const;

private:
    std::map<std::tuple<const PreparedMaterial*, const passes::Pass*, KeywordMask>, PreparedPass> m_standIns;
    std::vector<const PreparedPass*> m_wishes; ///< Of those, one for each variant.
};

} // namespace sheen::pipeline
