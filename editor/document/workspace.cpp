#include "editor/document/workspace.h"

#include "render/scene/scene_limits.h"

#include <QScopedValueRollback>

#include <set>

namespace sheen::editor {
namespace {

constexpr int undoSteps = 500;

int countOf(const scene::Scene& scene, Selection::Kind kind) {
    switch (kind) {
    case Selection::Kind::Object: return static_cast<int>(scene.objects.size());
    case Selection::Kind::Light: return static_cast<int>(scene.lights.size());
    case Selection::Kind::Effect: return static_cast<int>(scene.effects.size());
    case Selection::Kind::Probe: return static_cast<int>(scene.probes.size());
    default: return 1;
    }
}

std::optional<scene::MaterialSlot> slotOf(Selection selection) {
    using Holder = scene::MaterialSlot::Holder;
    switch (selection.kind) {
    case Selection::Kind::Object: return scene::MaterialSlot{Holder::Object, selection.index};
    case Selection::Kind::Effect: return scene::MaterialSlot{Holder::Effect, selection.index};
    case Selection::Kind::Sky: return scene::MaterialSlot{Holder::Sky};
    default: return std::nullopt;
    }
}

} // namespace

std::vector<std::string> shaderPathsOf(const scene::Scene& scene) {
    std::set<std::string> paths;
    for (const scene::MaterialSlot slot : scene::materialSlots(scene))
        paths.insert(scene::materialAt(scene, slot)->shader);
    paths.erase("");
    return {paths.begin(), paths.end()};
}

class Workspace::EditCommand : public QUndoCommand {
public:
    EditCommand(Workspace& workspace, const QString& label, scene::Scene after, int gesture)
        : QUndoCommand(label), m_workspace(workspace), m_before(workspace.m_scene), m_after(std::move(after)),
          m_gesture(gesture), m_movesCamera(m_before.camera != m_after.camera),
          m_movesTime(m_before.time != m_after.time) {}

    int id() const override { return m_gesture; }
    void undo() override { show(m_before); }
    void redo() override { show(m_after); }

    bool mergeWith(const QUndoCommand* next) override {
        if (next->text() != text())
            return false;
        m_after = static_cast<const EditCommand*>(next)->m_after;
        if (!m_movesCamera)
            m_before.camera = m_after.camera;
        if (!m_movesTime)
            m_before.time = m_after.time;
        setObsolete(m_before == m_after);
        return true;
    }

    void rewrite(const SceneChange& change) {
        change(m_before);
        change(m_after);
    }

private:
    void show(scene::Scene scene) {
        if (!m_movesCamera)
            scene.camera = m_workspace.m_scene.camera;
        if (!m_movesTime)
            scene.time = m_workspace.m_scene.time;
        m_workspace.replaceScene(std::move(scene));
    }

    Workspace& m_workspace;
    scene::Scene m_before;
    scene::Scene m_after;
    int m_gesture; ///< -1 never merges.
    bool m_movesCamera;
    bool m_movesTime;
};

Workspace::Workspace(Session& session) : m_session(session), m_shaders(session) {
    m_undoStack.setUndoLimit(undoSteps);
}

Workspace::~Workspace() {
    m_session.watchInput(this, {});
}

void Workspace::adopt(const std::string& input, scene::LoadedInput loaded) {
    m_input = input;
    m_scene = m_savedScene = std::move(loaded.scene);
    m_currentSlot = loaded.subject;
    m_selection = {};
    m_undoStack.clear();
    m_shaders.reset(std::move(loaded.warnings));
    sources().closeAll();
    m_shaders.setPaths(shaderPathsOf(m_scene));
    m_session.watchInput(this, input);
    emit opened();
    emit sceneChanged();
    emit selectionChanged();
    emit currentSlotChanged();
}

void Workspace::edit(const QString& label, const SceneChange& change, EditStep step) {
    scene::Scene after = m_scene;
    change(after);
    scene::constrain(after);
    const QScopedValueRollback dragging(m_dragging, step == EditStep::Continuing);
    if (after != m_scene)
        m_undoStack.push(new EditCommand(*this, label, std::move(after), step == EditStep::Single ? -1 : m_gesture));
}

void Workspace::editMaterial(scene::MaterialSlot slot, const QString& label, const MaterialChange& change,
                             EditStep step) {
    const auto changeSlot = [&](scene::Scene& scene) {
        if (assets::Material* material = scene::materialAt(scene, slot))
            change(*material);
    };
    edit(label, changeSlot, step);
}

void Workspace::finishEdit() {
    ++m_gesture;
}

void Workspace::replaceScene(scene::Scene scene) {
    m_scene = std::move(scene);
    const Selection selection = m_selection;
    const scene::MaterialSlot slot = m_currentSlot;
    keepSelectionValid();
    m_shaders.setPaths(shaderPathsOf(m_scene));
    emit sceneChanged();
    if (selection != m_selection)
        emit selectionChanged();
    if (slot != m_currentSlot)
        emit currentSlotChanged();
}

void Workspace::keepSelectionValid() {
    if (m_selection.index >= countOf(m_scene, m_selection.kind))
        m_selection = {};
    if (material())
        return;
    if (const std::vector<scene::MaterialSlot> remaining = scene::materialSlots(m_scene); !remaining.empty())
        m_currentSlot = remaining.front();
}

void Workspace::setCamera(const scene::Camera& camera) {
    scene::Camera allowed = camera;
    scene::constrain(allowed);
    if (std::exchange(m_scene.camera, allowed) != allowed)
        emit cameraChanged();
}

void Workspace::setTime(float seconds) {
    if (std::exchange(m_scene.time, seconds) != seconds)
        emit timeChanged();
}

void Workspace::select(Selection selection) {
    const bool differs = std::exchange(m_selection, selection) != selection;
    if (const auto slot = slotOf(selection); slot && scene::materialAt(m_scene, *slot)) {
        if (slot->holder != m_currentSlot.holder || slot->index != m_currentSlot.index)
            setCurrentSlot(*slot);
    }
    if (differs)
        emit selectionChanged();
}

void Workspace::setCurrentSlot(scene::MaterialSlot slot) {
    if (std::exchange(m_currentSlot, slot) != slot)
        emit currentSlotChanged();
}

passes::ShaderPtr Workspace::shader() const {
    return material() ? shaderOf(*material()) : nullptr;
}

void Workspace::rewriteHistory(const SceneChange& change) {
    for (int i = 0; i < m_undoStack.count(); ++i) {
        // The stack hands out its commands as const, but they are ours. Macros have no scene of their own.
        std::vector<const QUndoCommand*> pending{m_undoStack.command(i)};
        while (!pending.empty()) {
            auto* command = const_cast<QUndoCommand*>(pending.back());
            pending.pop_back();
            if (auto* edit = dynamic_cast<EditCommand*>(command))
                edit->rewrite(change);
            for (int child = 0; child < command->childCount(); ++child)
                pending.push_back(command->child(child));
        }
    }
    change(m_savedScene);
    scene::Scene current = m_scene;
    change(current);
    replaceScene(std::move(current));
}

void Workspace::markSaved(const std::string& input, const SceneChange& change) {
    m_input = input;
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
