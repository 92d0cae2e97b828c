#include "editor/document/recovery.h"

#include "editor/document/set_up.h"
#include "editor/document/source_documents.h"
#include "editor/document/viewing.h"
#include "editor/document/workspace.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/spare_memory.h"
#include "render/scene/scene_file.h"

#include <QCoreApplication>
#include <QDir>
#include <QUuid>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace sheen::editor {
namespace {

constexpr int recoveryVersion = 2;
constexpr int copyDelayMilliseconds = 300;

std::string workFileIn(const QString& folder) {
    return (folder + "/work.json").toStdString();
}

std::string toBase64(const std::string& bytes) {
    return QByteArray::fromStdString(bytes).toBase64().toStdString();
}

std::string fromBase64(const std::string& text) {
    return QByteArray::fromBase64(QByteArray::fromStdString(text)).toStdString();
}

std::string workText(const AbandonedWork& work) {
    auto documents = nlohmann::json::array();
    for (const AbandonedWork::Edited& edited : work.documents) {
        auto sources = nlohmann::json::array();
        for (const AbandonedWork::Source& source : edited.sources)
            sources.push_back({{"path", source.path},
                               {"disk", toBase64(source.diskBytes)},
                               {"edited", toBase64(source.editedBytes)}});
        documents.push_back({{"input", edited.input},
                             {"scene", edited.scene},
                             {"materials", edited.materials},
                             {"sources", std::move(sources)}});
    }
    const nlohmann::json root{{"version", recoveryVersion}, {"input", work.input}, {"documents", std::move(documents)}};
    return root.dump(4, ' ', false, nlohmann::json::error_handler_t::replace);
}

/// False for a copy that is damaged or from a newer version. It is left where it is.
bool readWork(AbandonedWork& work) {
    work.written = QFileInfo(QString::fromStdString(workFileIn(work.folder))).lastModified();
    work.diedWhileDrawing = readBytes((work.folder + "/drawing").toStdString()).value_or("") == "1";
    try {
        const auto root = nlohmann::json::parse(readBytes(workFileIn(work.folder)).value_or(""));
        work.input = root.value("input", "");
        // Version 1 has a single document, whose keys stand at the top.
        for (const nlohmann::json& document : root.value("documents", nlohmann::json::array({root}))) {
            AbandonedWork::Edited edited{document.value("input", ""), document.value("scene", ""),
                                         document.value("materials", "")};
            for (const nlohmann::json& source : document.value("sources", nlohmann::json::array()))
                edited.sources.push_back(
                    {source.at("path"), fromBase64(source.at("disk")), fromBase64(source.at("edited"))});
            if (!edited.scene.empty() || !edited.materials.empty() || !edited.sources.empty())
                work.documents.push_back(std::move(edited));
        }
        return root.value("version", recoveryVersion) <= recoveryVersion;
    } catch (const nlohmann::json::exception&) {
        return false;
    }
}

/// An object for each edited material, named after its place among the saved scene's.
scene::Scene sceneOfMaterials(const scene::Changes& tuning, const scene::Scene& saved) {
    scene::Scene scene;
    for (const auto& row : tuning.materials.rows)
        scene.objects.add(
            {.name = std::to_string(saved.materials.indexOf(row.id)), .materials = {scene.materials.add(*row.after)}});
    return scene;
}

void takeMaterials(scene::Scene& scene, const scene::Scene& edited) {
    for (const scene::Object& object : edited.objects) {
        const assets::Material& material = edited.materials[object.materials.at(0)];
        const auto isSame = [&](const assets::Material& other) {
            return other.origin == material.origin && other.name == material.name;
        };
        const std::size_t place = QString::fromStdString(object.name).toUInt();
        if (place < scene.materials.size() && isSame(scene.materials[place]))
            scene.materials.edit(place) = material;
        else if (const auto moved = std::ranges::find_if(scene.materials, isSame); moved != scene.materials.end())
            scene.materials.edit(moved.id()) = material;
    }
}

/// A scene's text makes overrides of all that was tuned. Those that were none before go to their files again.
void keepOverridesOf(const scene::Scene& saved, scene::Scene& scene) {
    for (const scene::MaterialId id : scene.materials.ids()) {
        assets::Material& material = scene.materials.edit(id);
        const assets::Material* known = saved.materials.find(id);
        material.overrides = known && known->origin == material.origin ? known->overrides : assets::Overrides();
    }
}

/// What a worker needs to write a document's copy.
struct Snapshot {
    AbandonedWork::Edited edited;
    std::optional<scene::Scene> scene;
    std::string AbandonedWork::Edited::*text = &AbandonedWork::Edited::scene;
};

Snapshot snapshotOf(const Document& document) {
    Snapshot snapshot{{.input = document.input()}};
    for (const SourceDocument* source : document.heldSources()) {
        // New code is nowhere else, even if it is not edited.
        if (!source->isModified() && isFile(source->path()))
            continue;
        std::string diskBytes = roomFor(source->diskBytes().size());
        diskBytes = source->diskBytes();
        snapshot.edited.sources.push_back({source->path(), std::move(diskBytes), source->bytes()});
    }
    if (document.isSceneModified())
        snapshot.scene = document.scene();
    // An imported scene can be huge, and may have changed by the time that the edits come back.
    if (const scene::Changes changes = document.isImported() ? changesBeyondViewing(document) : scene::Changes();
        document.isImported() && changes.isTuning()) {
        snapshot.scene =
            changes.empty() ? std::nullopt : std::optional(sceneOfMaterials(changes, document.savedScene()));
        snapshot.text = &AbandonedWork::Edited::materials;
    }
    return snapshot;
}

void removeWork(const QString& folder, QLockFile& lock) {
    // The copy goes first, so that no other instance finds it unlocked.
    QFile::remove(QString::fromStdString(workFileIn(folder)));
    lock.unlock();
    QDir(folder).removeRecursively();
}

} // namespace

void AbandonedWork::discard() {
    removeWork(folder, *lock);
}

Recovery::Recovery(Workspace& workspace, const QString& root)
    : m_workspace(workspace), m_folder(root + '/' + QUuid::createUuid().toString(QUuid::Id128)),
      m_lock(m_folder + "/lock"), m_drawingFile(m_folder + "/drawing") {
    QDir().mkpath(m_folder);
    if (m_lock.tryLock() && m_drawingFile.open(QIODevice::ReadWrite) && m_drawingFile.putChar('0') &&
        m_drawingFile.flush())
        m_drawingFlag = m_drawingFile.map(0, 1);
    m_timer.setSingleShot(true);
    m_timer.setInterval(copyDelayMilliseconds);
    connect(&m_timer, &QTimer::timeout, this, [this] { write(); });
    // At once, since the first frame is the likeliest to bring the driver down.
    connect(&workspace, &Workspace::switched, this, [this] { write(); });
    connect(&workspace, &Workspace::documentTouched, this, &Recovery::schedule);
    connect(&workspace, &Workspace::documentsChanged, this, &Recovery::schedule);
    connect(&workspace.sources(), &SourceDocuments::textChanged, this, &Recovery::schedule);
    connect(&workspace.sources(), &SourceDocuments::stateChanged, this, &Recovery::schedule);
    // Quitting may not wait for the destructor.
    connect(QCoreApplication::instance(), &QCoreApplication::aboutToQuit, this, &Recovery::close);
}

Recovery::~Recovery() {
    close();
}

void Recovery::close() {
    m_timer.stop();
    m_worker.stop();
    // Windows deletes no file that is mapped.
    if (m_drawingFlag)
        m_drawingFile.unmap(std::exchange(m_drawingFlag, nullptr));
    m_drawingFile.close();
    removeWork(m_folder, m_lock);
}

void Recovery::expect(const std::string& input) {
    m_expectedInput = input;
    write();
}

void Recovery::setDrawing(bool drawing) {
    if (m_drawingFlag)
        *m_drawingFlag = drawing ? '1' : '0';
}

void Recovery::schedule() {
    // Not restarted, so that steady typing cannot put the copy off.
    if (!m_timer.isActive())
        m_timer.start();
}

void Recovery::write(std::function<void()> written) {
    AbandonedWork work{.folder = m_folder,
                       .input = m_workspace.input().empty() ? m_expectedInput : m_workspace.input()};
    std::vector<Document*> documents = m_workspace.documents();
    if (m_workspace.input().empty())
        documents.push_back(&m_workspace.document());
    std::vector<Snapshot> snapshots;
    for (const Document* document : documents) {
        if (document->hasUnsavedWork())
            snapshots.push_back(snapshotOf(*document));
    }
    auto job = [work = std::move(work), snapshots = std::move(snapshots), &store = m_workspace.store()]() mutable {
        for (Snapshot& snapshot : snapshots) {
            if (snapshot.scene)
                snapshot.edited.*snapshot.text = scene::sceneText(*snapshot.scene, workFileIn(work.folder), store);
            work.documents.push_back(std::move(snapshot.edited));
        }
        return writeAtomically(workFileIn(work.folder), workText(work));
    };
    m_worker.run({written ? "" : "copy"}, this, std::move(job), [this, written](const Result<void>& result) {
        if (result && written)
            written();
        const bool isNewFailure = !result && !m_warned;
        m_warned = !result;
        if (isNewFailure)
            m_workspace.notices().announce(tr("Unsaved edits cannot be kept for recovery: %1")
                                               .arg(QString::fromStdString(toString(result.error()))));
    });
}

std::vector<AbandonedWork> Recovery::findAbandoned(const QString& root) {
    std::vector<AbandonedWork> found;
    for (const QFileInfo& entry : QDir(root).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        AbandonedWork work{entry.filePath(), std::make_shared<QLockFile>(entry.filePath() + "/lock")};
        // Only a dead owner makes a lock stale, however old it is.
        work.lock->setStaleLockTime(0);
        // A folder with no copy yet may belong to an instance that is starting and has not locked it.
        if (isFile(workFileIn(work.folder)) && work.lock->tryLock() && readWork(work))
            found.push_back(std::move(work));
    }
    std::ranges::sort(found, std::greater(), &AbandonedWork::written);
    return found;
}

void Recovery::restore(AbandonedWork work) {
    // Any of the documents may load a file that another has the edits to.
    assets::AssetStore& store = m_workspace.store();
    for (const AbandonedWork::Edited& edited : work.documents) {
        for (const AbandonedWork::Source& source : edited.sources) {
            const SourceDocument file(source.path, source.editedBytes);
            if (file.isCompanion())
                store.unsaved().set(source.path, file.text());
            else
                store.shaders().setUnsavedText(source.path, file.compilerText());
        }
    }
    bool isWhole = true;
    for (AbandonedWork::Edited& edited : work.documents) {
        if (const Result<void> restored = restore(edited, work.folder); !restored) {
            m_workspace.notices().fail(restored.error());
            isWhole = false;
        }
    }
    if (Document* shown = m_workspace.find(work.input); shown && shown->isLoaded())
        m_workspace.show(*shown);
    // Else the folder stays, so the scene can be had once its files are back.
    if (isWhole)
        write([work]() mutable { work.discard(); });
}

Result<void> Recovery::restore(AbandonedWork::Edited& edited, const QString& folder) {
    assets::AssetStore& store = m_workspace.store();
    if (!edited.input.empty())
        m_workspace.adopt(edited.input, loadDocument(edited.input, store).value_or(scene::LoadedInput()));
    Document& document = m_workspace.document();
    for (AbandonedWork::Source& source : edited.sources) {
        // An earlier document may have brought it back.
        SourceDocument* code = m_workspace.sources().find(source.path);
        if (!code || !code->isModified())
            code = &m_workspace.sources().add(source.path, std::move(source.diskBytes));
        document.showSource(*code);
        code->restoreBytes(source.editedBytes);
        code->checkDisk();
    }
    if (edited.scene.empty() && edited.materials.empty())
        return {};
    Diagnostics warnings;
    return scene::parseScene(edited.scene.empty() ? edited.materials : edited.scene, workFileIn(folder), store,
                             warnings)
        .map([&](const scene::Scene& read) {
            document.edit(tr("Recover Edits"), [&](scene::Scene& scene) {
                if (edited.scene.empty())
                    return takeMaterials(scene, read);
                scene = scene::withIdsOf(read, scene);
                keepOverridesOf(document.savedScene(), scene);
            });
        });
}

} // namespace sheen::editor
