#pragma once

#include "editor/text/code_view.h"
#include "editor/widgets/search_options.h"

#include <QPointer>
#include <QTimer>

#include <optional>

class QLabel;
class QLineEdit;

namespace sheen::editor {

/// Finds and replaces in one view, and marks every match while it is open.
class FindBar : public QFrame {
    Q_OBJECT

public:
    explicit FindBar(QWidget* parent = nullptr);

    void setView(CodeView* view);
    /// Starts from the view's selection, if that is on one line.
    void open(bool replacing);
    void findNext(bool backwards = false);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Match {
        int begin = 0;
        int end = 0;
    };

    std::optional<Match> search(int from, int to) const;
    void select(int from, bool backwards);
    int replaceTarget();
    void replaceOne();
    void replaceAll();
    void markMatches();
    void markMoreMatches();
    void dismiss();

    QPointer<CodeView> m_view;
    QLineEdit* m_query;
    QLineEdit* m_replacement;
    QLabel* m_count;
    QWidget* m_replaceRow;
    SearchOptions m_options;

    struct Marked {
        int searched = 0; ///< Up to this position.
        int count = 0;
        int current = 0; ///< The selected one, from 1.
    };
    Marked m_marked;
    QTimer m_markTimer;
};

} // namespace sheen::editor
