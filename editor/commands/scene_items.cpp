#include "editor/commands/scene_items.h"

#include "editor/commands/material_access.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/file_dialogs.h"
#include "render/assets/mesh/builtin_meshes.h"
#include "render/scene/default_scenes.h"
#include "render/scene/scene_fields.h"

#include <QMenu>

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace sheen::editor {
namespace {

using ItemKind = Selection::Kind;

/// Calls `visit` with the list that holds items of that kind.
template <class SceneType, class Visit>
auto withItems(SceneType& scene, ItemKind kind, Visit visit) {
    return kind == ItemKind::Object  ? visit(scene.objects)
           : kind == ItemKind::Light ? visit(scene.lights)
                                     : visit(scene.probes);
}

int countOfKind(const scene::Scene& scene, ItemKind kind) {
    return withItems(scene, kind, [](const auto& items) { return static_cast<int>(items.size()); });
}

QIcon lightIcon(scene::LightType type) {
    return theme::icon(type == scene::LightType::Directional ? "sun"
                       : type == scene::LightType::Point     ? "bulb"
                                                             : "spot");
}

/// Makes the edit, unless the scene is full, and selects the last item of that kind.
void appendItem(Workspace& workspace, ItemKind kind, const QString& action, const SceneChange& append) {
    if (!ensureRoomFor(workspace, kind))
        return;
    const int index = countOfKind(workspace.scene(), kind);
    workspace.edit(action, append);
    workspace.select({kind, index});
}

/// The nearest place along the x axis where no object stands.
glm::vec3 freePlace(const scene::Scene& scene) {
    constexpr int tries = 16;
    for (int attempt = 0; attempt < tries; ++attempt) {
        const int steps = (attempt + 1) / 2;
        const float x = static_cast<float>(steps) * (attempt % 2 ? 1.2f : -1.2f);
        if (std::ranges::none_of(scene.objects, [x](const scene::Object& other) {
                return std::abs(other.transform.position.x - x) < 0.6f;
            }))
            return {x, 0, 0};
    }
    return glm::vec3(0);
}

void addObject(Workspace& workspace, const std::string& mesh) {
    scene::Object object{.mesh = "sphere", .transform = {.position = freePlace(workspace.scene())}};
    if (workspace.material() && workspace.currentSlot().holder == scene::MaterialSlot::Holder::Object)
        object.materials = {*workspace.material()};
    workspace.session().loader().run(
        {}, &workspace,
        [object, mesh, &store = workspace.store()]() mutable {
            if (object.materials.empty())
                object.materials = {scene::builtinMaterial("Standard", store)};
            // A primitive keeps Unity's size, and a model is fitted into the sphere.
            if (assets::isBuiltinMesh(mesh))
                object.mesh = mesh;
            return (object.mesh == mesh ? Result<void>() : scene::swapMesh(object, mesh, store)).map([&] {
                return object;
            });
        },
        [&workspace](const Result<scene::Object>& made) {
            if (made)
                appendItem(workspace, ItemKind::Object, QObject::tr("Add Object"),
                           [&](scene::Scene& scene) { scene.objects.push_back(*made); });
            else
                workspace.notices().fail(made.error());
        });
}

/// Each new light stands further round the origin than the last, and faces it.
void addLight(Workspace& workspace, scene::LightType type) {
    scene::Light light{.type = type, .range = type == scene::LightType::Spot ? 6.0f : 4.0f, .spotAngle = 45};
    const auto turns = static_cast<float>(workspace.scene().lights.size());
    light.transform.rotation = {25, std::remainder(55 - 110 * turns, 360.0f), 0};
    light.transform.position = glm::round(light.transform.forward() * -120.0f) / 100.0f;
    appendItem(workspace, ItemKind::Light, QObject::tr("Add Light"),
               [&](scene::Scene& scene) { scene.lights.push_back(light); });
}

} // namespace

int itemCount(const scene::Scene& scene) {
    return static_cast<int>(scene.objects.size() + scene.lights.size() + scene.probes.size());
}

Selection itemAt(const scene::Scene& scene, int row) {
    for (const ItemKind kind : {ItemKind::Object, ItemKind::Light, ItemKind::Probe}) {
        if (row >= 0 && row < countOfKind(scene, kind))
            return {kind, row};
        row -= countOfKind(scene, kind);
    }
    return {};
}

int rowOfItem(const scene::Scene& scene, Selection item) {
    int first = 0;
    for (const ItemKind kind : {ItemKind::Object, ItemKind::Light, ItemKind::Probe}) {
        if (kind == item.kind && item.index >= 0 && item.index < countOfKind(scene, kind))
            return first + item.index;
        first += countOfKind(scene, kind);
    }
    return -1;
}

QStringList lightTypeNames() {
    return {QObject::tr("Directional light"), QObject::tr("Point light"), QObject::tr("Spot light")};
}

QString itemName(const scene::Scene& scene, Selection item) {
    if (rowOfItem(scene, item) < 0)
        return {};
    if (item.kind == ItemKind::Object)
        return objectName(scene.objects[item.index]);
    const std::string own = withItems(scene, item.kind, [&](const auto& items) { return items[item.index].name; });
    if (!own.empty())
        return qt(own);
    const QString kind = item.kind == ItemKind::Light
                             ? lightTypeNames()[static_cast<int>(scene.lights[item.index].type)]
                             : QObject::tr("Probe");
    return kind + ' ' + QString::number(item.index + 1);
}

QIcon itemIcon(const scene::Scene& scene, Selection item) {
    if (item.kind == ItemKind::Light)
        return lightIcon(scene.lights[item.index].type);
    return theme::icon(item.kind == ItemKind::Object ? "cube" : "probe");
}

void addMeshEntries(QMenu& menu, QWidget* parent, const std::function<void(const std::string&)>& chosen) {
    for (const std::string_view name : assets::builtinMeshNames())
        menu.addAction(meshTitle(name), [chosen, name] { chosen(std::string(name)); });
    menu.addAction(QObject::tr("Model File…"), [parent, chosen] {
        askForAsset(parent, QObject::tr("Choose a Model"), {assets::AssetKind::Model}, chosen);
    });
}

void fillAddMenu(QMenu& menu, Workspace& workspace, QWidget* parent) {
    addMeshEntries(menu, parent, [&workspace](const std::string& mesh) { addObject(workspace, mesh); });
    menu.addSeparator();
    for (int index = 0; const QString& name : lightTypeNames()) {
        const auto type = static_cast<scene::LightType>(index++);
        menu.addAction(lightIcon(type), name, [&workspace, type] { addLight(workspace, type); });
    }
    menu.addSeparator();
    menu.addAction(theme::icon("probe"), QObject::tr("Reflection probe"), [&workspace] {
        appendItem(workspace, ItemKind::Probe, QObject::tr("Add Probe"),
                   [](scene::Scene& scene) { scene.probes.emplace_back(); });
    });
}

bool ensureRoomFor(Workspace& workspace, Selection::Kind kind) {
    const auto hasRoom = [&workspace](const auto& list, int limit, const QString& refusal) {
        if (std::ssize(list) >= limit)
            workspace.notices().fail({.message = refusal.arg(limit).toStdString()});
        return std::ssize(list) < limit;
    };
    const scene::Scene& scene = workspace.scene();
    switch (kind) {
    case ItemKind::Object:
        return hasRoom(scene.objects, limits::objects, QObject::tr("A scene holds at most %1 objects."));
    case ItemKind::Light: return hasRoom(scene.lights, limits::lights, QObject::tr("A scene holds at most %1 lights."));
    case ItemKind::Probe:
        return hasRoom(scene.probes, scene::mostProbes, QObject::tr("A scene holds at most %1 probes."));
    case ItemKind::Effect:
        return hasRoom(scene.effects, scene::mostEffects, QObject::tr("A scene holds at most %1 effects."));
    default: return false;
    }
}

void duplicateItem(Workspace& workspace, Selection item) {
    if (rowOfItem(workspace.scene(), item) < 0)
        return;
    appendItem(workspace, item.kind, QObject::tr("Duplicate %1").arg(itemName(workspace.scene(), item)),
               [item](scene::Scene& scene) {
                   const glm::vec3 place = freePlace(scene);
                   withItems(scene, item.kind, [item](auto& items) { items.push_back(items[item.index]); });
                   if (item.kind == ItemKind::Object)
                       scene.objects.back().transform.position.x = place.x;
               });
}

void removeItem(Workspace& workspace, Selection item) {
    if (rowOfItem(workspace.scene(), item) < 0)
        return;
    workspace.edit(QObject::tr("Delete %1").arg(itemName(workspace.scene(), item)), [item](scene::Scene& scene) {
        withItems(scene, item.kind, [item](auto& items) { items.erase(items.begin() + item.index); });
    });
}

void changeMesh(Workspace& workspace, int object, const std::string& mesh) {
    if (object >= std::ssize(workspace.scene().objects))
        return;
    const scene::Object before = workspace.scene().objects[object];
    workspace.session().loader().run(
        {.tag = "mesh"}, &workspace,
        [changed = before, mesh, &store = workspace.store()]() mutable {
            return scene::swapMesh(changed, mesh, store).map([&] { return changed; });
        },
        [&workspace, object, before](const Result<scene::Object>& changed) {
            const std::vector<scene::Object>& objects = workspace.scene().objects;
            if (!changed) {
                workspace.notices().fail(changed.error());
            } else if (object < std::ssize(objects) && objects[object].mesh == before.mesh) {
                workspace.edit(QObject::tr("Change Mesh"), [&](scene::Scene& scene) {
                    scene.objects[object].mesh = changed->mesh;
                    scene.objects[object].transform = changed->transform;
                });
            }
        });
}

void addEffect(Workspace& workspace, const std::string& input) {
    loadMaterial(workspace, input, &workspace, [&workspace](const assets::Material& material) {
        if (!ensureRoomFor(workspace, Selection::Kind::Effect))
            return;
        workspace.edit(QObject::tr("Add Effect"), [&](scene::Scene& scene) { scene.effects.push_back({material}); });
        workspace.select({Selection::Kind::Effect, static_cast<int>(workspace.scene().effects.size()) - 1});
    });
}

QStringList renderPathNames() {
    return {QObject::tr("Forward"), QObject::tr("Deferred"), QObject::tr("Legacy deferred"), QObject::tr("Vertex lit")};
}

} // namespace sheen::editor
