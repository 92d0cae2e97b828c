#pragma once

#include "render/scene/hierarchy.h"
#include "render/scene/input.h"
#include "tests/render/assets/sample_project.h"
#include "tests/render/scene/unity_text.h"

#include <glm/geometric.hpp>

namespace sheen::test {

/// A project to write scenes into. Its materials 2 and 3, red and blue, have the shader 1.
class SceneProject : public SampleProject {
public:
    SceneProject() {
        add("Paint.shader", unity::colorShader, 1);
        add("Red.mat", unity::material(1, "{r: 1, g: 0, b: 0, a: 1}"), 2);
        add("Blue.mat", unity::material(1, "{r: 0, g: 0, b: 1, a: 1}"), 3);
    }

    std::string add(const std::string& name, std::string_view bytes, int guid, std::string_view importer = {}) const {
        return writeAsset("Assets/" + name, bytes, unity::guid(guid), importer);
    }
    void addPrefab(int guid, const std::string& records) const {
        add(fmt::format("P{}.prefab", guid), unity::header + records, guid);
    }
    void setSettings(const std::string& name, std::string_view fields) const {
        write("ProjectSettings/" + name + ".asset", unity::header + unity::record(47, 1, fields));
    }

    Result<scene::LoadedInput> tryOpen(const std::string& bytes, const scene::LoadOptions& options = {}) {
        return scene::loadInput(add("Main.unity", bytes, 99), store, options);
    }
    /// Throws, with the message, if the scene does not open.
    scene::Scene& open(const std::string& records) {
        Result<scene::LoadedInput> result = tryOpen(unity::header + records);
        if (!result)
            throw std::runtime_error(toString(result.error()));
        loaded = std::move(*result);
        return loaded.scene;
    }

    /// The first of that name.
    const scene::Object& object(std::string_view name) const {
        for (const scene::Object& candidate : loaded.scene.objects) {
            if (candidate.name == name)
                return candidate;
        }
        throw std::runtime_error("no object is called " + std::string(name));
    }
    scene::Placement placeOf(std::string_view name) const { return scene::Hierarchy(loaded.scene).place(object(name)); }
    const assets::Material& materialOf(std::string_view name, std::size_t slot = 0) const {
        return loaded.scene.materials[object(name).materials.at(slot)];
    }
    /// A line for each, with file names alone.
    QString messages() const {
        QString all;
        for (const Diagnostic& diagnostic : loaded.warnings)
            all += QString::fromStdString(toString(diagnostic) + '\n')
                       .remove(QString::fromStdString(path("Assets") + '/'));
        return all;
    }

    scene::LoadedInput loaded;
};

inline const std::string redMaterial = unity::reference(2, 2100000);
inline const std::string blueMaterial = unity::reference(3, 2100000);

inline bool isAt(glm::vec3 actual, glm::vec3 wanted) {
    return glm::distance(actual, wanted) < 1e-4f;
}

} // namespace sheen::test
