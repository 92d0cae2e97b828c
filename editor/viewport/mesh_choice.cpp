#include "editor/viewport/mesh_choice.h"

#include "editor/document/file_filters.h"
#include "editor/document/worker.h"
#include "editor/document/workspace.h"
#include "editor/theme/theme.h"
#include "render/assets/mesh/builtin_meshes.h"
#include "render/scene/default_scenes.h"

#include <QFileDialog>

namespace sheen::editor {

MeshChoice::MeshChoice(Workspace& workspace, QWidget* parent) : QComboBox(parent), m_workspace(workspace) {
    setToolTip(tr("Mesh"));
    setMaxVisibleItems(20);
    const std::map<std::string_view, QString> titles{
        {"sphere", tr("Sphere")},     {"cube", tr("Cube")},       {"plane", tr("Plane")}, {"quad", tr("Quad")},
        {"cylinder", tr("Cylinder")}, {"capsule", tr("Capsule")}, {"torus", tr("Torus")}, {"showcase", tr("Showcase")}};
    for (const std::string_view name : assets::builtinMeshNames()) {
        const QString id = QString::fromStdString(std::string(name));
        addItem(theme::icon("cube"), titles.contains(name) ? titles.at(name) : id, id);
    }
    addItem(theme::icon("open"), tr("Model…"));
    connect(this, &QComboBox::activated, this, &MeshChoice::choose);
    connect(&workspace, &Workspace::sceneChanged, this, &MeshChoice::showCurrent);
    connect(&workspace, &Workspace::currentSlotChanged, this, &MeshChoice::showCurrent);
}

int MeshChoice::objectIndex() const {
    const scene::MaterialSlot slot = m_workspace.currentSlot();
    const int index = slot.holder == scene::MaterialSlot::Holder::Object ? slot.index : 0;
    return static_cast<std::size_t>(index) < m_workspace.scene().objects.size() ? index : -1;
}

void MeshChoice::showCurrent() {
    setEnabled(objectIndex() >= 0);
    if (objectIndex() < 0)
        return;
    const QString mesh = QString::fromStdString(m_workspace.scene().objects[objectIndex()].mesh);
    if (findData(mesh) < 0)
        insertItem(count() - 1, theme::icon("file"), QFileInfo(mesh).fileName(), mesh);
    setCurrentIndex(findData(mesh));
}

void MeshChoice::choose(int row) {
    QString mesh = itemData(row).toString();
    showCurrent();
    if (mesh.isEmpty())
        mesh = QFileDialog::getOpenFileName(this, tr("Open Model"), {},
                                            fileFilter(tr("Models"), {assets::AssetKind::Model}));
    if (!mesh.isEmpty())
        useMesh(mesh.toStdString());
}

void MeshChoice::useMesh(const std::string& nameOrPath) {
    const int index = objectIndex();
    if (index < 0)
        return emit m_workspace.announced(tr("The scene has no object to put the mesh on."));
    auto fit = [&store = m_workspace.store(), original = m_workspace.scene().objects[index], nameOrPath] {
        scene::Object object = original;
        return scene::swapMesh(object, nameOrPath, store).map([&] { return object.transform; });
    };
    m_workspace.loader().run({"mesh"}, this, fit, [this, index, nameOrPath](const Result<scene::Transform>& fitted) {
        if (!fitted)
            return emit m_workspace.failed(fitted.error());
        m_workspace.edit(tr("Change Mesh"), [&](scene::Scene& scene) {
            if (static_cast<std::size_t>(index) < scene.objects.size() && scene.objects[index].mesh != nameOrPath) {
                scene.objects[index].mesh = nameOrPath;
                scene.objects[index].transform = *fitted;
            }
        });
    });
}

} // namespace sheen::editor
