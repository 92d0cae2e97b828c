#include "render/compiler/shaderlab/syntax.h"

#include "render/compiler/source/text.h"

namespace sheen::lab {
namespace {

template <class Value>
void fillIn(std::optional<Value>& own, const std::optional<Value>& outer) {
    if (!own)
        own = outer;
}

template <class Item>
void prepend(std::vector<Item>& own, const std::vector<Item>& outer) {
    own.insert(own.begin(), outer.begin(), outer.end());
}

} // namespace

std::string findTag(const Tags& tags, std::string_view key) {
    for (auto tag = tags.rbegin(); tag != tags.rend(); ++tag) {
        if (equalsIgnoringCase(tag->first, key))
            return tag->second;
    }
    return {};
}

const Attribute* Property::attribute(std::string_view attributeName) const {
    for (const Attribute& candidate : attributes) {
        if (equalsIgnoringCase(candidate.name, attributeName))
            return &candidate;
    }
    return nullptr;
}

void FixedFunction::inherit(const FixedFunction& outer) {
    fillIn(lighting, outer.lighting);
    fillIn(separateSpecular, outer.separateSpecular);
    fillIn(colorMaterial, outer.colorMaterial);
    fillIn(color, outer.color);
    fillIn(diffuse, outer.diffuse);
    fillIn(ambient, outer.ambient);
    fillIn(specular, outer.specular);
    fillIn(emission, outer.emission);
    fillIn(shininess, outer.shininess);
    fillIn(alphaTest, outer.alphaTest);
    fillIn(fog, outer.fog);
    fillIn(fogColor, outer.fogColor);
    fillIn(channels, outer.channels);
    fillIn(stages, outer.stages);
}

void Scope::inherit(const Scope& outer) {
    if (name.empty())
        name = outer.name;
    fillIn(lod, outer.lod);
    prepend(tags, outer.tags);
    prepend(state, outer.state);
    prepend(requiredPackages, outer.requiredPackages);
    fixedFunction.inherit(outer.fixedFunction);
}

} // namespace sheen::lab
