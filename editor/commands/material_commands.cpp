#include "editor/commands/material_commands.h"

#include "editor/document/set_up.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/file_dialogs.h"
#include "editor/widgets/quick_pick.h"
#include "render/assets/material/inspector_rules.h"
#include "render/compiler/source/files.h"

#include <QWidget>

namespace sheen::editor {
namespace {

struct ListedShader {
    std::string name;
    std::string path;
};

/// The user's own come first, and those under Hidden last. Built-in hidden ones are left out.
std::vector<ListedShader> listShaders(const std::vector<std::string>& files, passes::ShaderLibrary& library) {
    std::map<std::string, std::string> own;
    for (const std::string& file : files) {
        if (!isEmbedded(file) && isFile(file))
            own.merge(library.namesIn(projectOf(file)));
    }
    std::vector<ListedShader> all;
    for (const auto& names : {own, library.namesIn({})}) {
        const auto first = std::ssize(all);
        for (const auto& [path, name] : names) {
            if (!name.empty() && !(isEmbedded(path) && name.starts_with("Hidden/")))
                all.push_back({name, path});
        }
        std::ranges::stable_sort(all.begin() + first, all.end(), {}, &ListedShader::name);
    }
    std::stable_partition(all.begin(), all.end(),
                          [](const ListedShader& shader) { return !shader.name.starts_with("Hidden/"); });
    return all;
}

} // namespace

void chooseShader(const MaterialAccess& access, QWidget& window) {
    Workspace& workspace = access.workspace();
    std::vector<std::string> files{access.material().origin, access.material().shader};
    for (const Document* document : workspace.documents())
        files.push_back(document->input());
    const auto list = [files, &library = workspace.store().shaders()] { return listShaders(files, library); };
    workspace.session().loader().run(
        {"shaders"}, workspace.whileShown(), list, [access, &window](const std::vector<ListedShader>& shaders) {
            std::vector<QuickPick::Entry> entries;
            for (const ListedShader& shader : shaders)
                entries.push_back({theme::icon(shader.path == access.material().shader ? "check" : "blank"),
                                   qt(shader.name),
                                   isEmbedded(shader.path) ? QObject::tr("Built in") : qt(fileNameOf(shader.path)),
                                   [access, path = shader.path] { changeShader(access, path); }});
            entries.push_back({theme::icon("open"), QObject::tr("Shader File…"), {}, [access, &window] {
                                   askForAsset(&window, QObject::tr("Choose a Shader"), {assets::AssetKind::Shader},
                                               [access](const std::string& path) { changeShader(access, path); });
                               }});
            QuickPick::popUp(window, QObject::tr("Choose a shader"), std::move(entries));
        });
}

void changeShader(const MaterialAccess& access, const std::string& path) {
    loadMaterial(access.workspace(), path, [access](const assets::Material& bare) {
        // Loading the material has parsed it.
        const passes::ShaderPtr shader = access.workspace().store().shaders().load(bare.shader);
        if (bare.shader != access.material().shader)
            access.edit(QObject::tr("Change Shader"),
                        [&](assets::Material& material) { material = assets::withShader(material, bare, *shader); });
    });
}

void changeMode(const MaterialAccess& access, const std::string& shaderName) {
    Workspace& workspace = access.workspace();
    const auto find = [&library = workspace.store().shaders(), shaderName, own = access.material().shader] {
        return library.find(shaderName, projectOf(own));
    };
    workspace.session().loader().run(
        {"mode"}, workspace.whileShown(), find, [access, shaderName](const passes::ShaderPtr& next) {
            const passes::ShaderPtr last = access.shader();
            if (!next)
                access.workspace().notices().announce(QObject::tr("The project has no shader %1.").arg(qt(shaderName)));
            else if (last)
                access.edit(QObject::tr("Change Shader"),
                            [&](assets::Material& material) { material = assets::withMode(material, *last, *next); });
        });
}

void makeMaterial(Workspace& workspace, Saver& saver, Saver::Values values) {
    const scene::MaterialSlot slot = workspace.currentSlot();
    const std::optional<assets::Material> made = saver.saveAsNewMaterial(slot, values);
    if (!made)
        return;
    const SceneChange put = [&](scene::Scene& scene) {
        scene::putInSlot(scene, slot, scene::addMaterial(scene, *made));
    };
    if (workspace.material() && workspace.material()->origin != workspace.input())
        return workspace.edit(QObject::tr("New Material"), put);
    if (workspace.material()) {
        scene::Scene setUp = workspace.scene();
        put(setUp);
        scene::removeUnusedMaterials(setUp);
        std::ignore = writeSetUp(made->origin, std::move(setUp), workspace.store());
    }
    workspace.notices().requestOpen(made->origin);
}

} // namespace sheen::editor
