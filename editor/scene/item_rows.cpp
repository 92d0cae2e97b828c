#include "editor/scene/item_rows.h"

#include "editor/commands/bake_dialog.h"
#include "editor/commands/material_access.h"
#include "editor/commands/scene_binding.h"
#include "editor/commands/scene_items.h"
#include "editor/rows/driver_rows.h"
#include "editor/rows/texture_rows.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/menu_field.h"
#include "render/assets/export/export.h"
#include "render/scene/scene_fields.h"

#include <QMenu>

namespace sheen::editor {
namespace {

void fillMaterialMenu(QMenu& menu, QWidget* parent, const MaterialAccess& access) {
    menu.addAction(QObject::tr("Material or Shader File…"), [access, parent] { askForMaterial(access, parent); });
    menu.addSeparator();
    const auto resize = [access](const QString& action,
                                 const std::function<void(scene::Scene&, std::vector<scene::MaterialId>&)>& change) {
        if (scene::materialIn(access.workspace().scene(), access.slot()))
            access.workspace().edit(action, [&](scene::Scene& scene) {
                change(scene, scene.objects.edit(access.slot().object()).materials);
            });
    };
    menu.addAction(QObject::tr("Add a Material for the Next Submesh"), [resize] {
        resize(QObject::tr("Add Material"), [](scene::Scene& scene, auto& materials) {
            materials.push_back(scene::addMaterial(scene, scene.materials[materials.back()]));
        });
    });
    if (access.slot().submesh > 0)
        menu.addAction(QObject::tr("Remove This Material"), [resize, submesh = access.slot().submesh] {
            resize(QObject::tr("Remove Material"),
                   [=](scene::Scene&, auto& materials) { materials.erase(materials.begin() + submesh); });
        });
}

void addMaterialSlotRows(Form& form, Workspace& workspace, scene::ObjectId object, int count) {
    for (int submesh = 0; submesh < count; ++submesh) {
        const MaterialAccess access(workspace, {object, submesh});
        auto* field = new MenuField;
        field->setMenuFiller([&form, access](QMenu& menu) { fillMaterialMenu(menu, &form, access); });
        form.onRefresh([field, access] { field->setText(qt(assets::materialName(access.material()))); });
        form.addRow(count > 1 ? QObject::tr("Material %1").arg(submesh) : QObject::tr("Material"), field);
    }
}

void addShadowRows(Form& form, const Accessor<scene::Light>& light) {
    using scene::Light;
    form.addEnum(QObject::tr("Shadows"), light[&Light::shadows], scene::shadowsNames);
    Form& rows = form.addPart([light] { return light.read().shadows != scene::Shadows::None; });
    rows.addSlider(QObject::tr("Strength"), light[&Light::shadowStrength], allowedRange(&Light::shadowStrength));
    rows.addSlider(QObject::tr("Bias"), light[&Light::shadowBias], {0, 2}, 2);
    rows.addSlider(QObject::tr("Normal bias"), light[&Light::shadowNormalBias], {0, 3});
}

} // namespace

void addObjectRows(Form& form, Workspace& workspace, scene::ObjectId id) {
    using scene::Object;
    const Accessor<Object> object = bindScene(workspace, id);
    const Accessor<scene::Transform> transform = object[&Object::transform];
    form.addText(QObject::tr("Name"), object[&Object::name]);
    form.addVector(QObject::tr("Position"), transform[&scene::Transform::position]);
    form.addVector(QObject::tr("Rotation"), transform[&scene::Transform::rotation]);
    form.addVector(QObject::tr("Scale"), transform[&scene::Transform::scale]);

    auto* mesh = new MenuField;
    mesh->setMenuFiller([&form, &workspace, id](QMenu& menu) {
        addMeshEntries(menu, &form, [&workspace, id](const std::string& name) { changeMesh(workspace, id, name); });
    });
    form.onRefresh([mesh, object] { mesh->setText(meshTitle(object.read().mesh)); });
    form.addRow(QObject::tr("Mesh"), mesh);
    const auto materialCount = [object] { return static_cast<int>(object.read().materials.size()); };
    form.addGroup(
        [materialCount] { return QString::number(materialCount()); },
        [&workspace, id, materialCount](Form& rows) { addMaterialSlotRows(rows, workspace, id, materialCount()); });
    form.addEnum(QObject::tr("Cast shadows"), object[&Object::castShadows], scene::castShadowsNames);
    form.addToggle(QObject::tr("Receive shadows"), object[&Object::receiveShadows]);

    const auto driver = object[&Object::positionDriver];
    form.addToggle(QObject::tr("Move over time"),
                   driver.as<bool>([](const std::optional<assets::Driver>& now) { return now.has_value(); },
                                   [transform](bool on) -> std::optional<assets::Driver> {
                                       const glm::vec4 here(transform.read().position, 0);
                                       if (!on)
                                           return std::nullopt;
                                       return assets::Driver{
                                           .from = here, .to = here + glm::vec4(1, 0, 0, 0), .period = 4};
                                   }));
    addDriverCard(form, driver, DrivenKind::Position);
}

void addLightRows(Form& form, Workspace& workspace, scene::LightId id) {
    using scene::Light;
    using scene::LightType;
    const Accessor<Light> light = bindScene(workspace, id);
    const auto is = [light](LightType type) { return [light, type] { return light.read().type == type; }; };
    const auto isNot = [light](LightType type) { return [light, type] { return light.read().type != type; }; };
    form.addText(QObject::tr("Name"), light[&Light::name]);
    form.addEnum(QObject::tr("Type"), light[&Light::type], scene::lightTypeNames);
    form.addVector(QObject::tr("Position"), light[&Light::transform][&scene::Transform::position]);
    form.addVector(QObject::tr("Rotation"), light[&Light::transform][&scene::Transform::rotation]);
    form.addColor(QObject::tr("Colour"), light[&Light::color]);
    form.addNumber(QObject::tr("Intensity"), light[&Light::intensity], allowedRange(&Light::intensity));
    form.showWhen(form.addNumber(QObject::tr("Range"), light[&Light::range], allowedRange(&Light::range)),
                  isNot(LightType::Directional));
    form.showWhen(form.addSlider(QObject::tr("Spot angle"), light[&Light::spotAngle], {1, 179}), is(LightType::Spot));
    form.addEnum(QObject::tr("Render mode"), light[&Light::importance], scene::lightImportanceNames);
    addShadowRows(form, light);
    for (const bool cube : {false, true})
        form.addWhen([isPoint = is(LightType::Point), cube] { return isPoint() == cube; },
                     [&workspace, light, cube](Form& rows) {
                         addTextureRows(rows, workspace, QObject::tr("Cookie"), light[&Light::cookie],
                                        {.shape = cube ? glsl::TextureShape::Cube : glsl::TextureShape::Flat});
                     });
    form.showWhen(
        form.addNumber(QObject::tr("Cookie size"), light[&Light::cookieSize], allowedRange(&Light::cookieSize)),
        [light] { return light.read().type == LightType::Directional && !light.read().cookie.empty(); });
}

void addProbeRows(Form& form, Workspace& workspace, Preview& preview, scene::ReflectionProbeId id) {
    using Probe = scene::ReflectionProbe;
    const Accessor<Probe> probe = bindScene(workspace, id);
    form.addText(QObject::tr("Name"), probe[&Probe::name]);
    form.addVector(QObject::tr("Position"), probe[&Probe::position]);
    form.addChoice(QObject::tr("Face size"), probe[&Probe::resolution].as<float>(), cubeFaceSizes());
    form.addText(QObject::tr("Cube property"), probe[&Probe::property]);
    form.addNote([] {
        return QObject::tr(
            "An object takes the nearest probe as unity_SpecCube0, and in the Cube property named here.");
    });
    form.addButton(QObject::tr("Save as a Cubemap…"), [&form, &workspace, &preview] {
        (new BakeDialog(workspace, preview, workspace.currentSlot(), form.window()))->open();
    });
}

} // namespace sheen::editor
