#pragma once

class QWidget;

namespace sheen::editor {

class Preview;
class Workspace;

enum class MaterialFormat { Mat, UnityPackage, Sheenmat, Glsl };

/// Asks where to, exports the current material in the background, and says what could not travel.
void exportMaterial(Workspace& workspace, Preview& preview, MaterialFormat format, QWidget* parent);

} // namespace sheen::editor
