#include "app/window/prompts.h"

#include "editor/document/file_filters.h"
#include "editor/theme/theme.h"
#include "editor/widgets/file_dialogs.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace sheen::app {
namespace {

void dress(QMessageBox& box, const QIcon& icon, const QString& text, const QString& detail) {
    box.setWindowTitle("Sheen");
    box.setIconPixmap(icon.pixmap({32, 32}, box.devicePixelRatioF()));
    box.setTextFormat(Qt::PlainText);
    box.setText(detail.isEmpty() ? text : text + "\n\n" + detail);
}

std::optional<std::string> runFileDialog(QFileDialog& dialog) {
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty())
        return std::nullopt;
    editor::rememberFolderOf(dialog.selectedFiles().front());
    return dialog.selectedFiles().front().toStdString();
}

} // namespace

int askToChoose(QWidget& parent, const QString& question, const QString& detail, const QStringList& answers) {
    QMessageBox box(&parent);
    dress(box, editor::theme::icon("warning", &editor::theme::Colors::warning), question, detail);
    QList<QAbstractButton*> buttons;
    for (const QString& answer : answers) {
        const bool isLast = buttons.size() + 1 == answers.size();
        buttons << box.addButton(answer, buttons.isEmpty() ? QMessageBox::AcceptRole
                                         : isLast          ? QMessageBox::RejectRole
                                                           : QMessageBox::DestructiveRole);
    }
    // The style sheet's minimum would let the box cut a long answer short.
    for (QAbstractButton* button : buttons) {
        button->ensurePolished();
        button->setMinimumWidth(button->sizeHint().width());
    }
    box.setDefaultButton(static_cast<QPushButton*>(buttons.front()));
    box.setEscapeButton(buttons.back());
    box.exec();
    return static_cast<int>(buttons.indexOf(box.clickedButton() ? box.clickedButton() : buttons.back()));
}

void showFailure(QWidget& parent, const Diagnostic& error) {
    auto* box = new QMessageBox(&parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QString place = QDir::toNativeSeparators(QString::fromStdString(error.location.file));
    if (error.location.line > 0)
        place += ':' + QString::number(error.location.line);
    QString message = QString::fromStdString(error.message);
    message.replace(0, 1, message.left(1).toUpper());
    dress(*box, editor::theme::icon("error", &editor::theme::Colors::error), message, place);
    box->open();
}

std::vector<std::string> askToOpen(QWidget& parent) {
    using assets::AssetKind;
    QFileDialog dialog(&parent, QObject::tr("Open"), editor::lastFolder());
    dialog.setFileMode(QFileDialog::ExistingFiles);
    dialog.setNameFilters(
        {editor::fileFilter(QObject::tr("Shaders, materials, scenes, models and packages"),
                            {AssetKind::Shader, AssetKind::SubGraph, AssetKind::Include, AssetKind::Material,
                             AssetKind::UnityScene, AssetKind::Prefab, AssetKind::Model, AssetKind::Package},
                            {"*.json"}),
         QObject::tr("All files (*)")});
    dialog.setOption(QFileDialog::HideNameFilterDetails);
    std::vector<std::string> paths;
    for (const QString& path : runFileDialog(dialog) ? dialog.selectedFiles() : QStringList())
        paths.push_back(path.toStdString());
    return paths;
}

editor::SavePrompts savePromptsFor(QWidget& parent) {
    const auto askPath = [&parent](const QString& title, const QString& name, const QStringList& filters) {
        QFileDialog dialog(&parent, title, editor::lastFolder());
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setNameFilters(filters);
        dialog.selectFile(name);
        const auto followFilter = [&](const QString& filter) {
            dialog.setDefaultSuffix(filter.section("*.", -1).remove(')'));
        };
        followFilter(filters.value(0));
        QObject::connect(&dialog, &QFileDialog::filterSelected, followFilter);
        return runFileDialog(dialog);
    };
    const auto confirm = [&parent](const QString& question, const QString& yes) {
        return askToChoose(parent, question, {}, {yes, QObject::tr("Cancel")}) == 0;
    };
    const auto choose = [&parent](const QString& question, const QString& detail, const QStringList& answers) {
        return askToChoose(parent, question, detail, answers);
    };
    return {askPath, confirm, choose};
}

} // namespace sheen::app
