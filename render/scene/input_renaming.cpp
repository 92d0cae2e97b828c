#include "render/scene/input_renaming.h"

#include "render/assets/json/json.h"
#include "render/assets/json/json_layout.h"
#include "render/assets/references/mat_loader.h"
#include "render/assets/unity/binary_asset.h"
#include "render/assets/unity/meta.h"
#include "render/assets/unity/usage.h"
#include "render/assets/unity/yaml.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/project_files.h"

#include <algorithm>

namespace sheen::scene {
namespace {

using assets::Json;
using assets::JsonLayout;
using assist::InputRenames;
using NameChanges = std::map<std::string, std::string>;

std::string swappedName(std::string_view name, const NameChanges& changes) {
    for (const auto& [old, fresh] : changes) {
        if (name == old || name == fresh)
            return name == old ? fresh : old;
    }
    return std::string(name);
}

template <class Table>
void swapKeys(Table& table, const NameChanges& changes) {
    Table swapped;
    while (!table.empty()) {
        auto entry = table.extract(table.begin());
        if constexpr (requires { entry.key(); })
            entry.key() = swappedName(entry.key(), changes);
        else
            entry.value() = swappedName(entry.value(), changes);
        swapped.insert(std::move(entry));
    }
    table = std::move(swapped);
}

void swapKeys(assets::Values& values, const NameChanges& changes) {
    for (const auto& [name, value] : std::exchange(values, {}))
        values[swappedName(name, changes)] = value;
}

void swapMaterialNames(assets::Material& material, const InputRenames& renames) {
    swapKeys(material.values, renames.values);
    swapKeys(material.drivers, renames.values);
    swapKeys(material.importerTextures, renames.values);
    swapKeys(material.keywords, renames.keywords);
    for (assets::Blit& blit : material.blits) {
        swapKeys(blit.textures, renames.values);
        for (auto& texture : blit.textures)
            texture.second = swappedName(texture.second, renames.values);
        for (std::string* texture : {&blit.source, &blit.target})
            *texture = swappedName(*texture, renames.values);
    }
    swapKeys(material.overrides.parts.properties, renames.values);
    swapKeys(material.overrides.parts.keywords, renames.keywords);
    if (material.overrides.beneath) {
        assets::Material beneath = *material.overrides.beneath;
        swapMaterialNames(beneath, renames);
        material.overrides.beneath = std::make_shared<const assets::Material>(std::move(beneath));
    }
}

class InputEditor {
public:
    InputEditor(const std::string& path, std::string_view text, const InputRenames& renames, assets::AssetStore& store)
        : m_path(path), m_text(text), m_renames(renames), m_store(store) {}

    Result<std::vector<Edit>> edits() {
        const assets::Format format = assets::formatOf(m_path);
        Result<void> read;
        if (format == assets::Format::Mat)
            read = editMat();
        else if (format == assets::Format::Sheenmat || format == assets::Format::Scene)
            read = editJson(format);
        else
            read = editMeta();
        std::ranges::sort(m_edits, {}, &Edit::begin);
        return read.map([this] { return std::move(m_edits); });
    }

private:
    void swapWords(std::size_t begin, std::size_t end, const NameChanges& changes) {
        for (std::size_t stop = begin; begin < end; begin = stop + 1) {
            for (stop = begin; stop < end && lab::isWordCharacter(m_text[stop]);)
                ++stop;
            const std::string_view word = m_text.substr(begin, stop - begin);
            if (std::string other = swappedName(word, changes); other != word)
                m_edits.push_back(
                    {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(stop), std::move(other)});
        }
    }

    /// The text may put the name in quotes.
    void swapScalar(std::size_t offset, std::string_view name, const NameChanges& changes) {
        if (const std::size_t at = m_text.find(name, offset); at != std::string_view::npos && at <= offset + 1)
            swapWords(at, at + name.size(), swappedName(name, changes) == name ? NameChanges() : changes);
    }

    void swapEntries(const assets::UnityNode& section) {
        for (const assets::NamedNode& named : assets::namedEntries(section)) {
            const assets::UnityNode& first = (*named.entry)["first"];
            const assets::UnityNode& scalar = first.kind == assets::UnityNode::Kind::Map ? first["name"] : first;
            const bool isPair = first.exists() && (*named.entry)["second"].exists();
            swapScalar(isPair ? scalar.offset : named.value->keyOffset, named.name, m_renames.values);
        }
    }

    /// For a field that lists names, on any number of lines.
    void swapField(const assets::UnityNode& field, const NameChanges& changes) {
        if (field.kind == assets::UnityNode::Kind::Scalar && !field.text.empty()) {
            const assets::YamlExtent lines = assets::findYamlField(m_text.substr(field.keyOffset - 3), field.key);
            swapWords(field.offset, field.keyOffset - 3 + lines.begin + lines.size, changes);
        }
        for (const assets::UnityNode& item : field.children)
            swapScalar(item.offset, item.text, changes);
    }

    Result<void> editMat() {
        if (assets::isBinaryAsset(m_text))
            return failure(code::unpatchableFile, {m_path}, phrase("this material is in Unity's binary format"));
        return assets::parseMatFile(std::string(m_text), m_path).map([this](const assets::MatFile& file) {
            for (const char* section : {"m_TexEnvs", "m_Ints", "m_Floats", "m_Colors"})
                swapEntries(file.object["m_SavedProperties"][section]);
            for (const char* key : {"m_ShaderKeywords", "m_ValidKeywords", "m_InvalidKeywords"})
                swapField(file.object[key], m_renames.keywords);
            swapField(file.object["m_LockedProperties"], m_renames.values);
            if (const assets::UnityNode& blits = file.object["stringTagMap"][assets::blitsTag]; blits.exists())
                swapWords(blits.offset, m_text.find(']', blits.offset), m_renames.values);
        });
    }

    Result<void> editMeta() {
        return assets::parseYaml(m_text, m_path).map([this](const assets::UnityNode& meta) {
            for (const char* list : {"defaultTextures", "nonModifiableTextures"})
                swapEntries(meta["ShaderImporter"][list]);
        });
    }

    template <class Visit>
    static void visitMember(const Json& object, const JsonLayout& layout, std::string_view key, Visit visit) {
        for (std::size_t index = 0; object.kind() == Json::Kind::Object && index < object.members().size(); ++index) {
            if (object.members()[index].key() == key && index < layout.children.size())
                visit(layout.children[index]);
        }
    }

    void swapMembers(const Json& object, const JsonLayout& layout, std::initializer_list<std::string_view> values,
                     std::initializer_list<std::string_view> keywords) {
        for (const std::string_view key : values) {
            visitMember(object, layout, key, [this](const JsonLayout& table) {
                for (const JsonLayout& entry : table.children)
                    swapWords(entry.entry, entry.begin, m_renames.values);
            });
        }
        for (const std::string_view key : keywords)
            visitMember(object, layout, key,
                        [this](const JsonLayout& list) { swapWords(list.begin, list.end, m_renames.keywords); });
    }

    void swapSettings(const Json& object, const JsonLayout& layout) {
        m_usesShader = true;
        swapMembers(object, layout, {"set", "drivers"}, {"keywords", "disabledKeywords"});
        visitMember(object, layout, "blits",
                    [this](const JsonLayout& list) { swapWords(list.begin, list.end, m_renames.values); });
    }

    bool hasRenamedShader(const std::string& material) {
        const auto [known, isNew] = m_materials.try_emplace(material);
        Diagnostics unheard;
        if (isNew && (assets::loadsAsShader(material) || assets::assetKindOf(material) == assets::AssetKind::Material))
            known->second =
                usesRenamedShader(m_store.material(material, unheard).value_or(assets::Material()), m_renames);
        return known->second;
    }

    void editSceneValue(const Json& json, const JsonLayout& layout) {
        if (json.kind() == Json::Kind::Text)
            m_usesShader |= m_renames.areGlobal && json.key() == "materials" && hasRenamedShader(json.path());
        if (json.kind() != Json::Kind::Object && json.kind() != Json::Kind::Array)
            return;
        const bool isObject = json.kind() == Json::Kind::Object;
        const Json* material = isObject ? json.find("material") : nullptr;
        if (material && material->kind() == Json::Kind::Text && hasRenamedShader(material->path()))
            return swapSettings(json, layout);
        const std::vector<Json>& children = isObject ? json.members() : json.items();
        for (std::size_t index = 0; index < std::min(children.size(), layout.children.size()); ++index)
            editSceneValue(children[index], layout.children[index]);
    }

    Result<void> editJson(assets::Format format) {
        const std::string readable = QString::fromUtf8(m_text).toStdString();
        return assets::parseJson(m_path, readable).and_then([&](const Json& json) {
            const auto edit = [&] {
                const JsonLayout layout = assets::layoutOfJson(m_text);
                if (format == assets::Format::Sheenmat)
                    swapSettings(json, layout);
                else
                    editSceneValue(json, layout);
                if (format == assets::Format::Scene && m_usesShader && m_renames.areGlobal)
                    swapMembers(json, layout, {"globals", "globalDrivers"}, {"globalKeywords"});
                return true;
            };
            return assets::interpretJson(edit).map([](bool) {});
        });
    }

    const std::string& m_path;
    std::string_view m_text;
    const InputRenames& m_renames;
    assets::AssetStore& m_store;
    std::map<std::string, bool> m_materials;
    bool m_usesShader = false;
    std::vector<Edit> m_edits;
};

/// Sheen's own files have no GUIDs to go by, so each that holds one of the names is read.
bool maySetInputs(const std::string& path, const InputRenames& renames, assets::AssetStore& store) {
    const assets::Format format = assets::formatOf(path);
    if ((format != assets::Format::Sheenmat && format != assets::Format::Scene) ||
        path.ends_with(passes::sidecarSuffix))
        return false;
    const std::string text = store.unsaved().find(path).value_or(readText(path, limits::importedBytes).value_or(""));
    const auto isNamed = [&](const NameChanges::value_type& change) {
        return text.find(change.first) != std::string::npos || text.find(change.second) != std::string::npos;
    };
    if (std::ranges::none_of(renames.values, isNamed) && std::ranges::none_of(renames.keywords, isNamed))
        return false;
    Diagnostics unheard;
    if (format == assets::Format::Sheenmat)
        return usesRenamedShader(store.material(path, unheard).value_or(assets::Material()), renames);
    return !inputEdits(path, text, renames, store).value_or(std::vector<Edit>()).empty();
}

} // namespace

bool usesRenamedShader(const assets::Material& material, const InputRenames& renames) {
    return std::ranges::count(renames.shaders, material.shader) > 0;
}

void swapNames(assets::Material& material, const InputRenames& renames) {
    if (usesRenamedShader(material, renames))
        swapMaterialNames(material, renames);
}

void swapNames(Settings& settings, const InputRenames& renames) {
    if (!renames.areGlobal)
        return;
    swapKeys(settings.globals, renames.values);
    swapKeys(settings.globalDrivers, renames.values);
    swapKeys(settings.globalKeywords, renames.keywords);
}

std::vector<std::string> filesWithInputs(const InputRenames& renames, assets::AssetStore& store,
                                         const std::stop_token& stop) {
    std::map<std::string, std::vector<std::string>> shadersByProject;
    std::set<std::string> files;
    for (const std::string& shader : renames.shaders) {
        if (!isEmbedded(shader))
            shadersByProject[projectOf(shader)].push_back(shader);
        if (isFile(assets::metaPathOf(shader)))
            files.insert(assets::metaPathOf(shader));
    }
    for (const auto& [root, shaders] : shadersByProject) {
        const auto goesOn = [&](float) { return !stop.stop_requested(); };
        for (const assets::ProjectAsset& user : assets::findUsersOfAny(shaders, {assets::AssetKind::Material}, goesOn))
            files.insert(user.path);
        const std::shared_ptr<const UnityProject> project = projectAt(root);
        for (const std::string& path : listProjectFiles(*project)) {
            if (!stop.stop_requested() && maySetInputs(path, renames, store))
                files.insert(path);
        }
        std::erase_if(files, [&](const std::string& path) {
            return project->packageOf(path) && project->packageOf(path)->isCached;
        });
    }
    return stop.stop_requested() ? std::vector<std::string>() : std::vector(files.begin(), files.end());
}

Result<std::vector<Edit>> inputEdits(const std::string& path, std::string_view text, const InputRenames& renames,
                                     assets::AssetStore& store) {
    return InputEditor(path, text, renames, store).edits();
}

} // namespace sheen::scene
