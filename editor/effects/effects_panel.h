#pragma once

#include "editor/widgets/entry_list.h"
#include "editor/widgets/panel.h"
#include "render/scene/scene.h"

class QMenu;

namespace sheen::editor {

class Form;
class Preview;
class Workspace;

/// The stack of image effects in the order that they run, with the properties and blits of the current one.
class EffectsPanel : public Panel {
    Q_OBJECT

public:
    EffectsPanel(Workspace& workspace, Preview& preview, QWidget* parent = nullptr);

protected:
    void refresh() override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    int effectCount() const;
    scene::EffectId effectAt(int row) const;
    void addTools();
    void addEffectRows(Form& form);
    void fillAddMenu(QMenu& menu);
    ListEntry entryAt(int row) const;
    void moveEffect(int from, int to);
    void removeCurrent();

    Workspace& m_workspace;
    Preview& m_preview;
    EntryList* m_list;
    Form* m_form;
    int m_current = -1;
};

} // namespace sheen::editor
