#include "render/assets/material/thry_options.h"

#include "render/assets/material/material_limits.h"
#include "render/compiler/source/text.h"

#include <QByteArray>
#include <fmt/format.h>

#include <algorithm>

namespace sheen::assets {
namespace {

/// The value of a key of "{key:value, ...}".
std::string_view thryMember(std::string_view object, std::string_view key) {
    for (const std::string_view item : thryItems(object)) {
        if (const std::size_t colon = item.find(':');
            colon != std::string_view::npos && trimmed(item.substr(0, colon)) == key)
            return trimmed(item.substr(colon + 1));
    }
    return {};
}

/// A condition is either written out, or an object with a type.
std::string thryConditionText(std::string_view option, int depth) {
    if (!option.starts_with('{'))
        return std::string(option);
    const std::string_view type = thryMember(option, "type");
    constexpr int deepest = 16;
    if ((type == "AND" || type == "OR") && depth < deepest)
        return fmt::format("({}){}({})", thryConditionText(thryMember(option, "condition1"), depth + 1),
                           type == "AND" ? "&&" : "||", thryConditionText(thryMember(option, "condition2"), depth + 1));
    return type == "PROPERTY_BOOL" || type == "TEXTURE_SET" ? std::string(thryMember(option, "data")) : "";
}

void addThryAction(std::string_view action, StateRule& state) {
    const std::string_view type = thryMember(action, "type");
    const std::string_view data = thryMember(action, "data");
    const std::size_t equals = data.find('=');
    if (equals == std::string_view::npos)
        return;
    const std::string name(trimmed(data.substr(0, equals)));
    const std::string text(trimmed(data.substr(equals + 1)));
    bool isNumber = false;
    const float number = QByteArray::fromStdString(text).toFloat(&isNumber);
    if (type == "SET_TAG" || (type == "SET_PROPERTY" && name == "render_type"))
        state.tags[type == "SET_TAG" ? name : "RenderType"] = text;
    else if (type == "SET_PROPERTY" && isNumber && name == "render_queue")
        state.queue = static_cast<int>(std::clamp<float>(number, -1, lastRenderQueue));
    else if (type == "SET_PROPERTY" && isNumber)
        state.values[name] = number;
}

} // namespace

std::vector<std::string_view> thryItems(std::string_view list) {
    if (!list.starts_with('[') && !list.starts_with('{'))
        return list.empty() ? std::vector<std::string_view>() : std::vector{list};
    std::vector<std::string_view> items;
    std::size_t start = 1;
    int depth = 1;
    // Shaders in the wild close too many brackets, or too few.
    for (std::size_t at = 1; at <= list.size() && depth > 0; ++at) {
        const char letter = at < list.size() ? list[at] : '\0';
        depth += (letter == '[' || letter == '{') - (letter == ']' || letter == '}');
        if (depth > 0 && at < list.size() && (depth > 1 || letter != ','))
            continue;
        if (const std::string_view item = trimmed(list.substr(start, at - start)); !item.empty())
            items.push_back(item);
        start = at + 1;
    }
    return items;
}

std::string_view thryOption(const lab::Property& property, std::string_view key) {
    const std::size_t start = property.label.find("--{");
    return start == std::string::npos ? "" : thryMember(std::string_view(property.label).substr(start + 2), key);
}

std::optional<Condition> thryConditionOf(const lab::Property& property) {
    const std::string_view brief = thryOption(property, "condition_showS");
    const std::string_view option = brief.empty() ? thryOption(property, "condition_show") : brief;
    return option.empty() ? std::nullopt : Condition::parse(thryConditionText(option, 0));
}

std::vector<StateRule> thryActionsOf(const lab::Property& property) {
    std::vector<StateRule> states;
    for (const std::string_view entry : thryItems(thryOption(property, "on_value_actions"))) {
        std::optional<Condition> when =
            Condition::parse(fmt::format("{}=={}", property.name, thryMember(entry, "value")));
        if (!when)
            continue;
        StateRule& state = states.emplace_back(StateRule{std::move(*when)});
        for (const std::string_view action : thryItems(thryMember(entry, "actions")))
            addThryAction(action, state);
    }
    return states;
}

} // namespace sheen::assets
