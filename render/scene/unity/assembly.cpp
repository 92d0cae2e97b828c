#include "render/scene/unity/assembly.h"

#include <algorithm>

namespace sheen::scene::unity {

namespace {

/// A list is never made longer by more than this, whatever an override asks.
constexpr std::int64_t mostAddedItems = 1024;

UnityNode& fieldOf(UnityNode& map, std::string_view key) {
    const auto found = std::ranges::find(map.children, key, &UnityNode::key);
    return found == map.children.end() ? map.children.emplace_back(UnityNode{.key = std::string(key)}) : *found;
}

} // namespace

int Assembly::follow(int from, const UnityNode& reference) const {
    const UnityNode& link = reference["link"];
    const std::int64_t to = link.exists() ? from + std::clamp<std::int64_t>(link.integer(0), INT_MIN, INT_MAX) : -1;
    return to >= 0 && to < std::ssize(records) && records[to].fields ? static_cast<int>(to) : -1;
}

int Assembly::placeOf(std::int64_t fileId, std::int64_t instanceId) const {
    if (const auto instance = instances.find(instanceId); instance != instances.end()) {
        const int place = instance->second.prefab->placeOf(fileId, 0);
        return place < 0 ? -1 : instance->second.start + place;
    }
    const auto found = places.find(fileId);
    return instanceId != 0 || found == places.end() ? -1 : found->second;
}

const Record* Assembly::first(Class kind) const {
    const auto found =
        std::ranges::find_if(records, [&](const Record& record) { return record.kind == kind && record.fields; });
    return found == records.end() ? nullptr : &*found;
}

int Assembly::root() const {
    for (int place = 0; place < std::ssize(records); ++place) {
        if (isTransform(records[place].kind) && records[place].fields && !records[place]["m_Father"]["link"].exists())
            return place;
    }
    return -1;
}

UnityNode scalarField(std::string key, std::string text) {
    return {UnityNode::Kind::Scalar, std::move(key), std::move(text)};
}

UnityNode linkField(std::string key, int from, int to) {
    return {UnityNode::Kind::Map, std::move(key), "", {scalarField("link", std::to_string(to - from))}};
}

UnityNode partField(std::string key, const std::string& file, const std::string& part) {
    return {UnityNode::Kind::Map, std::move(key), "", {scalarField("file", file), scalarField("part", part)}};
}

void applyOverride(UnityNode& fields, std::string_view propertyPath, const std::string& value, UnityNode reference) {
    constexpr int mostSteps = 32;
    if (std::ranges::count(propertyPath, '.') > mostSteps)
        return;
    UnityNode* node = &fields;
    bool isInList = false;
    while (!propertyPath.empty()) {
        const std::string_view step = propertyPath.substr(0, propertyPath.find('.'));
        propertyPath.remove_prefix(std::min(step.size() + 1, propertyPath.size()));
        if (!std::exchange(isInList, step == "Array")) {
            node = isInList ? node : &fieldOf(*node, step);
            continue;
        }
        const bool isSize = step == "size";
        const std::string_view digits = step.starts_with("data[") ? step.substr(5, step.size() - 6) : "";
        const std::int64_t number = scalarField("", isSize ? value : std::string(digits)).integer(-1);
        if (number < 0 || number > std::ssize(node->children) + mostAddedItems)
            return;
        if (isSize)
            return node->children.resize(number);
        // A model's lists may be shorter here than in Unity.
        node->children.resize(std::max<std::size_t>(node->children.size(), number + 1));
        node = &node->children[number];
    }
    if (value.empty() && node->kind != UnityNode::Kind::Scalar) {
        reference.key = std::move(node->key);
        *node = std::move(reference);
    } else {
        *node = scalarField(std::move(node->key), value);
    }
}

} // namespace sheen::scene::unity
