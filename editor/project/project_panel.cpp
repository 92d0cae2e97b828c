#include "editor/project/project_panel.h"

#include "editor/commands/asset_icons.h"
#include "editor/commands/material_access.h"
#include "editor/commands/scene_items.h"
#include "editor/document/worker.h"
#include "editor/project/folder_tree.h"
#include "editor/project/texture_viewer.h"
#include "editor/rows/property_label.h"
#include "editor/thumbnails/thumbnail_grid.h"
#include "editor/widgets/combo_box.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/file_dialogs.h"
#include "editor/widgets/painting.h"
#include "render/assets/base/file_tree.h"
#include "render/assets/material/material.h"
#include "render/assets/unity/project.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/unity_project.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

#include <QSettings>
#include <QSplitter>
#include <algorithm>
#include <set>

namespace sheen::editor {
namespace {

using assets::AssetKind;

/// From the folder, or as Unity names a file of a package that is cached or lies elsewhere.
std::string shownAssetPath(const std::string& path, const std::string& folder, const UnityProject& project) {
    const bool isBelow = sheen::isInside(path, folder);
    if (const Package* package = project.packageOf(path); package && (package->isCached || !isBelow))
        return "Packages/" + package->name + path.substr(package->folder.size());
    return isBelow ? relativePath(folder, path) : path;
}

/// Materials first, as they are what most people come for.
Tiles projectTiles(const std::string& folder, const assets::Progress& progress) {
    const std::vector<assets::ProjectAsset> found = assets::listAssets(folder, progress);
    const std::shared_ptr<const UnityProject> project = projectAt(folder);
    Tiles tiles;
    for (const AssetKind kind : {AssetKind::Material, AssetKind::Shader, AssetKind::SubGraph, AssetKind::UnityScene,
                                 AssetKind::Prefab, AssetKind::Texture, AssetKind::Model, AssetKind::Include}) {
        const QString category = iconOfKind(kind == AssetKind::SubGraph ? AssetKind::Shader : kind);
        for (const assets::ProjectAsset& asset : found) {
            if (asset.kind != kind)
                continue;
            const QString path = qt(shownAssetPath(asset.path, folder, *project));
            tiles.push_back({.input = asset.path,
                             .title = path.section('/', -1).section('.', 0, -2),
                             .detail = path,
                             .category = category,
                             .icon = iconOfFile(asset.path),
                             .hasPicture = kind != AssetKind::Include && kind != AssetKind::UnityScene,
                             .hasBadge = true,
                             .modified = QFileInfo(qt(asset.path)).lastModified().toMSecsSinceEpoch()});
        }
    }
    return tiles;
}

void addTextureEntries(QMenu& menu, Workspace& workspace, const std::string& path) {
    const passes::ShaderPtr shader = workspace.shader();
    if (!shader)
        return;
    const MaterialAccess access(workspace, workspace.currentSlot());
    for (const lab::Property& property : shader->properties) {
        if (!property.isTexture() || property.attribute("HideInInspector") || assets::isNonModifiable(property))
            continue;
        const QString label = propertyLabel(property);
        const QString entry = withoutMnemonics(QObject::tr("Use as %1").arg(label));
        // Many textures may share a label.
        const bool isShared = std::ranges::count(shader->properties, property.label, &lab::Property::label) > 1;
        menu.addAction(isShared ? entry + '\t' + qt(property.name) : entry, [access, property, label, path] {
            access.edit(QObject::tr("Change %1").arg(label), [&](assets::Material& material) {
                auto slot = std::get<assets::TextureSlot>(assets::valueOf(material, property));
                slot.source = {assets::ImageFile{path}};
                access.tune(material, property, slot);
            });
        });
    }
}

} // namespace

ProjectPanel::ProjectPanel(Workspace& workspace, QWidget* parent)
    : Panel(parent), m_workspace(workspace), m_kind(new ComboBox), m_search(makeSearchField(tr("Search"))),
      m_caption(new ElidedLabel), m_tree(new FolderTree),
      m_grid(new ThumbnailGrid({80, 78}, workspace.session().libraryOptions())) {
    m_kind->setAccessibleName(tr("Kind of asset"));
    m_kind->addItem(tr("All assets"));
    m_kind->addItem(tr("Materials"), iconOfKind(AssetKind::Material));
    m_kind->addItem(tr("Shaders"), iconOfKind(AssetKind::Shader));
    m_kind->addItem(tr("Textures"), iconOfKind(AssetKind::Texture));
    m_kind->addItem(tr("Models"), iconOfKind(AssetKind::Model));
    m_kind->addItem(tr("Scenes"), iconOfKind(AssetKind::UnityScene));
    m_kind->addItem(tr("Prefabs"), iconOfKind(AssetKind::Prefab));
    m_grid->setAccessibleName(tr("Assets"));
    m_caption->setProperty("role", "muted");
    QToolButton* open = makeIconButton("folder", tr("Open a project folder"));
    QToolButton* rescan = makeIconButton("reset", tr("Read the folder again"));
    QBoxLayout* tools = makeToolRow();
    tools->addWidget(open);
    tools->addWidget(m_caption, 4);
    tools->addWidget(m_kind, 3);
    tools->addWidget(m_search, 4);
    tools->addWidget(rescan);
    column().addLayout(tools);
    auto* halves = new QSplitter;
    halves->addWidget(m_tree);
    halves->addWidget(m_grid);
    halves->setCollapsible(1, false);
    halves->setStretchFactor(1, 1);
    halves->setSizes({140, 380});
    m_tree->hide();
    column().addWidget(halves, 1);
    if (const std::string last = QSettings().value("project").toString().toStdString(); isFolder(last) && !last.empty())
        m_folder = last;

    const auto listAgain = [this] {
        m_listed = false;
        invalidate();
    };
    connect(open, &QToolButton::clicked, this, &ProjectPanel::askToOpenFolder);
    const auto drawAgain = [this, listAgain] {
        m_grid->forgetPictures();
        listAgain();
    };
    m_quietTimer.setSingleShot(true);
    m_quietTimer.setInterval(std::chrono::milliseconds(400));
    connect(&m_watcher, &DiskWatcher::changed, &m_quietTimer, qOverload<>(&QTimer::start));
    connect(&m_quietTimer, &QTimer::timeout, this, listAgain);
    connect(rescan, &QToolButton::clicked, this, drawAgain);
    connect(&workspace, &Workspace::saved, this, drawAgain);
    connect(&workspace, &Workspace::switched, this, &ProjectPanel::followInput);
    connect(m_tree, &QTreeWidget::currentItemChanged, this, &ProjectPanel::invalidate);
    connect(m_kind, &QComboBox::activated, this, &ProjectPanel::invalidate);
    connect(m_search, &QLineEdit::textChanged, this, &ProjectPanel::invalidate);
    connect(m_grid, &ThumbnailGrid::menuRequested, this, &ProjectPanel::showMenu);
    connect(m_grid, &ThumbnailGrid::chosen, this, [this](const std::string& path) {
        if (assets::assetKindOf(path) == AssetKind::Texture)
            viewTexture(path);
        else if (assets::assetKindOf(path) == AssetKind::Include)
            m_workspace.notices().requestJump({path, 1, 1});
        else
            m_workspace.notices().requestOpen(path);
    });
}

ProjectPanel::~ProjectPanel() {
    if (m_scanWanted)
        *m_scanWanted = false;
}

void ProjectPanel::askToOpenFolder() {
    askForFolder(window(), tr("Open a Project Folder"), [this](const std::string& folder) { openFolder(folder); });
}

void ProjectPanel::openFolder(const std::string& folder) {
    setFolder(absolutePath(folder));
    emit folderOpened();
}

void ProjectPanel::viewTexture(const std::string& path) {
    (new TextureViewer(m_workspace.session(), path, this))->show();
}

void ProjectPanel::followInput() {
    const std::string& input = m_workspace.input();
    const bool isInside = !m_folder.empty() && input.starts_with(m_folder + '/');
    // A loose file's folder may be anything, such as the home folder, and is not worth walking unasked.
    if (!isInside && isFile(input) && !isEmbedded(input)) {
        if (const std::string root = projectOf(input);
            root != m_folder && projectAt(root)->kind != UnityProject::Kind::Loose)
            setFolder(root);
    }
    invalidate();
}

void ProjectPanel::setFolder(const std::string& folder) {
    m_folder = folder;
    m_listed = false;
    m_grid->setTiles({});
    m_tree->setAssets(qt(fileNameOf(folder)), {});
    QSettings().setValue("project", qt(folder));
    m_search->clear();
    invalidate();
}

void ProjectPanel::refresh() {
    if (!m_folder.empty() && !m_listed) {
        m_listed = true;
        scan();
    }
    m_grid->setFilter(m_kind->currentData().toString(), m_search->text(), m_tree->folder());
    m_tree->setVisible(!m_folder.empty());
    m_grid->setOpenInput(m_workspace.input());
    m_grid->setEmptyText(m_folder.empty() ? tr("Open or drop a Unity project folder or a .unitypackage to browse its "
                                               "materials, shaders, textures and models.")
                         : m_scanning     ? tr("Reading the folder…")
                                          : tr("No assets found."));
    m_caption->setText(m_folder.empty()
                           ? tr("No project")
                           : QString("%1 · %2").arg(QString::number(m_grid->count()), qt(fileNameOf(m_folder))));
    m_caption->setToolTip(plainToolTip(qt(m_folder)));
}

void ProjectPanel::scan() {
    if (m_scanWanted)
        *m_scanWanted = false;
    if (!m_scanner)
        m_scanner = std::make_unique<Worker>();
    const auto wanted = m_scanWanted = std::make_shared<std::atomic<bool>>(true);
    const assets::Progress progress = [wanted](float) { return wanted->load(); };
    m_scanning = true;
    m_scanner->run(
        {.tag = "list"}, this, [folder = m_folder, progress] { return Result<Tiles>(projectTiles(folder, progress)); },
        [this, wanted, folder = m_folder](Result<Tiles> tiles) {
            if (!*wanted || folder != m_folder)
                return;
            m_scanning = false;
            if (!tiles) {
                m_workspace.notices().announce(qt(toString(tiles.error())));
            } else if (*tiles != m_grid->tiles()) {
                m_grid->forgetPictures();
                QStringList paths;
                for (const Tile& tile : *tiles)
                    paths << tile.detail;
                m_tree->setAssets(qt(fileNameOf(m_folder)), paths);
                m_grid->setTiles(std::move(*tiles));
            }
            watchFolders();
            invalidate();
        });
    const auto index = [guids = m_workspace.store().guids(m_folder), progress] {
        guids->indexAll(progress);
        return std::monostate();
    };
    m_scanner->run({.tag = "index"}, this, index, [](std::monostate) {});
}

void ProjectPanel::watchFolders() {
    // Watches are few, and shared with the user's other programs.
    constexpr std::size_t mostFolders = 1000;
    std::set<std::string> folders{m_folder};
    for (const Tile& tile : m_grid->tiles()) {
        std::string folder = folderOf(tile.input);
        while (folders.size() < mostFolders && sheen::isInside(folder, m_folder) && folders.insert(folder).second)
            folder = folderOf(folder);
    }
    // A folder that has lost its assets may get them back.
    for (const std::string& folder : m_watcher.watched()) {
        if (folders.size() < mostFolders && sheen::isInside(folder, m_folder))
            folders.insert(folder);
    }
    m_watcher.watch({folders.begin(), folders.end()});
}

void ProjectPanel::showMenu(const std::string& path, QPoint position) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const AssetKind kind = assets::assetKindOf(path);
    const scene::MaterialSlot slot = m_workspace.currentSlot();
    menu->addAction(tr("Open"), [this, path] { emit m_grid->chosen(path); });
    if (kind == AssetKind::Texture)
        addTextureEntries(*menu, m_workspace, path);
    if (kind == AssetKind::Material || kind == AssetKind::Shader) {
        addApplyEntry(*menu, m_workspace, path);
        menu->addAction(tr("Add to the Effect Stack"), [this, path] { addEffect(m_workspace, path); });
    } else if (kind == AssetKind::Model && m_workspace.material() && slot.object()) {
        menu->addAction(withoutMnemonics(tr("Apply to %1").arg(holderName(m_workspace.scene(), slot))),
                        [this, slot, path] { changeMesh(m_workspace, slot.object(), path); });
    }
    menu->addSeparator();
    menu->addAction(tr("Copy Path"), [path] { QGuiApplication::clipboard()->setText(qt(path)); });
    menu->popup(position);
}

} // namespace sheen::editor
