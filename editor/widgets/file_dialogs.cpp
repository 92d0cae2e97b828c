#include "editor/widgets/file_dialogs.h"

#include "render/compiler/source/files.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QMimeData>

#include <QSettings>
#include <algorithm>

namespace sheen::editor {
namespace {

QFileDialog* makeFileDialog(QWidget* parent, const QString& title, QFileDialog::FileMode mode) {
    auto* dialog = new QFileDialog(parent, title, lastFolder());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    return dialog;
}

void openFileDialog(QFileDialog* dialog, PathChosen chosen) {
    QObject::connect(dialog, &QDialog::accepted, dialog, [dialog, chosen = std::move(chosen)] {
        rememberFolderOf(dialog->selectedFiles().value(0));
        chosen(absolutePath(dialog->selectedFiles().value(0).toStdString()));
    });
    dialog->open();
}

void prepareToSave(QFileDialog* dialog, const QString& suggestion, const QStringList& filters) {
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->selectFile(suggestion);
    const auto followFilter = [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.section("*.", -1).chopped(1));
    };
    followFilter(filters.first());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, followFilter);
}

QString assetFilter(const AssetKinds& kinds) {
    QStringList patterns;
    for (const assets::AssetKind kind : kinds)
        for (const std::string_view extension : assets::extensionsOf(kind))
            patterns << "*." + QString::fromUtf8(extension.data(), std::ssize(extension));
    return QObject::tr("Supported files (%1)").arg(patterns.join(' '));
}

} // namespace

QString lastFolder() {
    return QSettings().value("folder", QDir::homePath()).toString();
}

void rememberFolderOf(const QString& path) {
    QSettings().setValue("folder", QFileInfo(path).path());
}

void askForAsset(QWidget* parent, const QString& title, const AssetKinds& kinds, PathChosen chosen) {
    QFileDialog* dialog = makeFileDialog(parent, title, QFileDialog::ExistingFile);
    dialog->setNameFilter(assetFilter(kinds));
    openFileDialog(dialog, std::move(chosen));
}

void askToSave(QWidget* parent, const QString& title, const QString& suggestion, const QStringList& filters,
               PathChosen chosen) {
    QFileDialog* dialog = makeFileDialog(parent, title, QFileDialog::AnyFile);
    prepareToSave(dialog, suggestion, filters);
    openFileDialog(dialog, std::move(chosen));
}

void askToSave(QWidget* parent, const QString& title, const QString& suggestion, const QStringList& filters,
               const QString& option, std::function<void(const std::string& path, bool isTicked)> chosen) {
    QFileDialog* dialog = makeFileDialog(parent, title, QFileDialog::AnyFile);
    dialog->setOption(QFileDialog::DontUseNativeDialog);
    prepareToSave(dialog, suggestion, filters);
    auto* box = new QCheckBox(option, dialog);
    if (auto* grid = qobject_cast<QGridLayout*>(dialog->layout()))
        grid->addWidget(box, grid->rowCount(), 1, 1, -1);
    openFileDialog(dialog,
                   [box, chosen = std::move(chosen)](const std::string& path) { chosen(path, box->isChecked()); });
}

void askForFolder(QWidget* parent, const QString& title, PathChosen chosen) {
    QFileDialog* dialog = makeFileDialog(parent, title, QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    openFileDialog(dialog, std::move(chosen));
}

std::optional<std::string> draggedAsset(const QMimeData& data, const AssetKinds& kinds) {
    for (const QUrl& url : data.urls())
        if (std::string path = url.toLocalFile().toStdString(); std::ranges::count(kinds, assets::assetKindOf(path)))
            return absolutePath(path);
    return std::nullopt;
}

} // namespace sheen::editor
