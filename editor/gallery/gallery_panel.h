#pragma once

#include "editor/widgets/panel.h"

class QComboBox;
class QLineEdit;

namespace sheen::editor {

class ThumbnailGrid;
class Workspace;

/// The presets, with rendered thumbnails, by category and by search.
class GalleryPanel : public Panel {
    Q_OBJECT

public:
    explicit GalleryPanel(Workspace& workspace, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {480, 160}; }

protected:
    void refresh() override;

private:
    void listPresets();
    void showMenu(const std::string& input, QPoint position);

    Workspace& m_workspace;
    QComboBox* m_category;
    QLineEdit* m_search;
    ThumbnailGrid* m_grid;
};

} // namespace sheen::editor
