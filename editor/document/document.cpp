#include "editor/document/document.h"

#include "editor/document/material_sharing.h"
#include "editor/document/viewing.h"
#include "render/assets/base/formats.h"
#include "render/compiler/source/files.h"
#include "render/scene/baking.h"
#include "render/scene/input_renaming.h"
#include "render/scene/scene_limits.h"

#include <QScopedValueRollback>

namespace sheen::editor {
namespace {

constexpr int undoSteps = 500;

} // namespace

class Document::EditCommand : public QUndoCommand {
public:
    EditCommand(Document& document, const QString& label, scene::Changes changes, int gesture)
        : QUndoCommand(label), m_document(document),
          m_changes(document.m_history.insert(document.m_history.end(), std::move(changes))), m_gesture(gesture) {}
    ~EditCommand() override { m_document.m_history.erase(m_changes); }

    int id() const override { return m_gesture; }
    void undo() override { show(scene::Side::Before); }
    void redo() override { show(scene::Side::After); }

    bool mergeWith(const QUndoCommand* next) override {
        if (next->text() != text())
            return false;
        scene::Scene before = m_document.m_scene;
        scene::apply(before, *static_cast<const EditCommand*>(next)->m_changes, scene::Side::Before);
        scene::apply(before, *m_changes, scene::Side::Before);
        *m_changes = scene::changesBetween(before, m_document.m_scene);
        setObsolete(m_changes->empty());
        return true;
    }

private:
    void show(scene::Side side) {
        const scene::Scene before = m_document.m_scene;
        scene::apply(m_document.m_scene, *m_changes, side);
        m_document.announce(scene::changesBetween(before, m_document.m_scene));
    }

    Document& m_document;
    std::list<scene::Changes>::iterator m_changes;
    int m_gesture; ///< -1 never merges.
};

Document::Document(Session& session, std::string input) : m_session(session), m_input(std::move(input)) {
    m_undoStack.setUndoLimit(undoSteps);
}

Document::~Document() {
    m_session.watchInput(this, {});
}

void Document::load(scene::LoadedInput loaded) {
    const SceneView kept = isImported() ? SceneView::read(m_input) : SceneView();
    takeCameras(loaded, kept.cameraName);
    m_scene = std::move(loaded.scene);
    m_savedScene = m_scene;
    kept.applyTo(m_scene);
    if (loaded.focused)
        m_scene.camera = *loaded.focused;
    m_currentSlot = loaded.subject;
    m_selection = loaded.focused && isImported() ? Selection(loaded.subject.object()) : Selection();
    m_loadWarnings = std::move(loaded.warnings);
    m_isLoaded = true;
    m_files.rememberAll();
    m_session.watchInput(this, m_input);
}

bool Document::hasSceneFile() const {
    return assets::formatOf(m_input) == assets::Format::Scene && !isEmbedded(m_input);
}

bool Document::isImported() const {
    return scene::isWholeScene(m_input) && assets::formatOf(m_input) != assets::Format::Scene;
}

bool Document::hasSetUp() const {
    return !m_input.empty() && !scene::isWholeScene(m_input) && !isEmbedded(m_input) && !assets::isPresetInput(m_input);
}

void Document::takeCameras(scene::LoadedInput& loaded, const std::string& name) {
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

void Document::reimport(scene::LoadedInput loaded, const std::vector<assets::Material>& tuned) {
    const SceneView kept = view();
    takeCameras(loaded, kept.cameraName);
    const scene::Scene& fresh = loaded.scene;
    m_savedScene = scene::withIdsOf(fresh, m_scene);
    for (scene::CameraSetup& setup : m_cameras) {
        setup.object = m_savedScene.objects.ids()[fresh.objects.indexOf(setup.object)];
        for (auto& effect : setup.effects)
            effect.first = m_savedScene.effects.ids()[fresh.effects.indexOf(effect.first)];
    }
    m_loadWarnings = std::move(loaded.warnings);
    emit warningsChanged();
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

void Document::lookThrough(std::size_t camera) {
    const scene::Scene before = m_scene;
    m_currentCamera = camera;
    for (scene::Scene* scene : {&m_scene, &m_savedScene}) {
        scene::useCamera(*scene, m_cameras[camera]);
        scene::removeUnusedMaterials(*scene);
    }
    announce(scene::changesBetween(before, m_scene));
}

SceneView Document::view() const {
    return SceneView::of(m_scene, m_savedScene, m_currentCamera ? m_cameras[*m_currentCamera].name : "");
}

void Document::edit(const QString& label, const SceneChange& change, EditStep step) {
    scene::Scene after = m_scene;
    change(after);
    const scene::Changes wanted = scene::changesBetween(m_scene, after);
    // Only a scene file can make several materials of one file.
    if (hasSceneFile())
        shareFiles(editedFiles(wanted), after);
    if (!wanted.isTuning())
        scene::constrain(after, wanted);
    // Unity's lightmaps fit only the scene as it was read. As a part of the edit, this is undone with it.
    if (after.baking.unity && scene::changesBakedLight(after, wanted))
        after.baking.usesUnity = m_savedScene.baking.usesUnity &&
                                 !scene::changesBakedLight(after, scene::changesBetween(m_savedScene, after));
    // This and the list of shaders take a walk over the whole scene, which a drag must not pay for.
    if (!wanted.keepsMaterials())
        scene::removeUnusedMaterials(after);
    scene::Changes changes = scene::changesBetween(m_scene, after);
    const QScopedValueRollback dragging(m_dragging, step == EditStep::Continuing);
    if (!changes.empty())
        m_undoStack.push(new EditCommand(*this, label, std::move(changes), step == EditStep::Single ? -1 : m_gesture));
}

void Document::announce(const scene::Changes& changes) {
    const Selection selection = m_selection;
    const scene::MaterialSlot slot = m_currentSlot;
    if (!isNode(m_scene, m_selection) && !scene::materialIn(m_scene, slotOf(m_selection)))
        m_selection = {};
    if (!material()) {
        const std::vector<scene::MaterialSlot> remaining = scene::materialSlots(m_scene);
        m_currentSlot = remaining.empty() ? scene::MaterialSlot() : remaining.front();
    }
    if (!changes.keepsMaterials())
        m_files.rememberNew();
    emit sceneChanged(changes);
    if (selection != m_selection)
        emit selectionChanged();
    if (slot != m_currentSlot)
        emit currentSlotChanged();
}

void Document::setCamera(const scene::Camera& camera) {
    scene::Camera allowed = camera;
    scene::constrain(allowed);
    if (m_scene.camera == allowed)
        return;
    m_scene.camera = allowed;
    emit cameraChanged();
}

void Document::setTime(float seconds) {
    if (m_scene.time == seconds)
        return;
    m_scene.time = seconds;
    emit timeChanged();
}

void Document::select(Selection selection) {
    const bool differs = m_selection != selection;
    m_selection = selection;
    const scene::MaterialSlot slot = slotOf(selection);
    if (scene::materialIn(m_scene, slot) && slot.holder != m_currentSlot.holder)
        setCurrentSlot(slot);
    if (differs)
        emit selectionChanged();
}

void Document::setCurrentSlot(scene::MaterialSlot slot) {
    if (m_currentSlot == slot)
        return;
    m_currentSlot = slot;
    emit currentSlotChanged();
}

std::vector<SourceDocument*> Document::heldSources() const {
    std::vector<SourceDocument*> held = m_sources;
    held.insert(held.end(), m_companions.begin(), m_companions.end());
    return held;
}

void Document::addSource(SourceDocument& source) {
    std::vector<SourceDocument*>& held = source.isCompanion() ? m_companions : m_sources;
    if (std::ranges::count(held, &source) > 0)
        return;
    held.push_back(&source);
    if (source.isCompanion())
        return;
    m_shownSource = m_shownSource ? m_shownSource : &source;
    emit sourcesChanged();
}

void Document::showSource(SourceDocument& source) {
    if (source.isCompanion())
        return addSource(source);
    if (std::exchange(m_shownSource, &source) == &source)
        return;
    if (std::ranges::count(m_sources, &source) == 0)
        m_sources.push_back(&source);
    emit sourcesChanged();
}

void Document::removeSource(const SourceDocument& source) {
    std::erase(m_companions, &source);
    const auto found = std::ranges::find(m_sources, &source);
    if (found == m_sources.end())
        return;
    const auto next = m_sources.erase(found);
    if (m_shownSource == &source)
        m_shownSource = m_sources.empty() ? nullptr : next == m_sources.end() ? m_sources.back() : *next;
    emit sourcesChanged();
}

void Document::moveSource(int from, int to) {
    SourceDocument* moved = m_sources[from];
    m_sources.erase(m_sources.begin() + from);
    m_sources.insert(m_sources.begin() + to, moved);
}

void Document::rewriteHistory(const std::function<void(scene::MaterialId, assets::Material&)>& change) {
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
}

void Document::swapInputNames(const assist::InputRenames& renames, const RenamedFiles& files) {
    if (files.passedOver.contains(m_input))
        return;
    const auto isRenamed = [&](const assets::Material& material) {
        return scene::usesRenamedShader(material, renames) && !files.passedOver.contains(material.origin);
    };
    rewriteHistory([&](scene::MaterialId, assets::Material& material) {
        if (isRenamed(material))
            scene::swapNames(material, renames);
    });
    if (std::ranges::none_of(m_scene.materials, isRenamed) && std::ranges::none_of(m_savedScene.materials, isRenamed))
        return;
    for (scene::Changes& step : m_history) {
        if (step.settings) {
            scene::swapNames(step.settings->before, renames);
            scene::swapNames(step.settings->after, renames);
        }
    }
    const auto swapIn = [&](scene::Scene& scene, const auto& follows) {
        if (follows(m_input) && (&scene == &m_scene || !isMaterialFile(m_input)))
            scene::swapNames(scene, renames);
        for (const scene::MaterialId id : scene.materials.ids()) {
            const std::string origin = scene.materials[id].origin;
            if (isRenamed(scene.materials[id]) && follows(isMaterialFile(origin) || !hasSceneFile() ? origin : m_input))
                scene::swapNames(scene.materials.edit(id), renames);
        }
    };
    swapIn(m_savedScene, [&](const std::string& file) { return files.rewritten.contains(file); });
    amend([&](scene::Scene& scene) { swapIn(scene, [](const std::string&) { return true; }); });
}

void Document::rewriteMaterials(const std::function<void(scene::MaterialId, assets::Material&)>& change) {
    rewriteHistory(change);
    const scene::Scene before = m_scene;
    for (scene::Scene* scene : {&m_savedScene, &m_scene}) {
        for (const scene::MaterialId id : scene->materials.ids())
            change(id, scene->materials.edit(id));
    }
    announce(scene::changesBetween(before, m_scene));
}

void Document::amend(const SceneChange& change) {
    const scene::Scene before = m_scene;
    change(m_scene);
    if (const scene::Changes changes = scene::changesBetween(before, m_scene); !changes.empty())
        announce(changes);
}

void Document::markSaved(const std::string& input, const SceneChange& change) {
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

bool Document::isSceneModified() const {
    scene::Scene saved = m_savedScene;
    saved.camera.transform = m_scene.camera.transform;
    saved.camera.orthographicSize = m_scene.camera.orthographicSize;
    saved.time = m_scene.time;
    return saved != m_scene;
}

bool Document::hasUnsavedValues() const {
    return hasSceneFile() ? isSceneModified() : !changesBeyondViewing(*this).empty();
}

bool Document::hasUnsavedWork() const {
    // Values first: each step of a drag asks, and code that is not edited is compared to its end.
    return hasUnsavedValues() || std::ranges::any_of(heldSources(), &SourceDocument::isModified);
}

} // namespace sheen::editor
