#include "editor/inspector/users.h"

#include "editor/commands/asset_icons.h"
#include "editor/document/workspace.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/job_dialog.h"
#include "editor/widgets/quick_pick.h"
#include "render/assets/base/file_tree.h"
#include "render/assets/unity/usage.h"
#include "render/compiler/source/files.h"

#include <QPushButton>

namespace sheen::editor {

namespace {

using assets::AssetKind;
using Users = std::vector<assets::ProjectAsset>;

std::string usedFileOf(const Workspace& workspace) {
    const assets::Material* material = workspace.material();
    const std::string file = !material                                                   ? ""
                             : assets::formatOf(material->origin) == assets::Format::Mat ? material->origin
                                                                                         : material->shader;
    return isEmbedded(file) ? "" : file;
}

void pickAmong(const Users& users, const std::string& used, Workspace& workspace, QWidget& window) {
    const std::string project = projectOf(used);
    std::vector<QuickPick::Entry> entries;
    for (const assets::ProjectAsset& user : users)
        entries.push_back({theme::icon(iconOfKind(user.kind)), qt(fileNameOf(user.path)),
                           qt(relativePath(project, folderOf(user.path))),
                           [&workspace, path = user.path, used] { workspace.notices().requestOpenAt(path, used); }});
    QuickPick::popUp(window, QObject::tr("What uses %1").arg(qt(fileNameOf(used))), std::move(entries));
}

} // namespace

bool canHaveUsers(const Workspace& workspace) {
    return !usedFileOf(workspace).empty();
}

void showUsers(Workspace& workspace, QWidget& window) {
    const std::string used = usedFileOf(workspace);
    auto* dialog = new JobDialog(QObject::tr("Searching the project…"), &window);
    const auto search = [used, progress = dialog->reporter()] {
        return Result<Users>(assets::findUsers(
            used, {AssetKind::Material, AssetKind::Model, AssetKind::Prefab, AssetKind::UnityScene}, progress));
    };
    workspace.session().illustrator().run(
        {}, dialog, search, [&workspace, &window, dialog, used](const Result<Users>& users) {
            const bool isCancelled = dialog->wasCanceled();
            dialog->finish();
            if (!users)
                workspace.notices().fail(users.error());
            else if (!users->empty())
                pickAmong(*users, used, workspace, window);
            else if (!isCancelled)
                workspace.notices().announce(QObject::tr("Nothing in the project uses %1.").arg(qt(fileNameOf(used))));
        });
}

MaterialOffer::MaterialOffer(Workspace& workspace) : m_workspace(workspace), m_button(addButton(QObject::tr("Open"))) {
    setObjectName("materialOffer");
    hide();
    connect(&workspace, &Workspace::switched, this, &MaterialOffer::search);
    connect(m_button, &QPushButton::clicked, this, [this] {
        if (m_materials.size() == 1)
            m_workspace.notices().requestOpen(std::string(m_materials.front().path));
        else
            pickAmong(m_materials, m_workspace.input(), m_workspace, *window());
    });
    connect(addButton(QObject::tr("Hide")), &QPushButton::clicked, this, &QWidget::hide);
}

MaterialOffer::~MaterialOffer() {
    m_searching.request_stop();
}

void MaterialOffer::search() {
    hide();
    std::exchange(m_searching, {}).request_stop();
    const std::string shader = m_workspace.input();
    if (assets::assetKindOf(shader) != AssetKind::Shader || isEmbedded(shader))
        return;
    const std::stop_token stop = m_searching.get_token();
    const auto find = [shader, stop] {
        return assets::findUsers(shader, {AssetKind::Material}, [&](float) { return !stop.stop_requested(); });
    };
    m_workspace.session().illustrator().run(
        {"materials", Worker::Priority::Background}, this, find, [this, stop](Users users) {
            if (stop.stop_requested() || users.empty())
                return;
            m_materials = std::move(users);
            const bool isOne = m_materials.size() == 1;
            setText(
                isOne
                    ? QObject::tr("The material %1 uses this shader.").arg(qt(assets::stemOf(m_materials.front().path)))
                    : QObject::tr("%1 materials use this shader.").arg(m_materials.size()));
            m_button->setText(isOne ? QObject::tr("Open") : QObject::tr("Choose…"));
            show();
        });
}

} // namespace sheen::editor
