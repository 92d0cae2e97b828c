#pragma once

#include <QObject>
#include <QPointer>

namespace sheen::editor {

class CodeEditor;
class CodeQueries;
class Preview;

/// Keeps the preview painting one expression, which is marked in its editor and followed through edits.
class ProbeTool : public QObject {
    Q_OBJECT

public:
    ProbeTool(CodeQueries& queries, Preview& preview);

    /// Probes the selection, or what the caret is in. Doing so again for the same place stops.
    void toggle(CodeEditor& editor);

private:
    void start(CodeEditor& editor, int begin, int end, bool isAsked);
    void follow();
    void unmark();

    CodeQueries& m_queries;
    Preview& m_preview;
    QPointer<CodeEditor> m_editor;
    int m_request = 0; ///< Answers to earlier ones are dropped.
};

} // namespace sheen::editor
