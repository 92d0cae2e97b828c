#include "render/assets/material/sidecar.h"

#include "render/assets/json/json.h"
#include "render/assets/material/category_sidecar.h"
#include "render/assets/material/material_json.h"
#include "render/assets/material/material_limits.h"
#include "render/compiler/source/files.h"

#include <QDir>
#include <fmt/format.h>

#include <algorithm>
#include <mutex>

namespace sheen::assets {
namespace {

Condition readCondition(const Json& json) {
    std::optional<Condition> condition = Condition::parse(json.text());
    if (!condition)
        json.fail(phrase("this is not a condition such as \"_Mode == 1 && _BumpMap\""));
    return std::move(*condition);
}

std::optional<Condition> conditionIn(const Json& object) {
    const Json* when = object.find("when");
    return when ? std::optional(readCondition(*when)) : std::nullopt;
}

const std::vector<Json>& entriesOf(const Json& object, std::string_view key, Json::Kind kind) {
    static const std::vector<Json> none;
    const Json* found = object.find(key);
    return !found ? none : kind == Json::Kind::Array ? found->items() : found->members();
}

Sidecar::Group readGroup(const Json& json, Diagnostics& warnings) {
    if (json.kind() == Json::Kind::Text)
        return {.pattern = json.text()};
    json.warnOfUnknownKeys(warnings, {"title", "open", "toggle", "when", "items"});
    Sidecar::Group group{.when = conditionIn(json)};
    json.read("title", group.title);
    json.read("open", group.isOpen);
    json.read("toggle", group.toggle);
    for (const Json& item : entriesOf(json, "items", Json::Kind::Array))
        group.items.push_back(readGroup(item, warnings));
    return group;
}

lab::Attribute choicesIn(const Json& json) {
    lab::Attribute drawer{"Enum"};
    const bool isList = json.kind() == Json::Kind::Array;
    for (const Json& choice : isList ? json.items() : json.members()) {
        const float value = isList ? static_cast<float>(drawer.arguments.size()) / 2 : choice.number();
        drawer.arguments.insert(drawer.arguments.end(), {isList ? choice.text() : choice.key(), fmt::to_string(value)});
    }
    return drawer;
}

Sidecar::Field readField(const Json& json, Diagnostics& warnings) {
    if (json.kind() == Json::Kind::Text)
        return {json.key(), json.text()};
    json.warnOfUnknownKeys(warnings, {"label", "tooltip", "toggle", "choices", "components", "hidden", "when"});
    Sidecar::Field field{.pattern = json.key(), .when = conditionIn(json)};
    if (const Json* label = json.find("label"))
        field.label = label->text();
    if (const Json* hidden = json.find("hidden"))
        field.isHidden = hidden->boolean();
    if (const Json* tooltip = json.find("tooltip"))
        field.drawers.push_back({"Tooltip", {tooltip->text()}});
    if (const Json* toggle = json.find("toggle"); toggle && toggle->boolean())
        field.drawers.push_back({"ToggleUI"});
    if (const Json* choices = json.find("choices"))
        field.drawers.push_back(choicesIn(*choices));
    if (const Json* components = json.find("components")) {
        lab::Attribute& drawer = field.drawers.emplace_back(lab::Attribute{"VectorLabel"});
        for (const Json& name : components->items())
            drawer.arguments.push_back(name.text());
    }
    return field;
}

StateRule readState(const Json& json, Diagnostics& warnings) {
    json.warnOfUnknownKeys(warnings, {"when", "set", "queue", "tags", "keywords"});
    StateRule state{readCondition(json.at("when"))};
    if (const Json* values = json.find("set"))
        state.values = readValues(*values, warnings);
    if (const Json* queue = json.find("queue"))
        state.queue = queue->integer(-1, lastRenderQueue);
    for (const Json& tag : entriesOf(json, "tags", Json::Kind::Object))
        state.tags[tag.key()] = tag.text();
    for (const Json& keyword : entriesOf(json, "keywords", Json::Kind::Object))
        state.keywords[keyword.key()] = keyword.boolean();
    return state;
}

Formula readFormula(const Json& json) {
    const std::string& key = json.key();
    const std::size_t dot = key.find('.');
    if (dot == std::string::npos)
        return {key, -1, readCondition(json)};
    const std::size_t letter =
        dot + 2 == key.size() ? std::string_view("xyzwrgba").find(key.back()) : std::string::npos;
    if (letter == std::string::npos)
        json.fail(phrase("'{}' is neither a property nor a part of one, such as \"_Color.a\"", key));
    return {key.substr(0, dot), static_cast<int>(letter % 4), readCondition(json)};
}

void addSidecar(Sidecar& whole, const Sidecar& part) {
    const auto add = [&](auto... lists) { (std::ranges::copy(part.*lists, std::back_inserter(whole.*lists)), ...); };
    add(&Sidecar::editors, &Sidecar::modes, &Sidecar::groups, &Sidecar::fields, &Sidecar::keywords, &Sidecar::states,
        &Sidecar::formulas, &Sidecar::passes, &Sidecar::diagnostics);
    if (part.queue)
        whole.queue = part.queue;
}

Sidecar readSidecar(const Json& json) {
    Sidecar sidecar;
    Diagnostics& warnings = sidecar.diagnostics;
    json.warnOfUnknownKeys(warnings, {"version", "extends", "editors", "modes", "groups", "properties", "keywords",
                                      "states", "values", "queue", "passes"});
    if (const Json* version = json.find("version"); version && version->integer() > fileVersion)
        version->fail(phrase("this sidecar is for a newer Sheen"), code::newerFormat);
    if (const Json* editor = json.find("extends")) {
        const SidecarPtr base = shippedSidecar(editor->text());
        if (!base)
            editor->fail(phrase("Sheen has no description of the editor '{}'", editor->text()));
        addSidecar(sidecar, *base);
    }
    for (const Json& editor : entriesOf(json, "editors", Json::Kind::Array))
        sidecar.editors.push_back(editor.text());
    for (const Json& mode : entriesOf(json, "modes", Json::Kind::Object))
        sidecar.modes.push_back({mode.key(), mode.text()});
    for (const Json& group : entriesOf(json, "groups", Json::Kind::Array))
        sidecar.groups.push_back(readGroup(group, warnings));
    for (const Json& field : entriesOf(json, "properties", Json::Kind::Object))
        sidecar.fields.push_back(readField(field, warnings));
    for (const Json& keyword : entriesOf(json, "keywords", Json::Kind::Object))
        sidecar.keywords.emplace_back(keyword.key(), readCondition(keyword));
    for (const Json& state : entriesOf(json, "states", Json::Kind::Array))
        sidecar.states.push_back(readState(state, warnings));
    for (const Json& formula : entriesOf(json, "values", Json::Kind::Object))
        sidecar.formulas.push_back(readFormula(formula));
    if (const Json* queue = json.find("queue"))
        sidecar.queue = readCondition(*queue);
    for (const Json& pass : entriesOf(json, "passes", Json::Kind::Object))
        sidecar.passes.emplace_back(pass.key(), readCondition(pass));
    return sidecar;
}

SidecarPtr embeddedSidecar(const std::string& name) {
    const std::string path = ":/inspectors/" + name;
    return std::make_shared<const Sidecar>(parseSidecar(path, readBytes(path).value_or("")));
}

const SidecarPtr& sharedStandardSidecar() {
    static const SidecarPtr standard = embeddedSidecar("Standard.inspector.json");
    return standard;
}

/// For a shader that has a sidecar beside it, or is a graph.
SidecarPtr readOwnSidecar(const passes::Shader& shader) {
    const std::string categories = categorySidecarText(shader);
    if (!shader.sidecar && categories.empty())
        return shippedSidecar(shader.customEditor);
    Sidecar sidecar = shader.sidecar ? parseSidecar(shader.sidecar->path(), shader.sidecar->text()) : Sidecar();
    if (sidecar.groups.empty() && !categories.empty()) {
        Sidecar derived = parseSidecar(shader.path, categories);
        if (shader.sidecar)
            sidecar.groups = std::move(derived.groups);
        else
            sidecar = std::move(derived);
    }
    return std::make_shared<const Sidecar>(std::move(sidecar));
}

} // namespace

/// URP's inspectors build on one another, so several files may describe one editor.
SidecarPtr shippedSidecar(const std::string& editor) {
    static const std::map<std::string, std::shared_ptr<Sidecar>> shipped = [] {
        std::map<std::string, std::shared_ptr<Sidecar>> all;
        for (const QString& name : QDir(":/inspectors").entryList()) {
            const SidecarPtr part = embeddedSidecar(name.toStdString());
            for (const std::string& served : part->editors)
                addSidecar(*all.try_emplace(served, std::make_shared<Sidecar>()).first->second, *part);
        }
        return all;
    }();
    const auto found = shipped.find(editor);
    return found == shipped.end() ? nullptr : found->second;
}

Sidecar parseSidecar(const std::string& path, std::string_view text) {
    Result<Sidecar> sidecar = parseJson(path, text).and_then([](const Json& json) {
        return interpretJson([&] { return readSidecar(json); });
    });
    if (sidecar)
        return std::move(*sidecar);
    sidecar.error().severity = Severity::Warning;
    return {.diagnostics = {sidecar.error()}};
}

SidecarPtr sidecarOf(const passes::Shader& shader) {
    if (shader.origin == passes::Origin::Standard)
        return sharedStandardSidecar();
    if (!shader.sidecar && !shader.sourceMap)
        return shader.customEditor.empty() ? nullptr : shippedSidecar(shader.customEditor);
    static std::mutex mutex;
    static std::map<std::weak_ptr<const SourceFile>, SidecarPtr, std::owner_less<>> parsed;
    const std::scoped_lock lock(mutex);
    std::erase_if(parsed, [](const auto& entry) { return entry.first.expired(); });
    // A graph is imported again whenever its sidecar changes.
    const auto [known, isNew] = parsed.try_emplace(shader.sourceMap ? shader.source : shader.sidecar);
    if (isNew)
        known->second = readOwnSidecar(shader);
    return known->second;
}

const Sidecar& standardSidecar() {
    return *sharedStandardSidecar();
}

bool matchesPattern(std::string_view name, std::string_view pattern) {
    const std::size_t first = pattern.find('*');
    if (first == std::string_view::npos)
        return name == pattern;
    if (!name.starts_with(pattern.substr(0, first)))
        return false;
    name.remove_prefix(first);
    pattern.remove_prefix(first + 1);
    for (std::size_t star = pattern.find('*'); star != std::string_view::npos; star = pattern.find('*')) {
        const std::size_t at = name.find(pattern.substr(0, star));
        if (at == std::string_view::npos)
            return false;
        name.remove_prefix(at + star);
        pattern.remove_prefix(star + 1);
    }
    return name.ends_with(pattern);
}

} // namespace sheen::assets
