#pragma once

#include "editor/document/scene_view.h"

#include <QTimer>

namespace sheen::editor {

class Workspace;

/// Writes the SceneView of a workspace's Unity scene soon after it changes, and at the latest when that closes.
class ViewKeeper : public QObject {
public:
    explicit ViewKeeper(Workspace& workspace);
    ~ViewKeeper() override { flush(); }

private:
    void note();
    void flush();

    Workspace& m_workspace;
    std::optional<std::pair<std::string, SceneView>> m_unwritten;
    QTimer m_timer;
};

} // namespace sheen::editor
