#include "render/assets/material/inspector_rules.h"

#include "render/assets/material/material_limits.h"
#include "render/assets/material/thry_options.h"
#include "render/compiler/assist/drawer_keywords.h"
#include "render/compiler/source/text.h"

#include <algorithm>

namespace sheen::assets {
namespace {

void switchKeyword(Material& material, const std::string& keyword, bool isOn) {
    if (isOn)
        material.keywords.insert(keyword);
    else
        material.keywords.erase(keyword);
}

void applyState(Material& material, const StateRule& state, const passes::Shader* shader) {
    for (const auto& [name, value] : state.values) {
        if (!shader)
            material.values[name] = value;
        else if (const lab::Property* property = shader->property(name))
            assign(material, *property, value);
    }
    material.queue = state.queue.value_or(material.queue);
    for (const auto& [name, text] : state.tags) {
        if (text.empty())
            material.tags.erase(name);
        else
            material.tags[name] = text;
    }
    for (const auto& [keyword, isOn] : state.keywords)
        switchKeyword(material, keyword, isOn);
}

void followStates(Material& material, std::string_view property, const std::vector<StateRule>& states,
                  const passes::Shader* shader) {
    for (const StateRule& state : states) {
        if (state.when.reads(property) && state.when.holds(material, shader))
            applyState(material, state, shader);
    }
}

void applyFormula(Material& material, const Formula& formula, const passes::Shader& shader) {
    const lab::Property* target = shader.property(formula.property);
    if (!target)
        return;
    Value value = valueOf(material, *target);
    auto* vector = std::get_if<glm::vec4>(&value);
    if (std::holds_alternative<float>(value))
        value = formula.value.number(material, &shader);
    else if (vector && formula.component >= 0)
        (*vector)[formula.component] = formula.value.number(material, &shader);
    else if (const lab::Property* source = shader.property(formula.value.soleName()))
        value = valueOf(material, *source);
    if (value.index() == valueOf({}, *target).index())
        material.values[target->name] = std::move(value);
}

void followFormulas(Material& material, std::string_view property, const Sidecar& rules, const passes::Shader& shader) {
    for (const Formula& formula : rules.formulas) {
        // To set a whole colour does not set the part of it that is derived.
        if (formula.value.reads(property) || (formula.property == property && formula.component >= 0 &&
                                              !shader.property(property)->attribute("HideInInspector")))
            applyFormula(material, formula, shader);
    }
    if (rules.queue && rules.queue->reads(property)) {
        const float queue = rules.queue->number(material, &shader);
        material.queue = queue >= 0 ? static_cast<int>(std::min<float>(queue, lastRenderQueue)) : -1;
    }
    for (const auto& rule : rules.passes) {
        if (!rule.second.reads(property))
            continue;
        const auto isThePass = [&](const std::string& name) { return equalsIgnoringCase(name, rule.first); };
        if (rule.second.holds(material, &shader))
            std::erase_if(material.disabledPasses, isThePass);
        else if (std::ranges::none_of(material.disabledPasses, isThePass))
            material.disabledPasses.push_back(rule.first);
    }
}

} // namespace

void tune(Material& material, const passes::Shader& shader, const lab::Property& property, Value value) {
    assign(material, property, std::move(value));
    if (const SidecarPtr sidecar = usesStandardShader(material) ? nullptr : sidecarOf(shader))
        followProperty(material, property.name, *sidecar, &shader);
    followStates(material, property.name, thryActionsOf(property), &shader);
}

void followProperty(Material& material, std::string_view property, const Sidecar& rules, const passes::Shader* shader) {
    followStates(material, property, rules.states, shader);
    for (const auto& [keyword, condition] : rules.keywords) {
        if (condition.reads(property) && (!shader || shader->hasKeyword(keyword)))
            switchKeyword(material, keyword, condition.holds(material, shader));
    }
    if (shader)
        followFormulas(material, property, rules, *shader);
}

passes::Keywords ruledKeywordsOf(const Material& material, const passes::Shader& shader) {
    passes::Keywords keywords;
    const SidecarPtr sidecar = sidecarOf(shader);
    if (!sidecar)
        return keywords;
    for (const auto& [keyword, condition] : sidecar->keywords) {
        if (condition.holds(material, &shader) && shader.hasKeyword(keyword))
            keywords.insert(keyword);
    }
    return keywords;
}

bool decidesKeywords(const lab::Property& property, const passes::Shader& shader) {
    const SidecarPtr sidecar = sidecarOf(shader);
    const auto readsIt = [&](const auto& rule) { return rule.second.reads(property.name); };
    return !assist::drawerKeywords(property, 0).all.empty() ||
           (sidecar && std::ranges::any_of(sidecar->keywords, readsIt));
}

Material withShader(const Material& material, const Material& bare, const passes::Shader& shader) {
    Material changed = bare;
    changed.origin = material.origin == material.shader ? bare.origin : material.origin;
    changed.name = material.name;
    changed.overrides = material.overrides;
    changed.blits = material.blits;
    for (const std::string& keyword : material.keywords) {
        if (shader.hasKeyword(keyword))
            changed.keywords.insert(keyword);
    }
    for (const lab::Property& property : shader.properties) {
        const auto own = material.values.find(property.name);
        if (own != material.values.end() && own->second.index() == valueOf({}, property).index())
            assign(changed, property, own->second);
        if (const auto driver = material.drivers.find(property.name); driver != material.drivers.end())
            changed.drivers.insert(*driver);
    }
    // An inspector that derives the queue does so for a new shader too, along with all else that it derives.
    if (const SidecarPtr sidecar = sidecarOf(shader); sidecar && sidecar->queue) {
        for (const lab::Property& property : shader.properties) {
            if (changed.values.contains(property.name) || sidecar->queue->reads(property.name))
                followProperty(changed, property.name, *sidecar, &shader);
        }
    }
    // A .mat must list every keyword that it needs.
    if (material.keywordsAreSaved)
        changed.keywords = keywordsOf(changed, shader);
    changed.keywordsAreSaved = material.keywordsAreSaved;
    return changed;
}

Material withMode(const Material& material, const passes::Shader& last, const passes::Shader& next) {
    Material changed = withShader(material, {next.path, next.path}, next);
    for (const lab::Property& property : next.properties) {
        const lab::Property* before = last.property(property.name);
        if (before && valueOf(material, *before) == valueOf({}, *before) &&
            valueOf(changed, property) != valueOf({}, property))
            assign(changed, property, valueOf({}, property));
    }
    return changed;
}

bool usesStandardShader(const Material& material) {
    return passes::originOf(material.shader) == passes::Origin::Standard;
}

void followRenderingMode(Material& material, const Values& given) {
    const auto mode = given.find("_Mode");
    const auto isGiven = [&](std::string_view name) { return given.contains(name); };
    if (!usesStandardShader(material) || mode == given.end() || std::ranges::all_of(standardBlendProperties, isGiven) ||
        !std::holds_alternative<float>(mode->second))
        return;
    material.values["_Mode"] = mode->second;
    followStates(material, "_Mode", standardSidecar().states, nullptr);
}

} // namespace sheen::assets
