#include "app/window/conflict_bar.h"

#include "editor/document/workspace.h"
#include "editor/text/difference.h"
#include "editor/widgets/controls.h"
#include "render/assets/material/material_json.h"
#include "render/assets/material/overrides.h"
#include "render/compiler/source/files.h"
#include "render/scene/scene_file.h"

#include <QPushButton>

namespace sheen::app {
namespace {

using Versions = scene::BeforeAndAfter<std::string>;

/// A line for each value, whichever format its file has.
std::string linesOf(const assets::Material& material) {
    assets::JsonOutput json{{"shader", fileNameOf(material.shader)}};
    assets::writeMaterialSettings(json, material, {}, folderOf(material.origin));
    std::string text;
    for (const auto& [key, value] : json.items()) {
        const assets::JsonOutput entries = value.is_object() ? value : assets::JsonOutput{{key, value}};
        for (const auto& [name, entry] : entries.items())
            text += name + ": " + assets::formatJsonInline(entry, {}) + '\n';
    }
    return text;
}

Result<Versions> versionsOf(const std::string& path, const std::string& input, const scene::Scene& mine,
                            assets::AssetStore& store) {
    Diagnostics ignored;
    if (const auto own = std::ranges::find(mine.materials, path, &assets::Material::origin);
        own != mine.materials.end())
        return store.material(path, ignored).map([&](const assets::Material& theirs) {
            return Versions{linesOf(theirs), linesOf(assets::withoutOverrides(*own))};
        });
    return scene::loadInput(input, store).map([&](scene::LoadedInput theirs) {
        theirs.scene.camera.transform = mine.camera.transform;
        theirs.scene.time = mine.time;
        return Versions{scene::sceneText(theirs.scene, input, store), scene::sceneText(mine, input, store)};
    });
}

} // namespace

ConflictBar::ConflictBar(editor::Workspace& workspace) : m_workspace(workspace) {
    setObjectName("valuesConflict");
    hide();
    connect(addButton(tr("Compare")), &QPushButton::clicked, this, &ConflictBar::compare);
    connect(addButton(tr("Keep Mine")), &QPushButton::clicked, this,
            [this] { m_workspace.document().files().rememberAll(); });
    connect(addButton(tr("Load from Disk")), &QPushButton::clicked, this,
            [this] { m_workspace.document().files().takeDiskValues(); });
    connect(&workspace, &editor::Workspace::switched, this, &ConflictBar::follow);
    connect(&workspace, &editor::Workspace::documentLoaded, this, [this](editor::Document* document) {
        connect(&document->files(), &editor::DiskFollower::conflictChanged, this, &ConflictBar::follow);
    });
}

void ConflictBar::follow() {
    const std::string& path = m_workspace.document().files().conflict();
    setText(tr("%1 changed on disk while you were editing it.").arg(editor::qt(fileNameOf(path))));
    setVisible(!path.empty());
}

void ConflictBar::compare() {
    const std::string path = m_workspace.document().files().conflict();
    const auto read = [path, input = m_workspace.input(), scene = m_workspace.scene(), &store = m_workspace.store()] {
        return versionsOf(path, input, scene, store);
    };
    m_workspace.session().loader().run({"compare"}, this, read, [this, path](const Result<Versions>& versions) {
        if (versions)
            editor::showDifference(window(), editor::qt(fileNameOf(path)), editor::qt(versions->before),
                                   editor::qt(versions->after));
        else
            m_workspace.notices().fail(versions.error());
    });
}

} // namespace sheen::app
