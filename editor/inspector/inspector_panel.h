#pragma once

#include "editor/commands/material_access.h"
#include "editor/widgets/panel.h"

class QLineEdit;
class QMenu;

namespace sheen::editor {

class Form;
class MenuField;
class NoticeBar;
class Preview;
class Saver;

/// The current material's properties, as its shader declares them.
class InspectorPanel : public Panel {
    Q_OBJECT

public:
    InspectorPanel(Workspace& workspace, Preview& preview, Saver& saver, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    MaterialAccess access() const { return {m_workspace, m_workspace.currentSlot()}; }
    QString layoutKey() const;
    void fillSlotMenu(QMenu& menu);
    void fillActionMenu(QMenu& menu);
    NoticeBar* makeOverrideBar();
    void resetAll();
    void writeDefaults();

    Workspace& m_workspace;
    Preview& m_preview;
    Saver& m_saver;
    MenuField* m_slotField;
    MenuField* m_shaderField;
    QLineEdit* m_search;
    Form* m_form;
    bool m_showHidden = false;
};

} // namespace sheen::editor
