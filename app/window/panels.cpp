#include "app/window/panels.h"

#include "app/window/panel_host.h"
#include "editor/commands/bake_dialog.h"
#include "editor/commands/scene_items.h"
#include "editor/effects/effects_panel.h"
#include "editor/export/material_export.h"
#include "editor/export/picture_dialog.h"
#include "editor/export/picture_export.h"
#include "editor/frame/frame_panel.h"
#include "editor/gallery/gallery_panel.h"
#include "editor/inspector/inspector_panel.h"
#include "editor/inspector/users.h"
#include "editor/project/package_opening.h"
#include "editor/project/project_panel.h"
#include "editor/scene/scene_panel.h"
#include "editor/widgets/deferred_panel.h"
#include "editor/widgets/file_dialogs.h"
#include "editor/widgets/pending_text.h"
#include "render/compiler/source/files.h"

#include <QAction>
#include <QDockWidget>

namespace sheen::app {
namespace {

QDockWidget* dockPanel(PanelHost& host, const QString& id, const QString& title, editor::Panel* panel,
                       PanelHost::Place place) {
    QDockWidget* dock = host.addPanel(id, title, panel, place);
    panel->followDock(*dock);
    return dock;
}

template <class Built>
editor::Panel* deferred(PanelHost& host) {
    return new editor::DeferredPanel([&host] { return new Built(host.workspace(), host.preview()); });
}

void addPanelCommand(PanelHost& host, PanelHost::Menu menu, const QString& text, std::function<void()> run,
                     const QKeySequence& shortcut = {}) {
    auto* action = new QAction(text, &host.widget());
    action->setShortcut(shortcut);
    QObject::connect(action, &QAction::triggered, &host.widget(), [&host, run = std::move(run)] {
        editor::commitPendingText(host.widget());
        run();
    });
    host.addCommand(menu, action);
}

void addProjectBrowser(PanelHost& host) {
    auto* panel = new editor::ProjectPanel(host.workspace());
    QDockWidget* dock = dockPanel(host, "project", QObject::tr("Project"), panel, PanelHost::Place::UnderViewport);
    QObject::connect(panel, &editor::ProjectPanel::folderOpened, dock, [dock] {
        dock->show();
        dock->raise();
    });
    const auto openPackage = [&host, panel](const std::string& path) {
        editor::openPackage(host.workspace(), *panel, path);
    };
    host.addOpener([panel, openPackage](const QString& opened) {
        const std::string path = opened.toStdString();
        if (isFolder(path))
            panel->openFolder(path);
        else if (isFile(path) && assets::assetKindOf(path) == assets::AssetKind::Package)
            openPackage(path);
        else if (isFile(path) && assets::assetKindOf(path) == assets::AssetKind::Texture)
            panel->viewTexture(path);
        else
            return false;
        return true;
    });
    addPanelCommand(
        host, PanelHost::Menu::Open, QObject::tr("Open Project Folder…"), [panel] { panel->askToOpenFolder(); },
        QKeySequence("Ctrl+Shift+O"));
    addPanelCommand(host, PanelHost::Menu::Open, QObject::tr("Open Unity Package…"), [&host, openPackage] {
        editor::askForAsset(&host.widget(), QObject::tr("Open a Unity Package"), {assets::AssetKind::Package},
                            openPackage);
    });
}

void addExportCommands(PanelHost& host) {
    using Kind = editor::PictureDialog::Kind;
    using Format = editor::MaterialFormat;
    constexpr auto menu = PanelHost::Menu::Export;
    const auto pictures = [&host](Kind kind) {
        return [&host, kind] {
            (new editor::PictureDialog(host.workspace(), host.preview(), kind, &host.widget()))->open();
        };
    };
    const auto material = [&host](Format format) {
        return [&host, format] { editor::exportMaterial(host.workspace(), host.preview(), format, &host.widget()); };
    };
    const auto copyPicture = [&host] {
        editor::copyPicture(host.workspace(), host.preview(), &host.widget(), editor::viewportCapture(host.preview()));
    };
    addPanelCommand(host, menu, QObject::tr("Screenshot…"), pictures(Kind::Screenshot), QKeySequence("Ctrl+P"));
    addPanelCommand(host, menu, QObject::tr("Screenshot to Clipboard"), copyPicture, QKeySequence("Ctrl+Shift+C"));
    addPanelCommand(host, menu, QObject::tr("Animation: GIF, MP4 or WebM…"), pictures(Kind::Animation));
    addPanelCommand(host, menu, QObject::tr("Frame Sequence…"), pictures(Kind::Sequence));
    addPanelCommand(host, menu, QObject::tr("Turntable…"), pictures(Kind::Turntable));
    addPanelCommand(host, menu, QObject::tr("Unity Material with Shader and Textures…"), material(Format::Mat),
                    QKeySequence("Ctrl+Shift+E"));
    addPanelCommand(host, menu, QObject::tr("Unity Package…"), material(Format::UnityPackage));
    addPanelCommand(host, menu, QObject::tr("Sheen Material…"), material(Format::Sheenmat));
    addPanelCommand(host, menu, QObject::tr("GLSL…"), material(Format::Glsl));
}

void addSceneCommands(PanelHost& host) {
    using editor::Counterpart;
    constexpr auto menu = PanelHost::Menu::Scene;
    addPanelCommand(host, menu, QObject::tr("Bake a Cubemap…"), [&host] {
        (new editor::BakeDialog(host.workspace(), host.preview(), host.workspace().currentSlot(), &host.widget()))
            ->open();
    });
    addPanelCommand(
        host, menu, QObject::tr("Used By…"),
        [&host] {
            if (editor::canHaveUsers(host.workspace()))
                editor::showUsers(host.workspace(), host.widget());
        },
        QKeySequence("Ctrl+U"));
    addPanelCommand(host, menu, QObject::tr("Reset the Set-up"), [&host] { editor::resetSetUp(host.workspace()); });
    const auto compare = [&host](Counterpart other) {
        return [&host, other] {
            const bool isOn = host.preview().counterpart() == other;
            host.preview().compareWith(isOn ? std::nullopt : std::optional(other));
        };
    };
    addPanelCommand(host, menu, QObject::tr("Compare Before and After Tuning"),
                    compare(editor::Variation::BeforeTuning));
    addPanelCommand(host, menu, QObject::tr("Compare With and Without Effects"),
                    compare(editor::Variation::WithoutEffects));
    addPanelCommand(host, menu, QObject::tr("Compare With the Deferred Path"), compare(scene::RenderPath::Deferred));
    addPanelCommand(host, menu, QObject::tr("Compare Phone and Desktop Precision"), [&host, compare] {
        if (host.workspace().scene().precision == Precision::Desktop)
            host.workspace().edit(QObject::tr("Precision"),
                                  [](scene::Scene& scene) { scene.precision = Precision::Half; });
        compare(Precision::Desktop)();
    });
}

} // namespace

void addPanels(PanelHost& host) {
    using Place = PanelHost::Place;
    editor::Workspace& workspace = host.workspace();
    editor::Preview& preview = host.preview();
    dockPanel(host, "inspector", QObject::tr("Inspector"), new editor::InspectorPanel(workspace, preview, host.saver()),
              Place::RightTop);
    dockPanel(host, "scene", QObject::tr("Scene"), deferred<editor::ScenePanel>(host), Place::RightTop);
    dockPanel(host, "effects", QObject::tr("Effects"), deferred<editor::EffectsPanel>(host), Place::RightTop);
    dockPanel(host, "frame", QObject::tr("Frame"), deferred<editor::FramePanel>(host), Place::RightTop);
    dockPanel(host, "gallery", QObject::tr("Gallery"), new editor::GalleryPanel(workspace), Place::UnderViewport);
    addProjectBrowser(host);
    addExportCommands(host);
    addSceneCommands(host);
}

} // namespace sheen::app
