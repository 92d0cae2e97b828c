#include "editor/document/saver.h"

#include "editor/document/set_up.h"
#include "editor/document/source_documents.h"
#include "editor/document/viewing.h"
#include "editor/document/worker.h"
#include "render/assets/base/file_tree.h"
#include "render/assets/base/formats.h"
#include "render/assets/export/export.h"
#include "render/assets/material/overrides.h"
#include "render/assets/output/output_check.h"
#include "render/assets/presets.h"
#include "render/compiler/source/files.h"
#include "render/os/file_facts.h"
#include "render/scene/scene_file.h"
#include "render/scene/used_files.h"

#include <QLocale>
#include <algorithm>

namespace sheen::editor {
namespace {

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

assets::FileLister usedFilesOf(const Document& document) {
    return scene::listerOfUsedFiles(document.input(), document.scene(), document.session().store());
}

std::vector<scene::MaterialId> editedMaterials(const Document& document) {
    std::vector<scene::MaterialId> edited;
    for (const auto& row : document.savedScene().materials.changesTo(document.scene().materials).rows) {
        if (row.before && row.after)
            edited.push_back(row.id);
    }
    return edited;
}

void followMovedShader(Document& document, const std::string& from, const std::string& to) {
    document.rewriteMaterials([&](scene::MaterialId, assets::Material& material) {
        if (material.shader == from)
            material.shader = to;
        if (material.origin == from)
            material.origin = to;
    });
    // The files that name the old shader have yet to be told.
    const bool namedOnDisk = document.hasSceneFile();
    document.markSaved(document.input() == from ? to : document.input(),
                       forEachMaterial([&](assets::Material& material) {
                           if (material.shader == to && (namedOnDisk || isMaterialFile(material.origin)))
                               material.shader = from;
                       }));
}

} // namespace

QString Saver::shownName(const std::string& path) {
    return QString::fromStdString(fileNameOf(path));
}

bool Saver::save() {
    return saveDocuments(m_workspace.documents());
}

bool Saver::saveEverything(Document& document) {
    if (document.hasUnsavedWork())
        m_workspace.show(document);
    // Each round saves one kind: what has a file, then the material, what its file cannot hold, and the scene.
    while (document.hasUnsavedWork()) {
        if (!saveDocuments({}))
            return false;
    }
    return true;
}

bool Saver::saveDocuments(const std::vector<Document*>& documents) {
    m_savedNames.clear();
    m_caveat.clear();
    m_workspace.shareEdits();
    Document& shown = m_workspace.document();
    for (Document* document : documents) {
        if (document != &shown && document->isLoaded() && !saveFilesOf(*document))
            return false;
    }
    const bool mayAsk = m_savedNames.isEmpty() || shown.hasUnsavedWork();
    if (mayAsk && assets::isPresetInput(shown.input()) &&
        !(shown.material() && !isEmbedded(shown.material()->shader)) && !copyPreset())
        return false;
    for (SourceDocument* source : std::vector(shown.sources())) {
        const bool isNew = mayAsk && source->path() == shown.input();
        if (isEmbedded(source->path()) && (source->isModified() || isNew) && !saveSourceAs(*source))
            return false;
    }
    if (!saveFilesOf(shown))
        return false;
    if (m_savedNames.isEmpty())
        return !shown.hasUnsavedWork() || placeTheRest(shown);
    if (m_caveat.isEmpty() && shown.hasUnsavedWork())
        m_caveat = tr("The other changes have no file yet: save again to choose one.");
    constexpr qsizetype mostNamed = 5;
    if (const qsizetype more = m_savedNames.size() - mostNamed; more > 1)
        m_savedNames = m_savedNames.first(mostNamed) << tr("%1 more").arg(more);
    m_workspace.notices().announce(tr("Saved %1.").arg(QLocale().createSeparatedList(m_savedNames)) + ' ' + m_caveat);
    return true;
}

bool Saver::saveFilesOf(Document& document) {
    for (SourceDocument* source : std::vector(document.sources())) {
        if (source->isModified() && !isEmbedded(source->path()) && !saveSource(*source))
            return false;
    }
    if (!saveCompanionsOf(document))
        return false;
    const MaterialFiles unsaved = unsavedMaterials(document);
    if (document.hasSceneFile() && !unsaved.empty() && !dropAppliedOverrides(document))
        return false;
    for (const auto& [path, material] : unsaved) {
        const std::optional<assets::Material> held = writeMaterial(document, material, path);
        if (!held)
            return false;
        markWritten(material, *held);
    }
    if (document.hasSceneFile())
        return !document.isSceneModified() || writeScene(document, std::string(document.input()));
    return !document.hasSetUp() || keepSetUp(document);
}

bool Saver::saveCompanionsOf(const Document& document) {
    std::set<std::string> paths{document.input(), setUpFileOf(document.input())};
    for (const assets::Material& material : document.scene().materials)
        paths.insert(material.origin);
    for (const SourceDocument* source : document.heldSources())
        paths.insert(source->path());
    return std::ranges::all_of(paths, std::bind_front(&Saver::saveCompanion, this));
}

// Whichever document holds it, a rename must be in a file before tuned values are fitted into that.
bool Saver::saveCompanion(const std::string& path) {
    SourceDocument* companion = SourceDocument::isCompanion(path) ? m_workspace.sources().find(path) : nullptr;
    if (!companion)
        return true;
    // The others have yet to take, or to be asked about, what another program wrote.
    std::vector<Document*> upToDate = m_workspace.documents();
    std::erase_if(upToDate, [&](Document* user) { return user->files().differsOnDisk(path); });
    // One that was moved or deleted meanwhile is not brought back.
    if (companion->isModified() && isFile(path) && !saveSource(*companion))
        return false;
    m_workspace.sources().close(*companion);
    for (Document* user : upToDate)
        user->files().remember(path);
    return true;
}

bool Saver::placeTheRest(Document& document) {
    const std::vector<scene::MaterialId> left = editedMaterials(document);
    for (const scene::MaterialId id : left) {
        if (const Written* written = lastWritten(document.scene().materials[id]))
            return settleLosses(id, std::vector(written->losses));
    }
    const scene::MaterialId current = scene::materialIn(document.scene(), document.currentSlot());
    // A material with no file of its own is tied to its objects only by a scene.
    return left == std::vector{current} && !document.isImported() ? saveMaterialAs(document.currentSlot())
                                                                  : saveSceneAs();
}

MaterialFiles Saver::unsavedMaterials(const Document& document) const {
    const scene::Changes changes = scene::changesBetween(document.savedScene(), document.scene());
    MaterialFiles files = editedFiles(changes);
    Diagnostics ignored;
    for (const auto& row : changes.materials.rows) {
        if (row.before || !isMaterialFile(row.after->origin))
            continue;
        assets::Material file = assets::withoutOverrides(*row.after);
        if (m_workspace.store().material(file.origin, ignored) != file)
            files.emplace(row.after->origin, std::move(file));
    }
    // Once it is written, only a scene file can take what is left of it.
    if (!document.hasSceneFile())
        std::erase_if(files, [this](const auto& file) { return lastWritten(file.second) != nullptr; });
    return files;
}

const Saver::Written* Saver::lastWritten(const assets::Material& material) const {
    const auto found = m_written.find(material.origin);
    const bool holds = found != m_written.end() && found->second.material == material &&
                       readBytes(material.origin) == found->second.bytes;
    return holds ? &found->second : nullptr;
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
        m_workspace.document().markSaved(m_workspace.input(), withMaterial(id, material));
    return answer == 1;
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
    if (!result) {
        m_workspace.notices().fail(result.error());
        return false;
    }
    m_workspace.notices().announce(tr("Saved %1.").arg(shownName(path)));
    m_savedNames << shownName(path);
    m_savedNames.removeDuplicates();
    return true;
}

bool Saver::saveSource(SourceDocument& source) {
    if (isEmbedded(source.path()))
        return saveSourceAs(source);
    source.checkDisk();
    return writeSource(source, std::string(source.path()));
}

bool Saver::writeSource(SourceDocument& source, const std::string& path) {
    const std::string oldPath = source.path();
    // In place, conflict markers that the editor has shown are the user's to resolve.
    const bool isInPlace = path == oldPath || os::isSameFile(path, oldPath);
    if (!isInPlace) {
        const assets::InputFiles inputs({usedFilesOf(m_workspace.document())});
        if (const Result<void> checked = assets::checkOutputs({{path}}, inputs); !checked)
            return report(checked, path);
    }
    if (!mayOverwrite(path, isInPlace && source.hasConflict()) ||
        !report(m_workspace.sources().saveAs(source, path), path))
        return false;
    for (Document* document : m_workspace.documents()) {
        if (path == oldPath || std::ranges::count(document->sources(), &source) == 0)
            continue;
        const bool hadFile = document->hasSetUp();
        followMovedShader(*document, oldPath, path);
        // What was only looked at goes along too. Unsaved edits wait for their save.
        if (document->input() == path && !hadFile)
            forgetSetUp(oldPath);
        if (document->input() == path && !document->hasUnsavedValues())
            std::ignore = writeSetUp(path, document->scene(), m_workspace.store());
    }
    return true;
}

std::optional<assets::Material> Saver::writeMaterial(const Document& document, assets::Material material,
                                                     const std::string& path) {
    if (!saveCompanion(path) || !mayOverwrite(path, document.files().differsOnDisk(path)))
        return std::nullopt;
    const QString binary = tr("%1 is in Unity's binary format. Rewrite it as text, which Unity also reads?");
    if (assets::isBinaryMat(path) && !m_prompts.confirm(binary.arg(shownName(path)), tr("Write as Text")))
        return std::nullopt;
    Result<assets::ExportReport> written =
        assets::saveMaterial(material, path, m_workspace.store(), {.inputs = usedFilesOf(document)});
    if (!report(written.map([](const auto&) {}), path))
        return std::nullopt;
    m_workspace.store().invalidate(path);
    if (!written->warnings.empty())
        m_caveat = tr("But: %1").arg(QString::fromStdString(written->warnings[0].message));
    else if (!written->losses.empty() && !document.hasSceneFile())
        m_caveat = tr("It cannot hold %1.").arg(QString::fromStdString(written->losses[0]));
    if (!m_caveat.isEmpty())
        m_workspace.notices().announce(tr("Saved %1.").arg(shownName(path)) + ' ' + m_caveat);
    assets::Material held = written->losses.empty() ? material : std::move(written->held);
    for (assets::Material* version : {&material, &held}) {
        version->origin = path;
        version->name.clear();
    }
    m_written[path] = {std::move(material), std::move(written->losses), readBytes(path).value_or("")};
    return held;
}

void Saver::markWritten(const assets::Material& given, const assets::Material& held) {
    Diagnostics ignored;
    const assets::Material file = m_workspace.store().material(given.origin, ignored).value_or(held);
    const assets::MaterialParts lost = assets::differingParts(given, held);
    // In a scene file, what the material's file cannot hold becomes an override.
    const SceneChange settle = forEachMaterial([&](assets::Material& material) {
        if (material.origin != given.origin)
            return;
        assets::Material settled = assets::withOverridesOf(material, file);
        assets::takeParts(settled, material, lost);
        assets::markOverrides(settled, file);
        material = std::move(settled);
    });
    for (Document* document : m_workspace.documents()) {
        if (std::ranges::count(document->scene().materials, given.origin, &assets::Material::origin) == 0)
            continue;
        // Elsewhere it stays unsaved, and so is asked about and kept for recovery.
        const MaterialFiles saved{{given.origin, document->hasSceneFile() ? file : held}};
        document->amend([&](scene::Scene& scene) {
            shareFiles({{given.origin, given}}, scene);
            if (document->hasSceneFile())
                settle(scene);
        });
        document->markSaved(document->input(), [&](scene::Scene& scene) { shareFiles(saved, scene); });
        document->files().remember(given.origin);
    }
    m_workspace.forgetEdits();
}

// A save of the scene changes only what differs, and once the material's file has an applied value, nothing does.
bool Saver::dropAppliedOverrides(Document& document) {
    scene::Scene scene = document.savedScene();
    for (const scene::MaterialId id : editedMaterials(document)) {
        assets::Material kept = scene.materials[id];
        const assets::Material file = assets::withoutOverrides(kept);
        kept.overrides.parts = document.scene().materials[id].overrides.parts;
        if (kept.overrides.parts != scene.materials[id].overrides.parts)
            scene.materials.edit(id) = assets::withOverridesOf(kept, file);
    }
    if (scene == document.savedScene())
        return true;
    const std::string& path = document.input();
    if (!mayOverwrite(path, document.files().differsOnDisk(path)) ||
        !report(scene::writeScene(scene, path, m_workspace.store(), path), path))
        return false;
    document.files().remember(path);
    return true;
}

bool Saver::writeScene(Document& document, const std::string& path) {
    if (!saveCompanion(path) || !mayOverwrite(path, document.files().differsOnDisk(path)))
        return false;
    const std::string model = document.hasSceneFile() ? document.input() : "";
    if (!report(scene::writeScene(document.scene(), path, m_workspace.store(), model), path))
        return false;
    document.amend([this](scene::Scene& scene) { markOverrides(scene, m_workspace.store()); });
    document.markSaved(path, [&](scene::Scene& saved) { saved = document.scene(); });
    document.files().remember(path);
    return true;
}

bool Saver::keepSetUp(Document& document, SetUp when) {
    const scene::Scene before = document.savedScene();
    scene::Scene kept = document.scene();
    for (const scene::MaterialId id : editedMaterials(document)) {
        if (isMaterialFile(before.materials[id].origin) && before.materials[id].origin == kept.materials[id].origin)
            kept.materials.edit(id) = before.materials[id];
    }
    const scene::Changes unsaved = changesBeyondViewing(document);
    const bool isNew = !unsaved.isTuning() || kept.materials != before.materials;
    if (!isNew && when == SetUp::IfEdited)
        return true;
    if (const Result<void> written = writeSetUp(document.input(), document.scene(), m_workspace.store()); !written)
        return report(written, {});
    kept.camera = before.camera;
    document.markSaved(document.input(), [&](scene::Scene& saved) { saved = kept; });
    if (isNew) {
        const QString name = shownName(document.input());
        m_savedNames << (m_savedNames.endsWith(name) ? tr("its set-up") : tr("%1's set-up").arg(name));
        if (m_caveat.isEmpty())
            m_caveat = tr("A set-up stays on this computer; Save Scene As makes a file of it.");
    }
    return true;
}

} // namespace sheen::editor
