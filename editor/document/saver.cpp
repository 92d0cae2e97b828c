#include "editor/document/saver.h"

#include "editor/document/source_documents.h"
#include "editor/document/viewing.h"
#include "editor/document/worker.h"
#include "render/assets/base/file_tree.h"
#include "render/assets/base/formats.h"
#include "render/assets/export/export.h"
#include "render/assets/output/output_check.h"
#include "render/assets/presets.h"
#include "render/compiler/source/files.h"
#include "render/scene/scene_file.h"
#include "render/scene/used_files.h"

#include <QDir>

#include <algorithm>

namespace sheen::editor {
namespace {

bool isMaterialFile(const std::string& path) {
    return !isEmbedded(path) && assets::assetKindOf(path) == assets::AssetKind::Material;
}

QString shownName(const std::string& path) {
    return QString::fromStdString(fileNameOf(path));
}

SceneChange forEachMaterial(MaterialChange change) {
    return [change = std::move(change)](scene::Scene& scene) {
        for (const scene::MaterialId id : scene.materials.ids())
            change(scene.materials.edit(id));
    };
}

SceneChange withMaterial(scene::MaterialId id, const assets::Material& material) {
    return [id, material](scene::Scene& scene) {
        if (scene.materials.find(id))
            scene.materials.edit(id) = material;
    };
}

assets::FileLister usedFilesOf(Workspace& workspace) {
    return scene::listerOfUsedFiles(workspace.input(), workspace.scene(), workspace.store());
}

/// The materials with files of their own that were edited, unless something else was too.
std::optional<std::vector<assets::Material>> tunedMaterialFiles(const Workspace& workspace) {
    const scene::Changes changes = changesBeyondViewing(workspace);
    std::vector<assets::Material> tuned;
    for (const auto& row : changes.materials.rows) {
        if (row.after && isMaterialFile(row.after->origin))
            tuned.push_back(*row.after);
    }
    return changes.isTuning() && tuned.size() == changes.materials.rows.size() ? std::optional(tuned) : std::nullopt;
}

} // namespace

Saver::Saver(Workspace& workspace, SavePrompts prompts, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_prompts(std::move(prompts)) {
    connect(&workspace, &Workspace::opened, this, &Saver::rememberFiles);
    connect(&workspace, &Workspace::opened, this, [this] { m_partlySaved.clear(); });
    connect(&workspace.session(), &Session::changedOnDisk, this, &Saver::followDisk);
}

void Saver::followDisk(const std::string& path) {
    // Whichever file changed: a scene that came back before its materials did has yet to be taken.
    const auto changed =
        std::ranges::find_if(m_knownBytes, [this](const auto& known) { return differsOnDisk(known.first); });
    const std::string asset = path.ends_with(".meta") ? path.substr(0, path.rfind('.')) : path;
    if (changed == m_knownBytes.end() && !(m_workspace.isImported() && scene::isWholeScene(asset)))
        return;
    if (changed == m_knownBytes.end() && tunedMaterialFiles(m_workspace))
        return reload(Tuning::Kept);
    const bool hasEdits = m_workspace.hasSceneFile() ? m_workspace.isSceneModified()
                          : m_workspace.isImported() ? !changesBeyondViewing(m_workspace).empty()
                                                     : !editedMaterials().empty();
    if (hasEdits)
        emit conflictFound(shownName(changed == m_knownBytes.end() ? path : changed->first));
    else
        takeDiskValues();
}

bool Saver::hasUnsavedWork() const {
    return m_workspace.sources().anyModified() ||
           (m_workspace.hasSceneFile() ? m_workspace.isSceneModified() : !changesBeyondViewing(m_workspace).empty());
}

std::vector<scene::MaterialId> Saver::editedMaterials() const {
    std::vector<scene::MaterialId> edited;
    for (const auto& row : m_workspace.savedScene().materials.changesTo(m_workspace.scene().materials).rows) {
        if (row.before && row.after)
            edited.push_back(row.id);
    }
    return edited;
}

const Saver::PartlySaved* Saver::partlySaved(scene::MaterialId id) const {
    const auto found = m_partlySaved.find(id);
    return found != m_partlySaved.end() && found->second.material == m_workspace.scene().materials[id] ? &found->second
                                                                                                       : nullptr;
}

bool Saver::save() {
    std::vector<SourceDocument*> edited;
    for (const auto& document : m_workspace.sources().all()) {
        if (document->isModified() || (document->path() == m_workspace.input() && isEmbedded(document->path())))
            edited.push_back(document.get());
    }
    const bool codeHasFile = m_workspace.material() && !isEmbedded(m_workspace.material()->shader);
    if (assets::isPresetInput(m_workspace.input()) && !codeHasFile)
        return copyPreset() && save();
    for (SourceDocument* document : edited) {
        if (!saveSource(*document))
            return false;
    }
    if (m_workspace.hasSceneFile())
        return !m_workspace.isSceneModified() || writeScene(m_workspace.input());
    bool wroteAny = !edited.empty();
    for (const scene::MaterialId id : editedMaterials()) {
        const std::string origin = m_workspace.scene().materials[id].origin;
        if (!isMaterialFile(origin) || partlySaved(id))
            continue;
        if (!writeMaterial(id, origin))
            return false;
        wroteAny = true;
    }
    if (wroteAny || !hasUnsavedWork())
        return true;
    const std::vector<scene::MaterialId> left = editedMaterials();
    if (const PartlySaved* partly = left.size() == 1 ? partlySaved(left.front()) : nullptr)
        return settleLosses(left.front(), std::vector(partly->losses));
    const scene::MaterialId current = scene::materialIn(m_workspace.scene(), m_workspace.currentSlot());
    // A material with no file of its own is tied to its objects only by a scene.
    return left == std::vector{current} && !m_workspace.isImported() ? saveMaterialAs(m_workspace.currentSlot())
                                                                     : saveSceneAs();
}

bool Saver::settleLosses(scene::MaterialId id, const std::vector<std::string>& losses) {
    const assets::Material material = m_workspace.scene().materials[id];
    constexpr std::size_t mostShown = 12;
    QStringList lines;
    for (std::size_t index = 0; index < std::min(losses.size(), mostShown); ++index)
        lines << "• " + QString::fromStdString(losses[index]);
    if (losses.size() > mostShown)
        lines << "• " + tr("and %1 more").arg(losses.size() - mostShown);
    const int answer =
        m_prompts.choose(tr("%1 is saved, but a Unity material cannot hold:").arg(shownName(material.origin)),
                         lines.join('\n') + "\n\n" + tr("A Sheen material holds everything."),
                         {tr("Save as Sheen Material…"), tr("Leave Out"), tr("Cancel")});
    if (answer == 0)
        return saveMaterialAs(id, {tr("Sheen material (*.sheenmat)")});
    if (answer == 1)
        m_workspace.markSaved(m_workspace.input(), withMaterial(id, material));
    return answer == 1;
}

bool Saver::saveEverything() {
    // Each round saves one kind: what has a file, then the material, what its file cannot hold, and the scene.
    while (hasUnsavedWork()) {
        if (!save())
            return false;
    }
    return true;
}

bool Saver::mayOverwrite(const std::string& path, bool changedOnDisk) {
    if (!changedOnDisk)
        return true;
    // A merge may have changed it, and then there is no point in asking.
    if (const Result<void> checked = assets::checkOutputs({{path}}); !checked)
        return report(checked, path);
    return m_prompts.confirm(
        tr("%1 was changed by another program. Replace it with your version?").arg(shownName(path)), tr("Replace"));
}

bool Saver::report(const Result<void>& result, const std::string& path) {
    if (result)
        m_workspace.notices().announce(tr("Saved %1").arg(shownName(path)));
    else
        m_workspace.notices().fail(result.error());
    return result.has_value();
}

bool Saver::saveSource(SourceDocument& document) {
    if (isEmbedded(document.path()))
        return saveSourceAs(document);
    document.checkDisk();
    return writeSource(document, std::string(document.path()));
}

bool Saver::saveSourceAs(SourceDocument& document) {
    const QString filter = tr("Code (*.%1)").arg(QString::fromStdString(extensionOf(document.path())));
    const std::string& own = document.path();
    const auto path =
        m_prompts.askPath(tr("Save Code As"), isEmbedded(own) ? shownName(own) : QString::fromStdString(own), {filter});
    return path && writeSource(document, *path);
}

bool Saver::writeSource(SourceDocument& document, const std::string& path) {
    const std::string oldPath = document.path();
    // In place, conflict markers that the editor has shown are the user's to resolve.
    const bool isInPlace = path == oldPath || assets::isSameFile(path, oldPath);
    if (!isInPlace) {
        const assets::InputFiles inputs({usedFilesOf(m_workspace)});
        if (const Result<void> checked = assets::checkOutputs({{path}}, inputs); !checked)
            return report(checked, path);
    }
    if (!mayOverwrite(path, isInPlace && document.hasConflict()) ||
        !report(m_workspace.sources().saveAs(document, path), path))
        return false;
    if (path != oldPath) {
        m_workspace.rewriteMaterials([&](scene::MaterialId, assets::Material& material) {
            if (material.shader == oldPath)
                material.shader = path;
            if (material.origin == oldPath)
                material.origin = path;
        });
        // The files that name the old shader have yet to be told.
        const bool namedOnDisk = m_workspace.hasSceneFile();
        m_workspace.markSaved(m_workspace.input() == oldPath ? path : m_workspace.input(),
                              forEachMaterial([&](assets::Material& material) {
                                  if (material.shader == path && (namedOnDisk || isMaterialFile(material.origin)))
                                      material.shader = oldPath;
                              }));
    }
    return true;
}

bool Saver::saveMaterialAs(scene::MaterialSlot slot) {
    return saveMaterialAs(scene::materialIn(m_workspace.scene(), slot),
                          {tr("Sheen material (*.sheenmat)"), tr("Unity material (*.mat)")});
}

bool Saver::saveMaterialAs(scene::MaterialId id, const QStringList& filters) {
    const assets::Material* material = m_workspace.scene().materials.find(id);
    if (!material)
        return false;
    // A material that names an embedded shader would come back without the edits to it.
    SourceDocument* code = m_workspace.sources().find(material->shader);
    if (code && isEmbedded(code->path()) && code->isModified() && !saveSourceAs(*code))
        return false;
    material = m_workspace.scene().materials.find(id);
    std::string name = assets::materialName(*material);
    if (const std::string& beside = isMaterialFile(material->origin) ? material->origin : material->shader;
        !isEmbedded(beside))
        name = resolvePath(folderOf(beside), name);
    const auto path = m_prompts.askPath(tr("Save Material As"), QString::fromStdString(name), filters);
    return path && writeMaterial(id, *path);
}

bool Saver::writeMaterial(scene::MaterialId id, const std::string& path) {
    if (!mayOverwrite(path, differsOnDisk(path)))
        return false;
    const QString binary = tr("%1 is in Unity's binary format. Rewrite it as text, which Unity also reads?");
    if (assets::isBinaryMat(path) && !m_prompts.confirm(binary.arg(shownName(path)), tr("Write as Text")))
        return false;
    assets::Material material = m_workspace.scene().materials[id];
    const Result<assets::ExportReport> written =
        assets::saveMaterial(material, path, m_workspace.store(), {.inputs = usedFilesOf(m_workspace)});
    if (!report(written.map([](const auto&) {}), path))
        return false;
    m_workspace.store().invalidate(path);
    const std::string oldOrigin = std::exchange(material.origin, path);
    m_workspace.rewriteMaterials([&](scene::MaterialId other, assets::Material& held) {
        if (other == id)
            held.origin = path;
    });
    // What the file cannot hold stays unsaved, and so is asked about and kept for recovery.
    assets::Material saved = written->losses.empty() ? material : written->held;
    saved.origin = path;
    m_partlySaved.erase(id);
    if (!written->losses.empty())
        m_partlySaved[id] = {material, written->losses};
    m_workspace.markSaved(m_workspace.input() == oldOrigin ? path : m_workspace.input(),
                          m_workspace.hasSceneFile() ? [](scene::Scene&) {} : withMaterial(id, saved));
    rememberFiles();
    if (!written->warnings.empty())
        m_workspace.notices().announce(
            tr("Saved %1, but: %2").arg(shownName(path), QString::fromStdString(written->warnings[0].message)));
    else if (!written->losses.empty())
        m_workspace.notices().announce(
            tr("Saved %1, without %2").arg(shownName(path), QString::fromStdString(written->losses[0])));
    return true;
}

bool Saver::saveSceneAs() {
    const std::string& input = m_workspace.input();
    const std::string name = m_workspace.hasSceneFile() ? input
                             : m_workspace.isImported() ? assets::stemOf(input) + ".json"
                                                        : "scene.json";
    const auto path =
        m_prompts.askPath(tr("Save Scene As"), QString::fromStdString(name), {tr("Sheen scene (*.json)")});
    if (!path)
        return false;
    const bool isOwnFile = m_workspace.hasSceneFile() && assets::isSameFile(*path, m_workspace.input());
    return writeScene(std::string(isOwnFile ? m_workspace.input() : *path));
}

bool Saver::writeScene(const std::string& path) {
    if (!mayOverwrite(path, differsOnDisk(path)))
        return false;
    const std::string model = m_workspace.hasSceneFile() ? m_workspace.input() : "";
    if (!report(scene::writeScene(m_workspace.scene(), path, m_workspace.store(), model), path))
        return false;
    m_workspace.markSaved(path, [this](scene::Scene& saved) { saved = m_workspace.scene(); });
    rememberFiles();
    return true;
}

bool Saver::copyPreset() {
    const Result<assets::Preset> preset = assets::findPreset(m_workspace.input());
    if (!preset)
        return report(tl::unexpected(preset.error()), {});
    const auto folder =
        m_prompts.askPath(tr("Save a Copy of the Preset in a New Folder"), QString::fromStdString(preset->name), {});
    if (!folder)
        return false;
    if (isFile(*folder) || (isFolder(*folder) && !QDir(QString::fromStdString(*folder)).isEmpty()))
        return report(
            failure(code::outputConflict, {*folder}, phrase("this name is taken; the copy needs a folder of its own")),
            {});
    if (!report(assets::copyPreset(*preset, *folder), *folder))
        return false;
    const auto moved = [&](const std::string& path) {
        const std::string full = path == preset->input() ? preset->materialPath() : path;
        return full.starts_with(preset->folder() + '/') ? *folder + full.substr(preset->folder().size()) : full;
    };
    for (const auto& document : m_workspace.sources().all()) {
        if (const std::string path = moved(document->path()); path != document->path() && !writeSource(*document, path))
            return false;
    }
    m_workspace.rewriteMaterials([&](scene::MaterialId, assets::Material& material) {
        material.shader = moved(material.shader);
        material.origin = moved(material.origin);
    });
    const scene::MaterialId id = scene::materialIn(m_workspace.scene(), m_workspace.currentSlot());
    if (m_workspace.material() && isMaterialFile(m_workspace.material()->origin) &&
        !writeMaterial(id, std::string(m_workspace.material()->origin)))
        return false;
    return writeScene(moved(preset->scenePath()));
}

void Saver::rememberFiles() {
    m_knownBytes.clear();
    if (m_workspace.hasSceneFile())
        m_knownBytes[m_workspace.input()];
    for (const assets::Material& material : m_workspace.savedScene().materials) {
        if (isMaterialFile(material.origin))
            m_knownBytes[material.origin];
    }
    for (auto& [path, bytes] : m_knownBytes)
        bytes = readBytes(path).value_or("");
}

bool Saver::differsOnDisk(const std::string& path) const {
    const auto known = m_knownBytes.find(path);
    return known != m_knownBytes.end() && readBytes(path).value_or(known->second) != known->second;
}

void Saver::reload(Tuning tuning) {
    const auto load = [&store = m_workspace.store(), input = m_workspace.input()] {
        return scene::loadInput(input, store);
    };
    m_workspace.session().loader().run(
        {"reload"}, this, load, [this, tuning, input = m_workspace.input()](Result<scene::LoadedInput> loaded) {
            if (input != m_workspace.input())
                return;
            if (!loaded) {
                m_workspace.session().watchFiles();
                return m_workspace.notices().announce(QString::fromStdString(toString(loaded.error())));
            }
            if (m_workspace.isImported()) {
                const auto tuned = tuning == Tuning::Kept ? tunedMaterialFiles(m_workspace) : std::nullopt;
                m_workspace.reimport(std::move(*loaded), tuned.value_or(std::vector<assets::Material>()));
                m_partlySaved.clear();
                return rememberFiles();
            }
            loaded->scene.camera.transform = m_workspace.scene().camera.transform;
            loaded->scene.time = m_workspace.scene().time;
            const assets::Material* fresh = scene::materialAt(loaded->scene, loaded->subject);
            const scene::Scene reread = scene::withIdsOf(loaded->scene, m_workspace.scene());
            const SceneChange take = m_workspace.hasSceneFile()
                                         ? SceneChange([&](scene::Scene& scene) { scene = reread; })
                                         : forEachMaterial([fresh](assets::Material& material) {
                                               if (fresh && material.origin == fresh->origin)
                                                   material = *fresh;
                                           });
            m_workspace.edit(tr("Reload from Disk"), take);
            m_workspace.markSaved(input, take);
            m_partlySaved.clear();
            rememberFiles();
        });
}

} // namespace sheen::editor
