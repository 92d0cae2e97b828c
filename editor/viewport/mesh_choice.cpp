#include "editor/viewport/mesh_choice.h"

#include "editor/commands/material_access.h"
#include "editor/commands/scene_items.h"
#include "editor/document/workspace.h"
#include "editor/theme/theme.h"
#include "editor/widgets/file_dialogs.h"
#include "render/assets/mesh/builtin_meshes.h"

namespace sheen::editor {

MeshChoice::MeshChoice(Workspace& workspace, QWidget* parent) : BarChoice(parent), m_workspace(workspace) {
    setToolTip(tr("Mesh"));
    setPlaceholderText(tr("No mesh"));
    setMaxVisibleItems(20);
    for (const std::string_view name : assets::builtinMeshNames())
        addItem(theme::icon("cube"), meshTitle(name), QString::fromUtf8(name));
    addItem(theme::icon("open"), tr("Model…"));
    connect(this, &QComboBox::activated, this, &MeshChoice::choose);
    connect(&workspace, &Workspace::sceneChanged, this, &MeshChoice::showCurrent);
    connect(&workspace, &Workspace::currentSlotChanged, this, &MeshChoice::showCurrent);
}

scene::ObjectId MeshChoice::object() const {
    const scene::ObjectId current = m_workspace.currentSlot().object();
    return current || m_workspace.scene().objects.empty() ? current : m_workspace.scene().objects.ids().front();
}

void MeshChoice::showCurrent() {
    setEnabled(static_cast<bool>(object()));
    if (!object() || m_workspace.isImported())
        return setCurrentIndex(-1);
    const QString mesh = QString::fromStdString(m_workspace.scene().objects[object()].mesh);
    if (findData(mesh) < 0)
        insertItem(count() - 1, theme::icon("file"), meshTitle(mesh.toStdString()), mesh);
    setCurrentIndex(findData(mesh));
}

void MeshChoice::choose(int row) {
    showCurrent();
    if (const QString mesh = itemData(row).toString(); !mesh.isEmpty())
        useMesh(mesh.toStdString());
    else
        askForAsset(this, tr("Open Model"), {assets::AssetKind::Model},
                    [this](const std::string& path) { useMesh(path); });
}

void MeshChoice::useMesh(const std::string& nameOrPath) {
    changeMesh(m_workspace, object(), nameOrPath);
}

} // namespace sheen::editor
