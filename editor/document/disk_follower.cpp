#include "editor/document/disk_follower.h"

#include "editor/document/document.h"
#include "editor/document/material_sharing.h"
#include "editor/document/set_up.h"
#include "editor/document/viewing.h"
#include "render/compiler/source/files.h"

#include <algorithm>
#include <set>

namespace sheen::editor {
namespace {

/// The materials with files of their own that were edited, unless something else was too.
std::optional<std::vector<assets::Material>> tunedMaterialFiles(const Document& document) {
    const scene::Changes changes = changesBeyondViewing(document);
    std::vector<assets::Material> tuned;
    for (const auto& row : changes.materials.rows) {
        if (row.after && isMaterialFile(row.after->origin))
            tuned.push_back(*row.after);
    }
    return changes.isTuning() && tuned.size() == changes.materials.rows.size() ? std::optional(tuned) : std::nullopt;
}

bool hasEditsTo(const Document& document, const std::string& path) {
    const auto rows = document.savedScene().materials.changesTo(document.scene().materials).rows;
    return std::ranges::any_of(rows, [&](const auto& row) { return row.after && row.after->origin == path; });
}

Result<MaterialFiles> readMaterialFiles(const std::vector<std::string>& paths, assets::AssetStore& store) {
    MaterialFiles files;
    Diagnostics warnings;
    for (const std::string& path : paths) {
        Result<assets::Material> material = store.material(path, warnings);
        if (!material)
            return tl::unexpected(material.error());
        files.emplace(path, std::move(*material));
    }
    return files;
}

/// A graph that cannot be read is left out, since it may be half written.
MaterialFiles bareMaterialsOf(const std::set<std::string>& graphs, assets::AssetStore& store) {
    MaterialFiles materials;
    Diagnostics unheard;
    for (const std::string& graph : graphs) {
        Result<assets::Material> material = store.material(graph, unheard);
        if (material && store.shaders().load(graph)->source)
            materials.emplace(graph, std::move(*material));
    }
    return materials;
}

} // namespace

DiskFollower::DiskFollower(Document& document) : m_document(document) {
    connect(&document.session(), &Session::changedOnDisk, this, &DiskFollower::followDisk);
}

void DiskFollower::followDisk(const std::string& path) {
    if (!m_document.isLoaded())
        return;
    followGraphTextures();
    // Whichever file changed: a scene that came back before its materials did has yet to be taken.
    const std::vector<std::string> changed = changedFiles();
    const std::string asset = path.ends_with(".meta") ? path.substr(0, path.rfind('.')) : path;
    const bool isWhole = std::ranges::count(changed, m_document.input()) > 0 && m_document.hasSceneFile();
    if (isWhole || (m_document.isImported() &&
                    (scene::isWholeScene(asset) || assets::formatOf(asset) == assets::Format::NativeAsset))) {
        if (!m_document.hasUnsavedValues())
            reloadScene(Tuning::Dropped);
        else if (!isWhole && changed.empty() && tunedMaterialFiles(m_document))
            reloadScene(Tuning::Kept);
        else
            setConflict(isWhole ? m_document.input() : asset);
        return;
    }
    std::vector<std::string> untouched;
    for (const std::string& file : changed) {
        if (hasEditsTo(m_document, file))
            setConflict(file);
        else
            untouched.push_back(file);
    }
    if (!untouched.empty())
        reloadMaterials(untouched);
}

// A graph's own textures go with its materials, and any of its sub-graphs may hold one.
void DiskFollower::followGraphTextures() {
    std::set<std::string> graphs;
    for (const assets::Material& material : m_document.scene().materials) {
        if (assets::isGraph(material.shader))
            graphs.insert(material.shader);
    }
    if (graphs.empty())
        return;
    const auto load = [&store = m_document.session().store(), graphs] { return bareMaterialsOf(graphs, store); };
    m_document.session().loader().run(
        {"textures " + m_document.input()}, this, load, [this](const MaterialFiles& bare) {
            const auto isStale = [&](const assets::Material& material) {
                return bare.contains(material.shader) &&
                       bare.at(material.shader).importerTextures != material.importerTextures;
            };
            if (std::ranges::none_of(m_document.scene().materials, isStale))
                return;
            m_document.rewriteMaterials([&](scene::MaterialId, assets::Material& material) {
                if (isStale(material))
                    material.importerTextures = bare.at(material.shader).importerTextures;
            });
        });
}

void DiskFollower::takeDiskValues() {
    if (isMaterialFile(m_conflict))
        reloadMaterials(changedFiles());
    else
        reloadScene(Tuning::Dropped);
}

void DiskFollower::setConflict(const std::string& path) {
    if (std::exchange(m_conflict, path) != path)
        emit conflictChanged();
}

std::vector<std::string> DiskFollower::changedFiles() const {
    std::vector<std::string> changed;
    for (const auto& known : m_knownBytes) {
        if (differsOnDisk(known.first))
            changed.push_back(known.first);
    }
    return changed;
}

bool DiskFollower::differsOnDisk(const std::string& path) const {
    const auto known = m_knownBytes.find(path);
    return known != m_knownBytes.end() && readBytes(path).value_or(known->second) != known->second;
}

void DiskFollower::rememberAll() {
    m_knownBytes.clear();
    rememberNew();
    setConflict({});
}

void DiskFollower::remember(const std::string& path) {
    m_knownBytes.erase(path);
    rememberNew();
    if (path == m_conflict)
        setConflict({});
}

void DiskFollower::rememberNew() {
    const auto add = [this](const std::string& path) {
        if (!m_knownBytes.contains(path))
            m_knownBytes[path] = readBytes(path).value_or("");
    };
    if (m_document.hasSceneFile())
        add(m_document.input());
    for (const assets::Material& material : m_document.scene().materials) {
        if (isMaterialFile(material.origin))
            add(material.origin);
    }
}

void DiskFollower::report(const Diagnostic& error) {
    m_document.session().watchFiles();
    m_document.session().notices().announce(QString::fromStdString(toString(error)));
}

void DiskFollower::reloadMaterials(const std::vector<std::string>& paths) {
    const auto load = [&store = m_document.session().store(), paths] { return readMaterialFiles(paths, store); };
    m_document.session().loader().run({}, this, load, [this](const Result<MaterialFiles>& files) {
        if (!files)
            return report(files.error());
        const SceneChange take = [&](scene::Scene& scene) { shareFiles(*files, scene); };
        m_document.edit(tr("Reload from Disk"), take);
        m_document.markSaved(m_document.input(), take);
        for (const auto& file : *files)
            remember(file.first);
    });
}

void DiskFollower::reloadScene(Tuning tuning) {
    const std::string input = m_document.input();
    const auto load = [&store = m_document.session().store(), input] { return loadDocument(input, store); };
    m_document.session().loader().run({"reload " + input}, this, load, [=, this](Result<scene::LoadedInput> loaded) {
        if (input != m_document.input())
            return;
        if (!loaded)
            return report(loaded.error());
        if (m_document.isImported()) {
            const auto tuned = tuning == Tuning::Kept ? tunedMaterialFiles(m_document) : std::nullopt;
            m_document.reimport(std::move(*loaded), tuned.value_or(std::vector<assets::Material>()));
        } else {
            loaded->scene.camera.transform = m_document.scene().camera.transform;
            loaded->scene.time = m_document.scene().time;
            const scene::Scene reread = scene::withIdsOf(loaded->scene, m_document.scene());
            const SceneChange take = [&](scene::Scene& scene) { scene = reread; };
            m_document.edit(tr("Reload from Disk"), take);
            m_document.markSaved(input, take);
        }
        rememberAll();
    });
}

} // namespace sheen::editor
