#include "render/assets/material/overrides.h"

#include <algorithm>

namespace sheen::assets {
namespace {

template <class Map, class Names>
void addDifferingKeys(const Map& one, const Map& other, Names& names) {
    for (const auto& [name, value] : one) {
        if (const auto found = other.find(name); found == other.end() || !(found->second == value))
            names.insert(name);
    }
    for (const auto& entry : other) {
        if (!one.contains(entry.first))
            names.insert(entry.first);
    }
}

template <class Map>
void takeEntry(Map& map, const Map& from, const std::string& name) {
    if (const auto found = from.find(name); found != from.end())
        map[name] = found->second;
    else
        map.erase(name);
}

Overrides overridesOver(const Material& file, const MaterialParts& parts) {
    if (parts.empty())
        return {};
    auto beneath = std::make_shared<Material>();
    takeParts(*beneath, file, parts);
    return {parts, std::move(beneath)};
}

} // namespace

MaterialParts differingParts(const Material& one, const Material& other) {
    MaterialParts parts{.queue = one.queue != other.queue,
                        .disabledPasses = one.disabledPasses != other.disabledPasses,
                        .blits = one.blits != other.blits};
    for (std::string& name : one.values.namesThatDiffer(other.values))
        parts.properties.insert(std::move(name));
    addDifferingKeys(one.drivers, other.drivers, parts.properties);
    addDifferingKeys(one.tags, other.tags, parts.tags);
    std::ranges::set_symmetric_difference(one.keywords, other.keywords,
                                          std::inserter(parts.keywords, parts.keywords.end()));
    return parts;
}

void takeParts(Material& material, const Material& from, const MaterialParts& parts) {
    for (const std::string& name : parts.properties) {
        takeEntry(material.values, from.values, name);
        takeEntry(material.drivers, from.drivers, name);
    }
    for (const std::string& name : parts.tags)
        takeEntry(material.tags, from.tags, name);
    for (const std::string& name : parts.keywords) {
        if (from.keywords.contains(name))
            material.keywords.insert(name);
        else
            material.keywords.erase(name);
    }
    if (parts.queue)
        material.queue = from.queue;
    if (parts.disabledPasses)
        material.disabledPasses = from.disabledPasses;
    if (parts.blits)
        material.blits = from.blits;
}

void markOverrides(Material& material, const Material& file) {
    material.overrides = overridesOver(file, differingParts(material, file));
}

Material withoutOverrides(const Material& material) {
    Material file = material;
    if (material.overrides.beneath)
        takeParts(file, *material.overrides.beneath, material.overrides.parts);
    file.overrides = {};
    return file;
}

Material withOverridesOf(const Material& material, const Material& file) {
    Material result = file;
    takeParts(result, material, material.overrides.parts);
    result.name = material.name;
    result.overrides = overridesOver(file, material.overrides.parts);
    return result;
}

} // namespace sheen::assets
