#pragma once

#include "editor/assist/code_queries.h"
#include "editor/assist/probe_tool.h"

namespace sheen::editor {

/// Gives editors completion, hints and the probe, and lints the current shader.
class CodeAssistant : public QObject {
    Q_OBJECT

public:
    CodeAssistant(Workspace& workspace, Preview& preview);

    /// Gives the editor completion and hints.
    void attach(CodeEditor* editor);

    const Diagnostics& lint() const { return m_lint; }
    void applyFix(const Fix& fix);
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
    void lintChanged();

private:
    void runLint();

    Workspace& m_workspace;
    CodeQueries m_queries;
    ProbeTool m_probe;
    Diagnostics m_lint;
};

} // namespace sheen::editor
