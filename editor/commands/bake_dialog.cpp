#include "editor/commands/bake_dialog.h"

#include "editor/commands/material_access.h"
#include "editor/preview/preview.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/dialog_layout.h"
#include "editor/widgets/file_dialogs.h"
#include "render/assets/export/export.h"
#include "render/scene/used_files.h"

namespace sheen::editor {
namespace {

bool isObjectSlot(const scene::Scene& scene, scene::MaterialSlot slot) {
    return slot.holder == scene::MaterialSlot::Holder::Object && scene::materialAt(scene, slot);
}

} // namespace

glm::vec3 bakePositionFor(const scene::Scene& scene, scene::MaterialSlot slot) {
    return isObjectSlot(scene, slot) ? scene.objects[slot.index].transform.position : glm::vec3(0);
}

scene::Scene sceneAround(scene::Scene scene, scene::MaterialSlot slot) {
    if (isObjectSlot(scene, slot))
        scene.objects[slot.index].enabled = false;
    return scene;
}

std::vector<Choice> cubeFaceSizes() {
    std::vector<Choice> sizes;
    for (int side = 32; side <= 2048; side *= 2)
        sizes.push_back({QString::number(side), static_cast<float>(side)});
    return sizes;
}

BakeDialog::BakeDialog(Workspace& workspace, Preview& preview, scene::MaterialSlot subject, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_preview(preview), m_subject(subject),
      m_position(bakePositionFor(workspace.scene(), subject)) {
    if (const Selection selection = workspace.selection(); selection.kind == Selection::Kind::Probe) {
        m_position = workspace.scene().probes[selection.index].position;
        m_resolution = workspace.scene().probes[selection.index].resolution;
    }
    setWindowTitle(tr("Bake a Cubemap"));
    auto* form = new Form;
    const auto changed = [form] { form->refresh(); };
    form->addVector(tr("Seen from"), bindVariable(m_position, changed));
    form->addChoice(tr("Face size"), bindVariable(m_resolution, changed).as<float>(), cubeFaceSizes());
    if (isObjectSlot(workspace.scene(), subject))
        form->addToggle(tr("Leave out %1").arg(holderName(workspace.scene(), subject)),
                        bindVariable(m_leaveOutSubject, changed));
    form->addNote(
        [] { return tr("The six faces are saved side by side, with a .meta that makes Unity import a cubemap."); });
    layOutDialog(*this, form, tr("Bake…"), [this] {
        askToSave(this, windowTitle(), "cubemap.exr", {tr("OpenEXR image (*.exr)"), tr("PNG image (*.png)")},
                  [this](const std::string& path) { bake(path); });
    });
}

void BakeDialog::bake(const std::string& path) {
    setEnabled(false);
    const scene::Scene scene = m_leaveOutSubject ? sceneAround(m_workspace.scene(), m_subject) : m_workspace.scene();
    // An object that is left out may well show the last bake, which this one is to replace.
    scene::Scene drawn = scene;
    std::erase_if(drawn.objects, [](const scene::Object& object) { return !object.enabled; });
    const assets::InputFiles inputs({scene::listerOfUsedFiles(m_workspace.input(), drawn, m_workspace.store())});
    m_preview.enqueue(
        this,
        [scene, path, inputs, position = m_position, resolution = m_resolution](pipeline::Renderer& renderer) {
            return renderer.bakeCubemap(scene, position, resolution)
                .and_then([&](const assets::TexturePtr& cube) { return assets::saveTexture(*cube, path, inputs); })
                .map([&] { renderer.store().invalidate(path); });
        },
        [this, path](const Result<void>& result) {
            setEnabled(true);
            if (!result) {
                m_workspace.notices().fail(result.error());
                return;
            }
            emit baked(path);
            m_workspace.notices().announce(tr("Saved %1").arg(qt(path)));
            accept();
        });
}

} // namespace sheen::editor
