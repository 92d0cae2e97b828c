#pragma once

#include "editor/scene/scene_tree.h"
#include "editor/widgets/entry_list.h"
#include "editor/widgets/panel.h"
#include "render/pipeline/planner.h"

class QLabel;
class QLineEdit;

namespace sheen::editor {

class Form;
class Preview;
class Workspace;

/// The scene's objects, lights and probes as a tree, the fields of the selected one, and the scene's own settings.
class ScenePanel : public Panel {
    Q_OBJECT

public:
    ScenePanel(Workspace& workspace, Preview& preview, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    void addTools();
    void addSelectionRows(Form& form);
    Selection itemIn(int row) const;
    ListEntry entryAt(int row) const;
    void switchItem(int row, bool on);
    void showLightRoles();

    Workspace& m_workspace;
    Preview& m_preview;
    EntryList* m_list;
    QLineEdit* m_search;
    QLabel* m_caption;
    Form* m_form;
    std::vector<pipeline::LightRole> m_roles;
    SceneTree m_tree;
    bool m_isNewScene = true;
    Selection m_revealed;
};

} // namespace sheen::editor
