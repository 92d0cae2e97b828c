#pragma once

#include "editor/viewport/bar_choice.h"
#include "render/scene/scene.h"

namespace sheen::editor {

class Workspace;

/// Picks the mesh of the object whose material is current.
class MeshChoice : public BarChoice {
    Q_OBJECT

public:
    explicit MeshChoice(Workspace& workspace, QWidget* parent = nullptr);

    /// Loads a built-in mesh or a model for that object.
    void useMesh(const std::string& nameOrPath);

private:
    scene::ObjectId object() const;
    void showCurrent();
    void choose(int row);

    Workspace& m_workspace;
};

} // namespace sheen::editor
