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
/// For a place in the scene's order, as a frame's labels have it; empty for -1.
QString lightName(const scene::Scene& scene, int index);
QIcon itemIcon(const scene::Scene& scene, Selection item);
/// The built-in meshes, and a model file.
void addMeshEntries(QMenu& menu, QWidget* parent, const std::function<void(const std::string& mesh)>& chosen);
void fillAddMenu(QMenu& menu, Workspace& workspace, QWidget* parent);

/// Loads a shader, a material or "preset:NAME" in the background, and puts it on top of the effect stack.
void addEffect(Workspace& workspace, const std::string& input);
void duplicateItem(Workspace& workspace, Selection item);
void removeItem(Workspace& workspace, Selection item);

/// Puts a lone shader or material back in the scene that it first opened in, as a step that can be undone.
void resetSetUp(Workspace& workspace);

/// Loads the mesh in the background, and gives it to the object as scene::swapMesh() does.
void changeMesh(Workspace& workspace, scene::ObjectId object, const std::string& mesh);

const char* lightIconName(scene::LightType type);

} // namespace sheen::editor
