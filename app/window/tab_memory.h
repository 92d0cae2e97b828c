#pragma once

#include "render/scene/scene.h"

#include <QObject>
#include <QTimer>

#include <map>

namespace sheen::editor {
class CodePanel;
class Document;
class Workspace;
} // namespace sheen::editor

namespace sheen::app {

/// Keeps the open documents, with their code tabs, carets and cameras, from one run to the next.
class TabMemory : public QObject {
public:
    TabMemory(editor::Workspace& workspace, editor::CodePanel& code);

    /// The document that was in front; empty if there was none, or it is gone.
    const std::string& lastShown() const { return m_lastShown; }
    /// Gives each remembered document a tab. It loads when it is first shown. Nothing is written before this.
    void restore();
    void write();

private:
    struct CodeTab {
        std::string path;
        int anchor = 0;
        int caret = 0;
        int firstLine = 0;
    };

    struct Tab {
        std::string input;
        std::vector<CodeTab> code;
        std::string shownCode;
        int material = -1;                   ///< The current slot's place among the scene's.
        std::optional<scene::Camera> camera; ///< A scene file's. Other documents keep theirs with their view.
    };

    void read();
    Tab tabOf(const editor::Document& document) const;
    void applyTo(editor::Document* document);

    editor::Workspace& m_workspace;
    editor::CodePanel& m_code;
    std::vector<Tab> m_waiting; ///< Those whose documents have not loaded.
    std::string m_lastShown;
    bool m_isRestored = false;
    QTimer m_timer;
};

} // namespace sheen::app
