#pragma once

#include "editor/document/workspace.h"
#include "editor/widgets/form.h"

#include <QDialog>

namespace sheen::editor {

class Preview;

/// The scene without the material's object, which would otherwise hide the rest from a point inside it.
scene::Scene sceneAround(scene::Scene scene, scene::MaterialSlot slot);

std::vector<Choice> cubeFaceSizes();

/// Bakes the scene into a cubemap file, as seen from a point: at first the selected probe, else the subject.
class BakeDialog : public QDialog {
    Q_OBJECT

public:
    /// It deletes itself when it closes.
    BakeDialog(Workspace& workspace, Preview& preview, scene::MaterialSlot subject, QWidget* parent);

signals:
    void baked(const std::string& path);

private:
    void bake(const std::string& path);

    Workspace& m_workspace;
    Preview& m_preview;
    scene::MaterialSlot m_subject;
    glm::vec3 m_position;
    int m_resolution = 256;
    bool m_leaveOutSubject = true;
};

} // namespace sheen::editor
