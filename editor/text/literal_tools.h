#pragma once

#include "editor/text/literals.h"

#include <QObject>
#include <QPoint>

class QMouseEvent;
class QPainter;

namespace sheen::editor {

class CodeView;

/// Lets the numbers in an editor be dragged and its colours be picked. Each gesture is one undo step.
class LiteralTools : public QObject {
    Q_OBJECT

public:
    /// It becomes a child of the view.
    explicit LiteralTools(CodeView& view);

    /// Moves the number at the caret by some of its steps.
    void nudgeNumber(int steps);
    /// Opens a picker for the colour at the caret, else the first on its line.
    void pickColor();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Drag {
        NumberLiteral number;
        int length = 0; ///< Of the text that now stands for the number.
        int pressedAt = 0;
        int lastX = 0;
        double steps = 0;
        bool moved = false;
    };

    // These give positions in the whole text.
    std::optional<NumberLiteral> numberAt(int position) const;
    std::vector<ColorLiteral> colorsOn(int line) const;
    std::optional<ColorLiteral> colorAt(int position) const;
    std::optional<ColorLiteral> swatchAt(QPoint point) const;

    bool press(const QMouseEvent& event);
    bool move(const QMouseEvent& event);
    bool release();
    void openPicker(const ColorLiteral& literal);
    void paintSwatches(QPainter& painter) const;

    CodeView& m_view;
    std::optional<Drag> m_drag;
};

} // namespace sheen::editor
