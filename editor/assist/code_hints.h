#pragma once

#include <QObject>
#include <QPoint>
#include <QTimer>

namespace sheen::editor {

class CodeEditor;
class CodeQueries;
class CodeTip;

/// Explains an editor's code: the word under the pointer, the call being typed, and where a name is defined.
class CodeHints : public QObject {
    Q_OBJECT

public:
    /// It becomes a child of the editor.
    CodeHints(CodeEditor& editor, CodeQueries& queries);

    void explain(int position);
    void showSignature();
    void goToDefinition(int position);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void explainReadOnly();
    void hideExplanation();
    void hideSignature();

    CodeEditor& m_editor;
    CodeQueries& m_queries;
    CodeTip* m_explanation;
    CodeTip* m_signature;
    QTimer m_restTimer;
    QPoint m_pointer;
    int m_explained = -1; ///< Where the word begins that is explained, or about to be.
    bool m_wantsSignature = false;
};

} // namespace sheen::editor
