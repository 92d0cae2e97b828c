#pragma once

#include "render/compiler/assist/edit.h"
#include "render/scene/input.h"

#include <QObject>
#include <QUndoStack>

#include <functional>
#include <map>
#include <memory>

namespace sheen::editor {

class DiskWatcher;
class SourceDocuments;
class Worker;

/// The one thing that is picked in the scene.
struct Selection {
    enum class Kind { None, Object, Light, Effect, Sky, Camera, Probe };

    Kind kind = Kind::None;
    int index = 0;

    bool operator==(const Selection&) const = default;
};

using SceneChange = std::function<void(scene::Scene&)>;
using MaterialChange = std::function<void(assets::Material&)>;

/// A `Continuing` edit joins the one before it, if that has the same label and finishEdit() has not come between.
enum class EditStep { Single, Continuing };

/// The files of the shaders that the scene's materials use, sorted, each once.
std::vector<std::string> shaderPathsOf(const scene::Scene& scene);

/// What is open in a window. Every panel reads and changes this, and none knows another. Interface thread only.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(const passes::LibraryOptions& options = {}, QObject* parent = nullptr);
    ~Workspace() override;

    /// Thread-safe, and may be slow: load through it on a worker thread.
    assets::AssetStore& store() { return *m_store; }
    const passes::LibraryOptions& libraryOptions() const { return m_libraryOptions; }
    /// For slow loads such as thumbnails. It stops before the store goes.
    Worker& loader() { return *m_loader; }
    SourceDocuments& sources() { return *m_sources; }
    QUndoStack& undoStack() { return m_undoStack; }

    /// Loads in the background and then replaces everything, without asking. Ends in opened(), failed() or heldBack(),
    /// unless it is cancelled or a newer one takes its place.
    void open(const std::string& input);
    /// What open() is loading; empty when it is not.
    const std::string& openingInput() const { return m_openingInput; }
    void cancelOpening();
    /// Keeps what is now loading from replacing anything, as an unsaved edit does.
    void holdOpeningBack() { m_holdsOpeningBack = true; }
    /// Replaces everything at once.
    void adopt(const std::string& input, scene::LoadedInput loaded);
    /// What was opened: a path or "preset:NAME".
    const std::string& input() const { return m_input; }

    const scene::Scene& scene() const { return m_scene; }
    /// Numbers are kept to what a scene file may hold.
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

    Selection selection() const { return m_selection; }
    /// Picking an object, an effect or the sky also makes its material the current one.
    void select(Selection selection);

    scene::MaterialSlot currentSlot() const { return m_currentSlot; }
    void setCurrentSlot(scene::MaterialSlot slot);
    /// Null when the scene has no material.
    const assets::Material* material() const { return scene::materialAt(m_scene, m_currentSlot); }

    /// The parsed shader of a material in the scene; null until it has loaded. While the code is too broken to list
    /// its properties, this is the last version that could.
    passes::ShaderPtr shaderOf(const assets::Material& material) const;
    /// That of the current material.
    passes::ShaderPtr shader() const;

    /// What loading the input and compiling the scene's shaders found.
    const Diagnostics& diagnostics() const { return m_diagnostics; }

    /// Changes the code as one undo step of its editor. False, and no change, if the text is no longer `source`'s.
    bool editSource(const SourceFile& source, std::vector<Edit> edits);

    /// The scene as it was opened or last saved.
    const scene::Scene& savedScene() const { return m_savedScene; }
    /// Applies a change to both the scene's history and the saved scene, as when a file has moved.
    void rewriteHistory(const SceneChange& change);
    /// Applies a change to the saved scene alone, once that much has been written to disk.
    void markSaved(const std::string& input, const SceneChange& change);
    bool isSceneModified() const;

    /// True when nothing is loading or compiling.
    bool isIdle() const;

    /// Starts watching whatever the store has read since the last call.
    void watchFiles();

signals:
    void openingChanged();
    void aboutToOpen(); ///< The input has loaded. Whoever holds an edit that the workspace lacks makes it now.
    void heldBack(const std::string& input); ///< It loaded, but would have replaced work that was done meanwhile.
    void opened();
    void sceneChanged();  ///< An edit, an undo or an open. Camera and time may have changed with it.
    void cameraChanged(); ///< By setCamera() alone.
    void timeChanged();   ///< By setTime() alone.
    void selectionChanged();
    void currentSlotChanged();
    void shadersChanged(); ///< shaderOf() has a new answer for some material.
    void diagnosticsChanged();
    void filesChanged(); ///< Code was typed, or a shader, include, texture or model changed on disk.
    void changedOnDisk(const std::string& path);
    void saved();

    // Any panel may emit these; the window answers them.
    void openRequested(const std::string& input); ///< Asks about unsaved work first.
    void jumpRequested(const sheen::Location& location);
    void announced(const QString& message); ///< For the status bar.
    void failed(const sheen::Diagnostic& error);

private:
    class EditCommand;

    Worker& freeOpener();
    void finishOpening(Result<scene::LoadedInput> loaded);
    void replaceScene(scene::Scene scene);
    void keepSelectionValid();
    void reloadShaders();
    void compileShaders(std::vector<passes::ShaderPtr> shaders);
    void followDisk(const std::string& path);

    passes::LibraryOptions m_libraryOptions;
    std::unique_ptr<assets::AssetStore> m_store;
    std::unique_ptr<SourceDocuments> m_sources;
    std::string m_input;
    std::string m_openingInput;
    int m_openings = 0; ///< Counts them, so that only the latest one's result is taken.
    bool m_editedWhileOpening = false;
    bool m_holdsOpeningBack = false;
    scene::Scene m_scene;
    scene::Scene m_savedScene;
    QUndoStack m_undoStack;
    int m_gesture = 0;
    bool m_dragging = false;
    Selection m_selection;
    scene::MaterialSlot m_currentSlot;
    std::map<std::string, passes::ShaderPtr> m_shaders;
    Diagnostics m_loadWarnings;
    Diagnostics m_diagnostics;
    std::vector<std::string> m_shaderPaths;
    std::unique_ptr<DiskWatcher> m_watcher;
    std::unique_ptr<Worker> m_worker;
    std::unique_ptr<Worker> m_loader;
    std::vector<std::unique_ptr<Worker>> m_openers;
};

} // namespace sheen::editor
