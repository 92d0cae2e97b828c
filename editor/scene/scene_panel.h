#pragma once

#include "editor/widgets/entry_list.h"
#include "editor/widgets/panel.h"
#include "render/pipeline/planner.h"

class QLabel;

namespace sheen::editor {

class Form;
class Preview;
class Workspace;

/// The scene's objects, lights and probes, the fields of the selected one, and the scene's own settings.
class ScenePanel : public Panel {
    Q_OBJECT

public:
    ScenePanel(Workspace& workspace, Preview& preview, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    void addTools();
    void addSelectionRows(Form& form);
    ListEntry entryAt(int row) const;
    void switchItem(int row, bool on);
    void showLightRoles();

    Workspace& m_workspace;
    Preview& m_preview;
    EntryList* m_list;
    QLabel* m_caption;
    Form* m_form;
    std::vector<pipeline::LightRole> m_roles;
};

} // namespace sheen::editor
