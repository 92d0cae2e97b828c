#pragma once

#include "render/assets/base/formats.h"

#include <QString>

#include <functional>
#include <optional>
#include <string>
#include <vector>

class QMimeData;
class QWidget;

// The dialogs return at once. `chosen` is called later, unless the user cancels or `parent` has gone.
namespace sheen::editor {

using PathChosen = std::function<void(const std::string& path)>;
using AssetKinds = std::vector<assets::AssetKind>;

void askForAsset(QWidget* parent, const QString& title, const AssetKinds& kinds, PathChosen chosen);

/// `filters` are such as "PNG image (*.png)". A name without an extension gets that of the chosen filter.
void askToSave(QWidget* parent, const QString& title, const QString& suggestion, const QStringList& filters,
               PathChosen chosen);

/// The same with a check box, which starts unticked. The system's own dialog has no room for one, so this is Qt's.
void askToSave(QWidget* parent, const QString& title, const QString& suggestion, const QStringList& filters,
               const QString& option, std::function<void(const std::string& path, bool isTicked)> chosen);

void askForFolder(QWidget* parent, const QString& title, PathChosen chosen);

/// The first dragged file that is of one of the kinds.
std::optional<std::string> draggedAsset(const QMimeData& data, const AssetKinds& kinds);

/// Where every file dialog starts: the folder of what was last chosen in any of them.
QString lastFolder();
void rememberFolderOf(const QString& path);

} // namespace sheen::editor
