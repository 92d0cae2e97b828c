#include "render/assets/json/json_saving.h"
#include "render/assets/material/material_json.h"
#include "render/assets/material/texture_json.h"
#include "render/assets/mesh/builtin_meshes.h"
#include "render/assets/output/output_check.h"
#include "render/assets/presets.h"
#include "render/compiler/source/files.h"
#include "render/os/file_facts.h"
#include "render/scene/scene_fields.h"
#include "render/scene/scene_file.h"
#include "render/scene/scene_spelling.h"
#include "render/scene/used_files.h"

#include <nlohmann/json.hpp>

namespace sheen::scene {
namespace {

using assets::JsonOutput;

class SceneWriter {
public:
    SceneWriter(const Scene& scene, const std::string& path, assets::AssetStore& store)
        : m_scene(scene), m_folder(folderOf(absolutePath(path))), m_store(store) {}

    JsonOutput writeAll() { return membersOf(m_scene, {{"version", assets::fileVersion}}); }

private:
    template <class Holder>
    struct Fields {
        SceneWriter& writer;
        JsonOutput& json;
        const Holder& holder;
        const Holder defaults{};

        void value(const char* key, auto member) {
            if (holder.*member != defaults.*member)
                json[key] = writer.write(holder.*member);
        }
        void plain(const char* key, auto member) { value(key, member); }
        void number(const char* key, auto member, auto, auto) { value(key, member); }
        void parent(const char* key, ObjectId Holder::*member) { value(key, member); }
        void choice(const char* key, auto member, const auto& names) {
            if (holder.*member != defaults.*member)
                json[key] = rowOf(names, holder.*member).name;
        }
        void list(const char* key, auto member, int) {
            for (const auto& item : holder.*member)
                json[key].push_back(writer.membersOf(item));
        }
        void transform(Transform Holder::*member) {
            Fields<Transform> parts{writer, json, holder.*member, defaults.*member};
            parts.value("position", &Transform::position);
            parts.value("rotation", &Transform::rotation);
            parts.value("scale", &Transform::scale);
        }
        void mesh(const char* key, std::string Holder::*member) {
            const std::string& name = holder.*member;
            json[key] = name.empty()                  ? std::string(noMeshName)
                        : assets::isBuiltinMesh(name) ? name
                                                      : relativePath(writer.m_folder, name);
        }
        void material(MaterialId Holder::*member) { json.update(writer.write(holder.*member)); }
        void materials(std::vector<MaterialId> Holder::*member) {
            if ((holder.*member).size() == 1)
                return json.update(writer.write((holder.*member).front()));
            for (const MaterialId item : holder.*member)
                json["materials"].push_back(writer.write(item));
        }
    };

    /// How the file names a material, and what loading that name gives.
    struct Origin {
        std::string name;
        assets::Material material;
    };

    template <class Holder>
    JsonOutput membersOf(const Holder& holder, JsonOutput json = JsonOutput::object()) {
        Fields<Holder> fields{*this, json, holder};
        describe(fields, &holder);
        return json;
    }

    template <class T>
    JsonOutput write(const T& value) {
        if constexpr (Described<T>)
            return membersOf(value);
        else
            return value;
    }
    template <class T>
    JsonOutput write(const std::optional<T>& optional) {
        return write(*optional);
    }
    template <class T>
    JsonOutput write(const std::vector<T>& list) {
        JsonOutput json = JsonOutput::array();
        for (const T& item : list)
            json.push_back(write(item));
        return json;
    }

    template <int size>
    JsonOutput write(const glm::vec<size, float>& vector) {
        return assets::toJson(vector);
    }

    JsonOutput write(const Animation& animation) {
        return {{"model", relativePath(m_folder, animation.path)}, {"clip", animation.clip}};
    }

    JsonOutput write(RenderPipeline pipeline) { return rowOf(pipelineNames, pipeline).name; }
    JsonOutput write(const UnityLighting& lighting) { return relativePath(m_folder, lighting.path); }
    JsonOutput write(const assets::TextureSource& source) { return assets::toJson(source, m_folder); }
    JsonOutput write(const assets::Driver& driver) { return assets::toJson(driver); }
    JsonOutput write(const assets::Values& values) { return assets::toJson(values, m_folder); }
    JsonOutput write(const assets::Drivers& drivers) {
        JsonOutput json = JsonOutput::object();
        for (const auto& [name, driver] : drivers)
            json[name] = write(driver);
        return json;
    }

    JsonOutput write(const Ambient& ambient) {
        return ambient == Ambient{.color = ambient.color} ? write(ambient.color) : membersOf(ambient);
    }

    /// An object's name, if that tells it from the others; else its place in the list.
    JsonOutput write(ObjectId id) {
        if (m_references.empty()) {
            std::map<std::string_view, int> uses;
            for (const Object& object : m_scene.objects)
                ++uses[object.name];
            for (std::size_t index = 0; index < m_scene.objects.size(); ++index) {
                const std::string& name = m_scene.objects[index].name;
                m_references[m_scene.objects.ids()[index]] =
                    !name.empty() && uses[name] == 1 ? JsonOutput(name) : JsonOutput(index);
            }
        }
        return m_references[id];
    }

    JsonOutput write(MaterialId id) {
        const assets::Material& material = m_scene.materials[id];
        const auto [found, isNew] = m_origins.try_emplace({material.origin, material.shader});
        if (isNew)
            found->second = originOf(material);
        JsonOutput json = {{"material", found->second.name}};
        if (!material.name.empty())
            json["materialName"] = material.name;
        assets::writeMaterialSettings(json, material, found->second.material, m_folder);
        return json;
    }

    /// The file that the material came from, unless that is gone or has another shader: then the shader itself.
    Origin originOf(const assets::Material& material) {
        Diagnostics ignored;
        if (material.origin != material.shader) {
            const Result<assets::Material> base = m_store.material(material.origin, ignored);
            if (base && base->shader == material.shader)
                return {assets::isPresetInput(material.origin) ? material.origin
                                                               : relativePath(m_folder, material.origin),
                        *base};
        }
        const assets::Material bare = m_store.material(material.shader, ignored).value_or(assets::Material());
        if (isEmbedded(material.shader)) {
            const std::string name = m_store.shaders().load(material.shader)->name;
            if (const passes::ShaderPtr builtin = m_store.shaders().find(name, "");
                builtin && builtin->path == material.shader)
                return {name, bare};
        }
        return {relativePath(m_folder, material.shader), bare};
    }

    const Scene& m_scene;
    std::string m_folder;
    assets::AssetStore& m_store;
    std::map<std::pair<std::string, std::string>, Origin> m_origins;
    std::map<ObjectId, JsonOutput> m_references;
};

} // namespace

std::string sceneText(const Scene& scene, const std::string& path, assets::AssetStore& store) {
    return assets::formatJson(SceneWriter(scene, path, store).writeAll());
}

Result<void> writeScene(const Scene& scene, const std::string& path, assets::AssetStore& store,
                        const std::string& model) {
    if (std::ssize(scene.objects) > limits::objects)
        return failure(code::overLimit, {path},
                       phrase("the scene has more objects than the limit of {}", limits::objects));
    const auto normalise = [&](const std::string& text, const std::string& at) {
        Diagnostics ignored;
        return parseScene(text, at, store, ignored).map([&](const Scene& read) {
            return SceneWriter(read, at, store).writeAll();
        });
    };
    const Result<std::string> bytes = assets::jsonFileBytes(
        SceneWriter(scene, path, store).writeAll(), path, isFile(model) ? model : path, {normalise, respellSceneJson});
    if (bytes && readBytes(path) == *bytes)
        return {};
    const assets::InputFiles inputs({listerOfUsedFiles("", scene, store)});
    return assets::checkOutputs({{path, os::isSameFile(path, model)}}, inputs)
        .and_then([&] { return bytes; })
        .and_then([&](const std::string& text) { return writeAtomically(path, text); });
}

} // namespace sheen::scene
