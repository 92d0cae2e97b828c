#include "render/assets/material/material_spelling.h"

#include "render/assets/material/inspector_rules.h"
#include "render/assets/material/material_json.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace sheen::assets {
namespace {

bool listsKeyword(const JsonOutput& holder, const char* key, const JsonOutput& keyword) {
    const auto list = holder.find(key);
    return list != holder.end() && std::find(list->begin(), list->end(), keyword) != list->end();
}

/// Keywords are a set: the file may have them in any order, and some that make no difference.
void respellKeywords(const JsonChange& change, const char* key) {
    const Json* list = change.written.find(key);
    if (!list || list->kind() != Json::Kind::Array || !change.before.is_object())
        return;
    JsonOutput before = JsonOutput::array();
    JsonOutput after = JsonOutput::array();
    for (const Json& item : list->items()) {
        if (item.kind() != Json::Kind::Text)
            return;
        const JsonOutput keyword = item.text();
        const bool isRemoved = listsKeyword(change.before, key, keyword) && !listsKeyword(change.after, key, keyword);
        const bool isEnabledNow =
            std::string_view(key) == "disabledKeywords" && listsKeyword(change.after, "keywords", keyword);
        before.push_back(keyword);
        if (!isRemoved && !isEnabledNow)
            after.push_back(keyword);
    }
    for (const JsonOutput& keyword : change.after.value(key, JsonOutput::array())) {
        if (!listsKeyword(change.before, key, keyword) && std::find(after.begin(), after.end(), keyword) == after.end())
            after.push_back(keyword);
    }
    change.before[key] = std::move(before);
    change.after[key] = std::move(after);
}

/// A file may leave to _Mode what follows from it. To take any of that back, it must say all of it.
void spellOutRenderingMode(const JsonChange& change) {
    const Json* set = change.written.find("set");
    if (!set || set->kind() != Json::Kind::Object || !set->find("_Mode") || !change.before.contains("set"))
        return;
    constexpr const char* implied[] = {"keywords", "queue", "tags"};
    const auto changes = [&](const char* key) {
        return change.before.value(key, JsonOutput()) != change.after.value(key, JsonOutput());
    };
    const auto isWritten = [&](std::string_view name) { return set->find(name) != nullptr; };
    if (std::ranges::none_of(implied, changes) || std::ranges::all_of(standardBlendProperties, isWritten) ||
        !change.before["set"].contains(std::string(standardBlendProperties[0])))
        return;
    for (const std::string_view name : standardBlendProperties) {
        if (!isWritten(name))
            change.before["set"].erase(std::string(name));
    }
    for (const char* key : implied) {
        if (!change.written.find(key))
            change.before.erase(key);
    }
}

void respellMaterialObject(const JsonChange& change, std::string_view key, std::string_view parent) {
    change.respellBoth([](JsonOutput& side) {
        if (side.is_string())
            side = JsonOutput{{"path", side}};
    });
    if (parent == "set" || parent == "globals") {
        const TextureSlot slot;
        change.spellOutDefaults({{"tiling", toJson(slot.tiling)}, {"offset", toJson(slot.offset)}});
    } else if (parent == "drivers" || parent == "globalDrivers" || key == "positionDriver") {
        change.spellOutDefaults({{"steps", Driver().steps}, {"seed", Driver().seed}});
    } else if (key == "blits") {
        change.spellOutDefaults({{"downsample", Blit().downsample}, {"repeat", Blit().repeat}});
    } else if (change.after.is_object()) {
        change.spellOutDefaults({{"set", JsonOutput::object()}, {"drivers", JsonOutput::object()}});
        spellOutRenderingMode(change);
        for (const char* list : {"keywords", "disabledKeywords", "globalKeywords"})
            respellKeywords(change, list);
    }
}

void groupInRowsOfFour(JsonOutput& numbers) {
    if (!numbers.is_array() || numbers.empty() || numbers.size() % 4 != 0 || !numbers.front().is_number())
        return;
    JsonOutput rows;
    for (std::size_t index = 0; index < numbers.size(); ++index)
        rows[index / 4].push_back(numbers[index]);
    numbers = std::move(rows);
}

void wrapStopsInRow(JsonOutput& ramp) {
    if (ramp.is_array() && !ramp.empty() && !ramp.front().contains("stops"))
        ramp = JsonOutput::array({JsonOutput{{"position", 0}, {"stops", ramp}}});
}

} // namespace

void respellMaterialJson(const JsonChange& change) {
    const std::span<const std::string> keys = change.keys;
    const std::string_view key = keys.empty() ? std::string_view() : keys.back();
    const std::string_view parent = keys.size() < 2 ? std::string_view() : keys[keys.size() - 2];
    const Json& written = change.written;
    if (written.kind() == Json::Kind::Object) {
        respellMaterialObject(change, key, parent);
    } else if (written.kind() == Json::Kind::Boolean) {
        if (const bool isOn = change.after == 1; isOn || change.after == 0)
            change.after = isOn;
    } else if (written.kind() == Json::Kind::Array && !written.items().empty()) {
        const Json& first = written.items().front();
        if (first.kind() == Json::Kind::Array)
            change.respellBoth(groupInRowsOfFour);
        else if (key == "ramp" && first.kind() == Json::Kind::Object && first.find("stops"))
            change.respellBoth(wrapStopsInRow);
    }
}

} // namespace sheen::assets
