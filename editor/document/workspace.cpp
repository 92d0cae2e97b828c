#include "editor/document/workspace.h"

#include "render/assets/base/formats.h"
#include "render/compiler/source/files.h"
#include "render/scene/scene_limits.h"

#include <QScopedValueRollback>

namespace sheen::editor {
namespace {

constexpr int undoSteps = 500;

} // namespace

class Workspace::EditCommand : public QUndoCommand {
public:
    EditCommand(Workspace& workspace, const QString& label, scene::Changes changes, int gesture)
        : QUndoCommand(label), m_workspace(workspace),
          m_changes(workspace.m_history.insert(workspace.m_history.end(), std::move(changes))), m_gesture(gesture) {}
    ~EditCommand() override { m_workspace.m_history.erase(m_changes); }

    int id() const override { return m_gesture; }
    void undo() override { show(scene::Side::Before); }
    void redo() override { show(scene::Side::After); }

    bool mergeWith(const QUndoCommand* next) override {
        if (next->text() != text())
            return false;
        scene::Scene before = m_workspace.m_scene;
        scene::apply(before, *static_cast<const EditCommand*>(next)->m_changes, scene::Side::Before);
        scene::apply(before, *m_changes, scene::Side::Before);
        *m_changes = scene::changesBetween(before, m_workspace.m_scene);
        setObsolete(m_changes->empty());
        return true;
    }

private:
    void show(scene::Side side) {
        const scene::Scene before = m_workspace.m_scene;
        scene::apply(m_workspace.m_scene, *m_changes, side);
        m_workspace.announce(scene::changesBetween(before, m_workspace.m_scene));
    }

    Workspace& m_workspace;
    std::list<scene::Changes>::iterator m_changes;
    int m_gesture; ///< -1 never merges.
};

Workspace::Workspace(Session& session) : m_session(session), m_shaders(session) {
    m_undoStack.setUndoLimit(undoSteps);
}

Workspace::~Workspace() {
    m_session.watchInput(this, {});
}

void Workspace::adopt(const std::string& input, scene::LoadedInput loaded) {
    emit aboutToBeReplaced();
    const SceneView kept = assets::isUnityHierarchy(input) ? SceneView::read(input) : SceneView();
    takeCameras(loaded, kept.cameraName);
    m_input = input;
    m_scene = std::move(loaded.scene);
    m_savedScene = m_scene;
    kept.applyTo(m_scene);
    if (loaded.focused)
        m_scene.camera = *loaded.focused;
    m_currentSlot = loaded.subject;
    m_selection = loaded.focused ? Selection(loaded.subject.object()) : Selection();
    m_undoStack.clear();
    m_shaders.reset(std::move(loaded.warnings));
    sources().closeAll();
    m_shaders.setPaths(shaderPathsOf(m_scene));
    m_session.watchInput(this, input);
    emit opened();
    emit sceneChanged(scene::changesBetween({}, m_scene));
    emit selectionChanged();
    emit currentSlotChanged();
}

bool Workspace::hasSceneFile() const {
    return assets::formatOf(m_input) == assets::Format::Scene && !isEmbedded(m_input);
}

bool Workspace::isImported() const {
    return scene::isWholeScene(m_input) && assets::formatOf(m_input) != assets::Format::Scene;
}

void Workspace::takeCameras(scene::LoadedInput& loaded, const std::string& name) {
    m_cameras = std::move(loaded.cameras);
    m_currentCamera = loaded.camera;
    const auto named = std::ranges::find(m_cameras, name, &scene::CameraSetup::name);
    if (named == m_cameras.end() || name.empty() || loaded.focused ||
        (m_currentCamera && m_cameras[*m_currentCamera].name == name))
        return;
    m_currentCamera = named - m_cameras.begin();
    scene::useCamera(loaded.scene, *named);
    scene::removeUnusedMaterials(loaded.scene);
}

void Workspace::reimport(scene::LoadedInput loaded, const std::vector<assets::Material>& tuned) {
    const SceneView kept = view();
    takeCameras(loaded, kept.cameraName);
    const scene::Scene& fresh = loaded.scene;
    m_savedScene = scene::withIdsOf(fresh, m_scene);
    for (scene::CameraSetup& setup : m_cameras) {
        setup.object = m_savedScene.objects.ids()[fresh.objects.indexOf(setup.object)];
        for (auto& effect : setup.effects)
            effect.first = m_savedScene.effects.ids()[fresh.effects.indexOf(effect.first)];
    }
    m_shaders.setLoadWarnings(std::move(loaded.warnings));
    edit(tr("Reload from Disk"), [&](scene::Scene& scene) {
        m_savedScene.time = scene.time;
        scene = m_savedScene;
        kept.applyTo(scene);
        for (const assets::Material& material : tuned) {
            const auto same = std::ranges::find(scene.materials, material.origin, &assets::Material::origin);
            if (same != scene.materials.end())
                scene.materials.edit(same.id()) = material;
        }
    });
    finishEdit();
    emit saved();
}

void Workspace::lookThrough(std::size_t camera) {
    const scene::Scene before = m_scene;
    m_currentCamera = camera;
    for (scene::Scene* scene : {&m_scene, &m_savedScene}) {
        scene::useCamera(*scene, m_cameras[camera]);
        scene::removeUnusedMaterials(*scene);
    }
    announce(scene::changesBetween(before, m_scene));
}

SceneView Workspace::view() const {
    return SceneView::of(m_scene, m_savedScene, m_currentCamera ? m_cameras[*m_currentCamera].name : "");
}

void Workspace::edit(const QString& label, const SceneChange& change, EditStep step) {
    scene::Scene after = m_scene;
    change(after);
    const scene::Changes wanted = scene::changesBetween(m_scene, after);
    if (!wanted.isTuning())
        scene::constrain(after, wanted);
    // This and the list of shaders take a walk over the whole scene, which a drag must not pay for.
    if (!wanted.keepsMaterials())
        scene::removeUnusedMaterials(after);
    scene::Changes changes = scene::changesBetween(m_scene, after);
    const QScopedValueRollback dragging(m_dragging, step == EditStep::Continuing);
    if (!changes.empty())
        m_undoStack.push(new EditCommand(*this, label, std::move(changes), step == EditStep::Single ? -1 : m_gesture));
}

void Workspace::editMaterial(scene::MaterialSlot slot, const QString& label, const MaterialChange& change,
                             EditStep step) {
    if (const scene::MaterialId material = scene::materialIn(m_scene, slot))
        edit(
            label, [&](scene::Scene& scene) { change(scene.materials.edit(material)); }, step);
}

void Workspace::finishEdit() {
    ++m_gesture;
}

void Workspace::announce(const scene::Changes& changes) {
    const Selection selection = m_selection;
    const scene::MaterialSlot slot = m_currentSlot;
    if (!isNode(m_scene, m_selection) && !scene::materialIn(m_scene, slotOf(m_selection)))
        m_selection = {};
    if (!material()) {
        const std::vector<scene::MaterialSlot> remaining = scene::materialSlots(m_scene);
        m_currentSlot = remaining.empty() ? scene::MaterialSlot() : remaining.front();
    }
    if (!changes.keepsMaterials())
        m_shaders.setPaths(shaderPathsOf(m_scene));
    emit sceneChanged(changes);
    if (selection != m_selection)
        emit selectionChanged();
    if (slot != m_currentSlot)
        emit currentSlotChanged();
}

void Workspace::setCamera(const scene::Camera& camera) {
    scene::Camera allowed = camera;
    scene::constrain(allowed);
    if (m_scene.camera == allowed)
        return;
    m_scene.camera = allowed;
    emit cameraChanged();
}

void Workspace::setTime(float seconds) {
    if (m_scene.time == seconds)
        return;
    m_scene.time = seconds;
    emit timeChanged();
}

void Workspace::select(Selection selection) {
    const bool differs = m_selection != selection;
    m_selection = selection;
    const scene::MaterialSlot slot = slotOf(selection);
    if (scene::materialIn(m_scene, slot) && slot.holder != m_currentSlot.holder)
        setCurrentSlot(slot);
    if (differs)
        emit selectionChanged();
}

void Workspace::setCurrentSlot(scene::MaterialSlot slot) {
    if (m_currentSlot == slot)
        return;
    m_currentSlot = slot;
    emit currentSlotChanged();
}

scene::ObjectId Workspace::currentObject() const {
    const scene::ObjectId selected = scene::idOf<scene::Object>(m_selection);
    return selected ? selected : m_currentSlot.object();
}

passes::ShaderPtr Workspace::shader() const {
    return material() ? shaderOf(*material()) : nullptr;
}

void Workspace::rewriteMaterials(const std::function<void(scene::MaterialId, assets::Material&)>& change) {
    for (scene::Changes& step : m_history) {
        for (auto& row : step.materials.rows) {
            for (std::shared_ptr<const assets::Material>* version : {&row.before, &row.after}) {
                if (!*version)
                    continue;
                auto changed = std::make_shared<assets::Material>(**version);
                change(row.id, *changed);
                *version = std::move(changed);
            }
        }
    }
    const scene::Scene before = m_scene;
    for (scene::Scene* scene : {&m_savedScene, &m_scene}) {
        for (const scene::MaterialId id : scene->materials.ids())
            change(id, scene->materials.edit(id));
    }
    announce(scene::changesBetween(before, m_scene));
}

void Workspace::markSaved(const std::string& input, const SceneChange& change) {
    m_input = input;
    if (!isImported()) {
        m_cameras.clear();
        m_currentCamera.reset();
    }
    change(m_savedScene);
    finishEdit();
    m_session.watchInput(this, input);
    emit saved();
}

bool Workspace::isSceneModified() const {
    scene::Scene saved = m_savedScene;
    saved.camera.transform = m_scene.camera.transform;
    saved.camera.orthographicSize = m_scene.camera.orthographicSize;
    saved.time = m_scene.time;
    return saved != m_scene;
}

} // namespace sheen::editor
