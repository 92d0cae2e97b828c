#pragma once

#include "render/compiler/assist/completion.h"

#include <QFrame>

class QKeyEvent;
class QLabel;
class QTreeWidget;

namespace sheen::editor {

class CodeEditor;
class CodeQueries;

/// Offers words as one types in an editor. The keys stay with the editor, apart from those that choose.
class CompletionPopup : public QFrame {
    Q_OBJECT

public:
    CompletionPopup(CodeEditor& editor, CodeQueries& queries);

    /// Opens the list even where nothing is typed yet.
    void offer();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followKey(const QString& typed);
    void request(bool showsAll);
    void narrow();
    void showDocumentation();
    bool takeKey(const QKeyEvent& key);
    void accept();
    void dismiss();

    CodeEditor& m_editor;
    CodeQueries& m_queries;
    QTreeWidget* m_list;
    QLabel* m_documentation;
    std::vector<assist::Completion> m_completions;
    int m_wordBegin = -1; ///< Of the word that they are for, or will be.
    bool m_showsAll = false;
};

} // namespace sheen::editor
