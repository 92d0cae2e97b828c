// The saves that ask for a place.
#include "editor/document/saver.h"

#include "editor/document/source_documents.h"
#include "render/assets/base/file_tree.h"
#include "render/assets/base/formats.h"
#include "render/assets/export/export.h"
#include "render/assets/output/output_check.h"
#include "render/assets/presets.h"
#include "render/compiler/source/files.h"
#include "render/os/file_facts.h"
#include "render/scene/default_scenes.h"

#include <QDir>

namespace sheen::editor {
bool Saver::saveSourceAs(SourceDocument& source) {
    if (source.isGenerated())
        return false;
    const QString filter = tr("Code (*.%1)").arg(QString::fromStdString(extensionOf(source.path())));
    const std::string& own = source.path();
    const passes::ShaderPtr shader = m_workspace.shaders().find(own);
    const QString name = !isEmbedded(own)                  ? QString::fromStdString(own)
                         : shader && !shader->name.empty() ? shownName(shader->name + ".shader")
                                                           : shownName(own);
    const auto path = m_prompts.askPath(tr("Save Code As"), name, {filter});
    return path && (*path == own || closeReplaced(*path)) && writeSource(source, *path);
}

bool Saver::saveMaterialAs(scene::MaterialSlot slot) {
    return saveMaterialAs(scene::materialIn(m_workspace.scene(), slot),
                          {tr("Sheen material (*.sheenmat)"), tr("Unity material (*.mat)")});
}

bool Saver::saveMaterialAs(scene::MaterialId id, const QStringList& filters) {
    Document& document = m_workspace.document();
    if (!document.scene().materials.find(id) || !saveShaderFirst(std::string(document.scene().materials[id].shader)))
        return false;
    const assets::Material& material = document.scene().materials[id];
    const auto path = askForMaterialPath(material, assets::materialName(material), filters);
    return path && (*path == material.origin || closeReplaced(*path)) && moveMaterial(id, *path);
}

std::optional<std::string> Saver::askForMaterialPath(const assets::Material& material, const std::string& name,
                                                     const QStringList& filters) {
    const std::string& beside = isMaterialFile(material.origin) ? material.origin
                                : !isEmbedded(material.shader)  ? material.shader
                                                                : m_workspace.input();
    const std::string suggestion = isEmbedded(beside) || !isFile(beside) ? name : resolvePath(folderOf(beside), name);
    return m_prompts.askPath(tr("Save Material As"), QString::fromStdString(suggestion), filters);
}

bool Saver::saveShaderFirst(const std::string& shader) {
    // A material that names an embedded shader would come back without the edits to it.
    SourceDocument* code = m_workspace.sources().find(shader);
    return !code || !isEmbedded(shader) || (isFile(shader) && !code->isModified()) || saveSourceAs(*code);
}

bool Saver::moveMaterial(scene::MaterialId id, const std::string& path) {
    Document& document = m_workspace.document();
    assets::Material material = document.scene().materials[id];
    const std::string from = material.origin;
    material.overrides = {};
    const std::optional<assets::Material> held = writeMaterial(document, material, path);
    if (!held)
        return false;
    material.origin = path;
    material.name.clear();
    const scene::Scene saved = document.savedScene();
    document.rewriteMaterials([&](scene::MaterialId other, assets::Material& version) {
        if (other == id) {
            version.origin = path;
            version.name.clear();
            version.overrides = {};
        }
    });
    markWritten(material, *held);
    // A scene has yet to be told of the new file.
    document.markSaved(document.input() == from ? path : document.input(), [&](scene::Scene& scene) {
        if (from != path && document.input() != path && saved.materials.find(id))
            scene.materials.edit(id) = saved.materials[id];
    });
    return document.input() != path || keepSetUp(document, SetUp::Always);
}

std::optional<assets::Material> Saver::saveAsNewMaterial(scene::MaterialSlot slot, Values values) {
    const Document& document = m_workspace.document();
    const assets::Material* current = scene::materialAt(document.scene(), slot);
    if (current && !saveShaderFirst(std::string(current->shader)))
        return std::nullopt;
    current = scene::materialAt(document.scene(), slot);
    const assets::Material model =
        current ? *current : scene::defaultMaterial(document.scene().pipeline, m_workspace.store());
    assets::Material material = values == Values::Copied ? model : assets::Material{model.shader, model.shader};
    material.overrides = {};
    QStringList filters{tr("Sheen material (*.sheenmat)"), tr("Unity material (*.mat)")};
    if (assets::formatOf(model.origin) == assets::Format::Mat || document.isImported() ||
        isFile(model.shader + ".meta"))
        filters.swapItemsAt(0, 1);
    const QString name = values == Values::Copied
                             ? tr("%1 Copy").arg(QString::fromStdString(assets::materialName(model)))
                             : tr("New Material");
    const std::optional<std::string> path = askForMaterialPath(model, name.toStdString(), filters);
    if (!path || !writeMaterial(document, material, *path))
        return std::nullopt;
    Diagnostics ignored;
    const Result<assets::Material> read = m_workspace.store().material(*path, ignored);
    return report(read.map([](const auto&) {}), *path) ? std::optional(*read) : std::nullopt;
}

bool Saver::saveSceneAs() {
    const std::string& input = m_workspace.input();
    const std::string name = m_workspace.hasSceneFile() ? input
                             : m_workspace.isImported() ? assets::stemOf(input) + ".json"
                                                        : "scene.json";
    const auto path =
        m_prompts.askPath(tr("Save Scene As"), QString::fromStdString(name), {tr("Sheen scene (*.json)")});
    if (!path || !closeReplaced(*path))
        return false;
    const bool isOwnFile = m_workspace.hasSceneFile() && os::isSameFile(*path, m_workspace.input());
    return writeScene(m_workspace.document(), std::string(isOwnFile ? m_workspace.input() : *path));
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
    for (SourceDocument* source : std::vector(m_workspace.document().sources())) {
        if (const std::string path = moved(source->path()); path != source->path() && !writeSource(*source, path))
            return false;
    }
    m_workspace.document().rewriteMaterials([&](scene::MaterialId, assets::Material& material) {
        material.shader = moved(material.shader);
        material.origin = moved(material.origin);
    });
    const scene::MaterialId id = scene::materialIn(m_workspace.scene(), m_workspace.currentSlot());
    if (m_workspace.material() && isMaterialFile(m_workspace.material()->origin) &&
        !moveMaterial(id, std::string(m_workspace.material()->origin)))
        return false;
    return writeScene(m_workspace.document(), moved(preset->scenePath()));
}

bool Saver::closeReplaced(const std::string& path) {
    Document* other = m_workspace.find(path);
    if (!other || other == &m_workspace.document())
        return true;
    if (other->hasUnsavedWork())
        return report(
            failure(code::outputConflict, {path}, phrase("this file is open in another tab, with unsaved edits")),
            path);
    m_workspace.close(*other);
    return true;
}

} // namespace sheen::editor
