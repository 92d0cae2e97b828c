#pragma once

#include "editor/theme/bars.h"
#include "render/assets/unity/project.h"

#include <stop_token>

namespace sheen::editor {

class Workspace;

/// Whether the current material has a file, or a shader, that others in its project could refer to.
bool canHaveUsers(const Workspace& workspace);

/// Lists the materials, models, prefabs and scenes that use that file, and opens the chosen one framed on it.
void showUsers(Workspace& workspace, QWidget& window);

/// Under a shader that was opened alone, offers the project's materials that use it.
class MaterialOffer : public NoticeBar {
public:
    explicit MaterialOffer(Workspace& workspace);
    ~MaterialOffer() override;

private:
    void search();

    Workspace& m_workspace;
    QPushButton* m_button;
    std::vector<assets::ProjectAsset> m_materials;
    std::stop_source m_searching;
};

} // namespace sheen::editor
