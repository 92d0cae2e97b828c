#pragma once

#include <QObject>
#include <QTimer>

#include <set>

namespace sheen::editor {

class Document;
class Workspace;

/// Writes how each document is being looked at: an imported scene's SceneView, and the set-up of a shader, material or
/// preset. It does so once that has come to rest, and at the latest when the document closes.
class ViewKeeper : public QObject {
public:
    explicit ViewKeeper(Workspace& workspace);
    ~ViewKeeper() override { flush(); }

    void flush();

private:
    void note(const Document* document);

    Workspace& m_workspace;
    std::set<const Document*> m_unwritten;
    QTimer m_timer;
};

} // namespace sheen::editor
