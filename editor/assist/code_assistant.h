#pragma once

#include "editor/assist/code_queries.h"
#include "editor/assist/probe_tool.h"
#include "render/compiler/assist/slips.h"

namespace sheen::editor {

/// Gives editors completion, hints and the probe, and watches the current shader for slips.
class CodeAssistant : public QObject {
    Q_OBJECT

public:
    CodeAssistant(Workspace& workspace, Preview& preview);

    /// Gives the editor completion and hints.
    void attach(CodeEditor* editor);

    const std::vector<assist::Slip>& slips() const { return m_slips; }
    void applyFix(const Diagnostic& slip);
    /// Offers the fixes for the caret's line, or else all of them.
    void offerFixes(CodeEditor& editor);

    void complete(CodeEditor& editor);
    void explain(CodeEditor& editor);
    void showSignature(CodeEditor& editor);
    void goToDefinition(CodeEditor& editor);
    void showOutline(CodeEditor& editor);
    void toggleProbe(CodeEditor& editor) { m_probe.toggle(editor); }

    bool isIdle() const { return m_queries.isIdle(); }

signals:
    void slipsChanged();

private:
    void findSlips();

    Workspace& m_workspace;
    CodeQueries m_queries;
    ProbeTool m_probe;
    std::vector<assist::Slip> m_slips;
};

} // namespace sheen::editor
