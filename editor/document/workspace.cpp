#include "editor/document/workspace.h"

#include "editor/document/disk_watcher.h"
#include "editor/document/source_documents.h"
#include "editor/document/worker.h"
#include "render/scene/scene_limits.h"

#include <QScopedValueRollback>

#include <algorithm>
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

bool lostProperties(const passes::Shader& before, const passes::Shader& after) {
    return hasErrors(after.diagnostics) && after.properties.size() < before.properties.size();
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

Workspace::Workspace(const passes::LibraryOptions& options, QObject* parent)
    : QObject(parent), m_libraryOptions(options), m_store(std::make_unique<assets::AssetStore>(options)),
      m_sources(std::make_unique<SourceDocuments>(m_store->shaders())), m_watcher(std::make_unique<DiskWatcher>()),
      m_worker(std::make_unique<Worker>()), m_loader(std::make_unique<Worker>()) {
    m_undoStack.setUndoLimit(undoSteps);
    connect(m_sources.get(), &SourceDocuments::textChanged, this, [this] {
        emit filesChanged();
        reloadShaders();
    });
    connect(m_sources.get(), &SourceDocuments::added, this, [this](const SourceDocument* document) {
        connect(document, &SourceDocument::textChanged, this,
                [this, document] { m_editedWhileOpening |= document->isModified(); });
    });
    connect(m_sources.get(), &SourceDocuments::added, this, &Workspace::watchFiles);
    connect(&Worker::alarm(), &WorkerAlarm::jobFailed, this, &Workspace::announced);
    connect(m_watcher.get(), &DiskWatcher::changed, this, &Workspace::followDisk);
}

Workspace::~Workspace() = default;

void Workspace::open(const std::string& input) {
    m_openingInput = input;
    m_editedWhileOpening = false;
    m_holdsOpeningBack = false;
    ++m_openings;
    freeOpener().run(
        {"open"}, this, [this, input] { return scene::loadInput(input, *m_store); },
        [this, opening = m_openings](Result<scene::LoadedInput> loaded) {
            if (opening == m_openings)
                finishOpening(std::move(loaded));
        });
    emit openingChanged();
}

// A load cannot be stopped, so a newer one runs beside it.
Worker& Workspace::freeOpener() {
    constexpr std::size_t mostOpeners = 3;
    if (const auto idle = std::ranges::find_if(m_openers, &Worker::isIdle); idle != m_openers.end())
        return **idle;
    if (m_openers.size() < mostOpeners)
        m_openers.push_back(std::make_unique<Worker>());
    return *m_openers.back();
}

void Workspace::cancelOpening() {
    ++m_openings;
    m_openingInput.clear();
    emit openingChanged();
}

void Workspace::finishOpening(Result<scene::LoadedInput> loaded) {
    const std::string input = std::exchange(m_openingInput, {});
    emit openingChanged();
    if (!loaded)
        return emit failed(loaded.error());
    emit aboutToOpen();
    if (m_holdsOpeningBack || (m_editedWhileOpening && (m_sources->anyModified() || isSceneModified())))
        emit heldBack(input);
    else
        adopt(input, std::move(*loaded));
}

void Workspace::adopt(const std::string& input, scene::LoadedInput loaded) {
    m_input = input;
    m_scene = m_savedScene = std::move(loaded.scene);
    m_currentSlot = loaded.subject;
    m_selection = {};
    m_diagnostics = m_loadWarnings = std::move(loaded.warnings);
    m_shaders.clear();
    m_undoStack.clear();
    m_sources->closeAll();
    reloadShaders();
    emit opened();
    emit sceneChanged();
    emit selectionChanged();
    emit currentSlotChanged();
    emit diagnosticsChanged();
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
    m_editedWhileOpening = true;
    const Selection selection = m_selection;
    const scene::MaterialSlot slot = m_currentSlot;
    keepSelectionValid();
    if (shaderPathsOf(m_scene) != m_shaderPaths)
        reloadShaders();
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

passes::ShaderPtr Workspace::shaderOf(const assets::Material& material) const {
    const auto found = m_shaders.find(material.shader);
    return found == m_shaders.end() ? nullptr : found->second;
}

passes::ShaderPtr Workspace::shader() const {
    return material() ? shaderOf(*material()) : nullptr;
}

void Workspace::reloadShaders() {
    m_shaderPaths = shaderPathsOf(m_scene);
    const auto load = [this, paths = m_shaderPaths] {
        std::vector<passes::ShaderPtr> loaded;
        for (const std::string& path : paths)
            loaded.push_back(m_store->shaders().load(path));
        return loaded;
    };
    m_worker->run({"load"}, this, load, [this, paths = m_shaderPaths](std::vector<passes::ShaderPtr> loaded) {
        if (paths != m_shaderPaths)
            return;
        std::map<std::string, passes::ShaderPtr> shaders;
        for (std::size_t i = 0; i < paths.size(); ++i) {
            const auto known = m_shaders.find(paths[i]);
            const bool keepKnown = known != m_shaders.end() && lostProperties(*known->second, *loaded[i]);
            shaders[paths[i]] = keepKnown ? known->second : loaded[i];
        }
        compileShaders(std::move(loaded));
        watchFiles();
        if (std::exchange(m_shaders, shaders) != shaders)
            emit shadersChanged();
    });
}

void Workspace::compileShaders(std::vector<passes::ShaderPtr> shaders) {
    const auto compile = [shaders = std::move(shaders)] {
        Diagnostics found;
        for (const passes::ShaderPtr& shader : shaders) {
            appendUnique(found, shader->diagnostics);
            passes::compileVariants(*shader, passes::VariantChoice::Default, found);
        }
        return found;
    };
    m_worker->run({"compile", Worker::Priority::Background}, this, compile,
                  [this, paths = m_shaderPaths](const Diagnostics& found) {
                      if (paths != m_shaderPaths)
                          return;
                      m_diagnostics = m_loadWarnings;
                      appendUnique(m_diagnostics, found);
                      watchFiles();
                      emit diagnosticsChanged();
                  });
}

bool Workspace::isIdle() const {
    return m_worker->isIdle() && m_loader->isIdle() && std::ranges::all_of(m_openers, &Worker::isIdle);
}

void Workspace::watchFiles() {
    std::vector<std::string> paths = m_store->dependencies();
    for (const auto& document : m_sources->all())
        paths.push_back(document->path());
    if (!m_input.starts_with("preset:"))
        paths.push_back(m_input);
    m_watcher->watch(std::move(paths));
}

void Workspace::followDisk(const std::string& path) {
    m_store->invalidate(path);
    if (SourceDocument* document = m_sources->find(path))
        document->checkDisk();
    emit filesChanged();
    reloadShaders();
    emit changedOnDisk(path);
}

bool Workspace::editSource(const SourceFile& source, std::vector<Edit> edits) {
    const Result<SourceDocument*> opened = m_sources->open(source.path());
    if (!opened || (*opened)->isReadOnly())
        return false;
    SourceDocument& document = **opened;
    if (SourceFile(source.path(), document.compilerText()).text() != source.text())
        return false;
    const auto offsetOf = [&](std::uint32_t sourceOffset) {
        const Location at = source.locate(sourceOffset, sourceOffset);
        return document.offsetAt(at.line, at.column);
    };
    std::string text = document.text();
    const QByteArray lineEnd = QByteArray::fromStdString(std::string(document.lineEnd()));
    std::ranges::stable_sort(edits, std::greater(), &Edit::begin);
    for (const Edit& edit : edits) {
        const std::size_t begin = offsetOf(edit.begin);
        text.replace(begin, offsetOf(edit.end) - begin,
                     QByteArray::fromStdString(edit.text).replace('\n', lineEnd).toStdString());
    }
    document.replaceText(std::move(text));
    return true;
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
    watchFiles();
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
