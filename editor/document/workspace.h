#pragma once

#include "editor/document/scene_view.h"
#include "editor/document/selection.h"
#include "editor/document/session.h"
#include "editor/document/shader_set.h"
#include "render/scene/changes.h"
#include "render/scene/input.h"

#include <QObject>
#include <QUndoStack>

#include <functional>
#include <list>

namespace sheen::editor {

using SceneChange = std::function<void(scene::Scene&)>;
using MaterialChange = std::function<void(assets::Material&)>;

/// A `Continuing` edit joins the one before it, if that has the same label and finishEdit() has not come between.
enum class EditStep { Single, Continuing };

/// One open shader, material or scene. Every panel reads and changes this, and none knows another. Interface thread
/// only.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(Session& session);
    ~Workspace() override;

    Session& session() const { return m_session; }
    // Shortcuts to the session's members.
    assets::AssetStore& store() const { return m_session.store(); }
    SourceDocuments& sources() const { return m_session.sources(); }
    Notices& notices() const { return m_session.notices(); }

    QUndoStack& undoStack() { return m_undoStack; }
    const std::list<scene::Changes>& history() const { return m_history; }

    /// Replaces everything at once.
    void adopt(const std::string& input, scene::LoadedInput loaded);
    /// What was opened: a path or "preset:NAME".
    const std::string& input() const { return m_input; }
    bool hasSceneFile() const;
    /// Whether it is a Unity scene, a prefab or a model, none of which is ever written.
    bool isImported() const;
    /// Takes such an input as it now is on disk, as a step that can be undone. The user's view stays, and so do
    /// the `tuned` materials.
    void reimport(scene::LoadedInput loaded, const std::vector<assets::Material>& tuned);

    const scene::Scene& scene() const { return m_scene; }
    /// Numbers are kept to what a scene file may hold, and materials that nothing uses any more are dropped.
    void edit(const QString& label, const SceneChange& change, EditStep step = EditStep::Single);
    void editMaterial(scene::MaterialSlot slot, const QString& label, const MaterialChange& change,
                      EditStep step = EditStep::Single);
    /// Ends a drag, so that the next edit is a new undo step.
    void finishEdit();
    /// Whether the change now being announced is a step of a drag.
    bool isDragging() const { return m_dragging; }

    // Looking around and playing are not edits: they cannot be undone and need no saving.
    void setCamera(const scene::Camera& camera);
    void setTime(float seconds);
    const std::vector<scene::CameraSetup>& cameras() const { return m_cameras; }
    std::optional<std::size_t> currentCamera() const { return m_currentCamera; }
    void lookThrough(std::size_t camera);
    SceneView view() const;

    Selection selection() const { return m_selection; }
    /// Picking an object, an effect or the sky also makes its material the current one.
    void select(Selection selection);

    scene::MaterialSlot currentSlot() const { return m_currentSlot; }
    void setCurrentSlot(scene::MaterialSlot slot);
    /// The selected object, else that of the current material, else none.
    scene::ObjectId currentObject() const;
    /// Null when the scene has no material.
    const assets::Material* material() const { return scene::materialAt(m_scene, m_currentSlot); }

    const ShaderSet& shaders() const { return m_shaders; }
    /// Null until it has loaded.
    passes::ShaderPtr shaderOf(const assets::Material& material) const { return m_shaders.find(material.shader); }
    /// The current material's shader.
    passes::ShaderPtr shader() const;

    /// The scene as it was opened or last saved.
    const scene::Scene& savedScene() const { return m_savedScene; }
    /// Changes every version of every material: in the scene, its history and the saved scene, as when a file has
    /// moved.
    void rewriteMaterials(const std::function<void(scene::MaterialId, assets::Material&)>& change);
    /// Applies a change to the saved scene alone, once that much has been written to disk.
    void markSaved(const std::string& input, const SceneChange& change);
    bool isSceneModified() const;

signals:
    void aboutToBeReplaced();
    void opened();
    void sceneChanged(const sheen::scene::Changes& changes); ///< By an edit, an undo or an open.
    void cameraChanged();                                    ///< By setCamera() alone.
    void timeChanged();                                      ///< By setTime() alone.
    void selectionChanged();
    void currentSlotChanged();
    void framingRequested(); ///< Of the current object, by a panel that has no view of its own.
    void saved();

private:
    class EditCommand;

    void announce(const scene::Changes& changes);
    /// Keeps the cameras of `loaded`, and has its scene seen through the one of that name, if there is one.
    void takeCameras(scene::LoadedInput& loaded, const std::string& name);

    Session& m_session;
    std::string m_input;
    scene::Scene m_scene;
    scene::Scene m_savedScene;
    std::vector<scene::CameraSetup> m_cameras;
    std::optional<std::size_t> m_currentCamera;
    std::list<scene::Changes> m_history; ///< What the undo stack's commands change.
    QUndoStack m_undoStack;
    int m_gesture = 0;
    bool m_dragging = false;
    Selection m_selection;
    scene::MaterialSlot m_currentSlot;
    ShaderSet m_shaders;
};

} // namespace sheen::editor
