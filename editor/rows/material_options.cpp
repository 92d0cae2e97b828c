#include "editor/rows/material_options.h"

#include "editor/widgets/controls.h"
#include "render/assets/material/material_limits.h"
#include "render/assets/material/sidecar.h"
#include "render/compiler/passes/universal_dialect.h"

#include <algorithm>
#include <fmt/format.h>

namespace sheen::editor {
namespace {

passes::Keywords keywordsOfDrawers(const passes::Shader& shader) {
    passes::Keywords keywords;
    for (const lab::Property& property : shader.properties) {
        if (property.isTexture() || (property.attribute("HideInInspector") && !property.attribute("ThryToggle")))
            continue;
        for (const lab::Attribute& attribute : property.attributes) {
            if (attribute.name.find("Toggle") == std::string::npos && !attribute.name.ends_with("KeywordEnum") &&
                attribute.name != "Main" && attribute.name != "KWEnum")
                continue;
            for (std::size_t option = 0; option < std::max<std::size_t>(2, attribute.arguments.size()); ++option) {
                assets::Material trial;
                assets::assign(trial, property, static_cast<float>(option));
                keywords.merge(trial.keywords);
            }
        }
    }
    if (const assets::SidecarPtr sidecar = assets::sidecarOf(shader)) {
        for (const auto& rule : sidecar->keywords)
            keywords.insert(rule.first);
        for (const assets::StateRule& state : sidecar->states) {
            for (const auto& keyword : state.keywords)
                keywords.insert(keyword.first);
        }
    }
    return keywords;
}

/// The words that its keywords begin with, as "_QUALITY" of _QUALITY_LOW and _QUALITY_HIGH; else all of them.
QString nameOfKeywordSet(const KeywordSet& set) {
    QStringList names;
    for (const std::string& name : set)
        names << qt(name);
    names.removeAll({});
    QString shared = names.front();
    while (!std::ranges::all_of(names, [&](const QString& name) { return name.startsWith(shared + '_'); }) &&
           !shared.isEmpty())
        shared.truncate(std::max<qsizetype>(shared.lastIndexOf('_'), 0));
    return shared.isEmpty() ? names.join(" / ") : shared;
}

void addKeywordSet(Form& form, const MaterialAccess& access, const KeywordSet& set) {
    const Accessor<int> option = access.bind(&assets::Material::keywords)
                                     .as<int>(
                                         [set](const passes::Keywords& enabled) {
                                             const auto found = std::ranges::find_if(
                                                 set, [&](const std::string& name) { return enabled.contains(name); });
                                             return found == set.end() ? 0 : found - set.begin();
                                         },
                                         [set, access](int index) {
                                             passes::Keywords enabled = access.material().keywords;
                                             for (const std::string& name : set)
                                                 enabled.erase(name);
                                             if (!set[index].empty())
                                                 enabled.insert(set[index]);
                                             return enabled;
                                         });
    if (set.size() == 2 && set.front().empty()) {
        FormRow* row = form.addToggle(qt(set.back()), option.as<bool>());
        row->giveLabelTheRoom();
        return;
    }
    QStringList labels;
    for (const std::string& name : set)
        labels << (name.empty() ? QObject::tr("None") : qt(name));
    form.addChoice(nameOfKeywordSet(set), option, labels)->setObjectName(labels.last());
}

} // namespace

std::vector<KeywordSet> switchableKeywords(const passes::Shader& shader) {
    const passes::Keywords ofDrawers = keywordsOfDrawers(shader);
    const auto isDecided = [&](const std::string& name) {
        return ofDrawers.contains(name) || passes::builtin::isEngineKeyword(name) ||
               passes::universal::isEngineKeyword(name);
    };
    std::vector<KeywordSet> sets;
    for (const passes::SubShader& subShader : shader.subShaders)
        for (const passes::PassPtr& pass : subShader.passes)
            for (const KeywordSet& set : pass->keywordSets())
                // The keywords of a pass that is borrowed from a stock shader go with that shader's properties.
                if (pass->origin() == shader.origin && set.size() > 1 && !std::ranges::count(sets, set) &&
                    std::ranges::none_of(set, isDecided))
                    sets.push_back(set);
    return sets;
}

void addKeywordRows(Form& form, const MaterialAccess& access, bool open,
                    const std::function<std::vector<KeywordSet>()>& sets) {
    const auto key = [sets] {
        std::string names;
        for (const KeywordSet& set : sets())
            names += fmt::format("{}\n", fmt::join(set, " "));
        return qt(names);
    };
    form.addGroup(key, [access, sets, open](Form& group) {
        group.addSection(QObject::tr("Keywords"), open, [access, sets = sets()](Form& rows) {
            rows.addGradually(sets.size(), [access, sets](Form& list, std::size_t index) {
                addKeywordSet(list, access, sets[index]);
            });
        });
    });
}

void addQueueRows(Form& form, const MaterialAccess& access) {
    const Accessor<int> queue = access.bind(&assets::Material::queue);
    form.addChoice(QObject::tr("Render queue"), queue.as<float>(),
                   {{QObject::tr("From shader"), -1},
                    {"Background", 1000},
                    {"Geometry", 2000},
                    {"AlphaTest", 2450},
                    {"Transparent", 3000},
                    {"Overlay", 4000}});
    const Accessor<int> effective = queue.as<int>(
        [access](int own) {
            const passes::ShaderPtr shader = access.shader();
            const passes::SubShader* active =
                shader ? shader->activeSubShader(access.workspace().scene().maximumLod) : nullptr;
            return own < 0 && active ? active->queue : own;
        },
        [](int typed) { return typed; });
    form.addInteger(QObject::tr("Queue number"), effective, -1, assets::lastRenderQueue);
}

} // namespace sheen::editor
