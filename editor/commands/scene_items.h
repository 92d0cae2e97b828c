#pragma once

#include "editor/document/workspace.h"

#include <QIcon>

class QMenu;

// The scene's objects, lights and probes, taken as one list in that order.
namespace sheen::editor {

int itemCount(const scene::Scene& scene);
/// No selection past the end.
Selection itemAt(const scene::Scene& scene, int row);
/// -1 for a selection that is not in the list.
int rowOfItem(const scene::Scene& scene, Selection item);

QString itemName(const scene::Scene& scene, Selection item);
QIcon itemIcon(const scene::Scene& scene, Selection item);
/// In the order of scene::LightType.
QStringList lightTypeNames();
/// In the order of scene::RenderPath.
QStringList renderPathNames();

/// The built-in meshes, and a model file.
void addMeshEntries(QMenu& menu, QWidget* parent, const std::function<void(const std::string& mesh)>& chosen);
void fillAddMenu(QMenu& menu, Workspace& workspace, QWidget* parent);

/// Whether the scene may take another object, light, probe or effect. If not, the user is told.
bool ensureRoomFor(Workspace& workspace, Selection::Kind kind);

/// Loads a shader, a material or "preset:NAME" in the background, and puts it on top of the effect stack.
void addEffect(Workspace& workspace, const std::string& input);
void duplicateItem(Workspace& workspace, Selection item);
void removeItem(Workspace& workspace, Selection item);

/// Loads the mesh in the background, and fits it into the place of the object's own.
void changeMesh(Workspace& workspace, int object, const std::string& mesh);

} // namespace sheen::editor
