#include "editor/project/package_opening.h"

#include "editor/document/workspace.h"
#include "editor/project/project_panel.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/file_dialogs.h"
#include "editor/widgets/job_dialog.h"
#include "editor/widgets/messages.h"
#include "render/assets/unity/package.h"
#include "render/compiler/source/files.h"

#include <QFileInfo>

#include <algorithm>

namespace sheen::editor {
namespace {

void showPackage(Workspace& workspace, ProjectPanel& panel, const std::string& folder,
                 const assets::UnpackedPackage& package) {
    panel.openFolder(folder);
    const QString outcome = QObject::tr("Unpacked into %1").arg(qt(folder));
    workspace.notices().announce(outcome);
    if (!package.warnings.empty())
        showWarnings(panel.window(), outcome, package.warnings);
    for (const assets::AssetKind kind : {assets::AssetKind::Material, assets::AssetKind::Shader}) {
        const auto first = std::ranges::find_if(
            package.assets, [kind](const std::string& asset) { return assets::assetKindOf(asset) == kind; });
        if (first != package.assets.end()) {
            workspace.notices().requestOpen(*first);
            return;
        }
    }
}

void unpackInto(Workspace& workspace, ProjectPanel& panel, const std::string& path, const std::string& folder) {
    auto* dialog = new JobDialog(QObject::tr("Unpacking %1…").arg(qt(fileNameOf(path))), panel.window());
    const assets::Progress progress = dialog->reporter();
    workspace.session().writer().run(
        {.writesFiles = true}, dialog,
        [path, folder, progress] { return assets::unpackPackage(path, folder, progress); },
        [&workspace, &panel, dialog, folder](const Result<assets::UnpackedPackage>& package) {
            const bool cancelled = dialog->wasCanceled();
            dialog->finish();
            if (cancelled)
                workspace.notices().announce(QObject::tr("Cancelled"));
            else if (package)
                showPackage(workspace, panel, folder, *package);
            else
                workspace.notices().fail(package.error());
        });
}

} // namespace

void openPackage(Workspace& workspace, ProjectPanel& panel, const std::string& path) {
    askForFolder(panel.window(), QObject::tr("Choose Where to Unpack %1").arg(qt(fileNameOf(path))),
                 [&workspace, &panel, path](const std::string& chosen) {
                     // Into a Unity project as Unity would; elsewhere, into a folder of its own.
                     const std::string name = QFileInfo(qt(path)).completeBaseName().toStdString();
                     const bool ownFolder =
                         !isFolder(chosen + "/Assets") && name.find_first_not_of('.') != std::string::npos;
                     unpackInto(workspace, panel, path, ownFolder ? chosen + '/' + name : chosen);
                 });
}

} // namespace sheen::editor
