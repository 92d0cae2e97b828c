#include "editor/text/literal_tools.h"

#include "editor/text/code_view.h"
#include "editor/theme/theme.h"
#include "editor/widgets/color_picker.h"
#include "editor/widgets/painting.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace sheen::editor {
namespace {

constexpr double pointsPerFraction = 2;
constexpr double pointsPerWhole = 12;
constexpr int longestLineWithSwatches = 2000;

} // namespace

LiteralTools::LiteralTools(CodeView& view) : QObject(&view), m_view(view) {
    view.viewport()->installEventFilter(this);
    connect(&view, &CodeView::paintingOverlay, this, &LiteralTools::paintSwatches);
}

std::optional<NumberLiteral> LiteralTools::numberAt(int position) const {
    if (position < 0)
        return std::nullopt;
    const int line = m_view.lineOf(position);
    const int begin = m_view.lineBegin(line);
    std::optional<NumberLiteral> number =
        editor::numberAt(m_view.lineBytes(line), m_view.lineStyles(line), position - begin);
    if (number) {
        number->begin += begin;
        number->end += begin;
    }
    return number;
}

std::vector<ColorLiteral> LiteralTools::colorsOn(int line) const {
    const std::string text = m_view.lineBytes(line);
    if (text.size() > longestLineWithSwatches || text.find(',') == std::string::npos)
        return {};
    std::vector<ColorLiteral> colors = colorsIn(text, m_view.lineStyles(line));
    for (ColorLiteral& color : colors) {
        color.begin += m_view.lineBegin(line);
        color.end += m_view.lineBegin(line);
    }
    return colors;
}

std::optional<ColorLiteral> LiteralTools::colorAt(int position) const {
    for (const ColorLiteral& color : colorsOn(m_view.lineOf(position))) {
        if (position >= color.begin && position < color.end)
            return color;
    }
    return std::nullopt;
}

std::optional<ColorLiteral> LiteralTools::swatchAt(QPoint point) const {
    for (const int line : m_view.visibleLines()) {
        if (m_view.markRect(line).marginsAdded({2, 2, 2, 2}).contains(point) && !colorsOn(line).empty())
            return colorsOn(line).front();
    }
    return std::nullopt;
}

void LiteralTools::nudgeNumber(int steps) {
    std::optional<NumberLiteral> number = numberAt(m_view.caret() - 1);
    if (number = number ? number : numberAt(m_view.caret()); !number)
        return;
    const std::string text = number->shifted(steps);
    m_view.replaceRange(number->begin, number->end, text);
    if (!m_view.isReadOnly())
        m_view.send(CodeView::SCI_GOTOPOS, number->begin + std::ssize(text));
}

void LiteralTools::pickColor() {
    if (const std::vector<ColorLiteral> colors = colorsOn(m_view.lineOf(m_view.caret())); !colors.empty())
        openPicker(colorAt(m_view.caret()).value_or(colors.front()));
}

bool LiteralTools::eventFilter(QObject*, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick: return press(*static_cast<QMouseEvent*>(event));
    case QEvent::MouseMove: return move(*static_cast<QMouseEvent*>(event));
    case QEvent::MouseButtonRelease: return release();
    default: return false;
    }
}

bool LiteralTools::press(const QMouseEvent& event) {
    if (event.button() != Qt::LeftButton || m_drag || m_view.isReadOnly())
        return m_drag.has_value();
    const int position = m_view.positionAt(event.pos());
    std::optional<ColorLiteral> color = swatchAt(event.pos());
    if (!color && event.modifiers() & Qt::ControlModifier && position >= 0) {
        if (const std::optional<NumberLiteral> number = numberAt(position)) {
            m_drag = Drag{*number, number->end - number->begin, position, event.pos().x()};
            m_view.send(CodeView::SCI_SETEMPTYSELECTION, number->begin);
            m_view.beginUndoAction();
            return true;
        }
        color = colorAt(position);
    }
    if (color)
        openPicker(*color);
    return color.has_value();
}

bool LiteralTools::move(const QMouseEvent& event) {
    if (!m_drag) {
        const bool draggable = event.modifiers() & Qt::ControlModifier && numberAt(m_view.positionAt(event.pos()));
        if (event.buttons() || m_view.isReadOnly() || (!draggable && !swatchAt(event.pos())))
            return false;
        m_view.viewport()->setCursor(draggable ? Qt::SizeHorCursor : Qt::PointingHandCursor);
        return true;
    }
    Drag& drag = *m_drag;
    const double speed = event.modifiers() & Qt::ShiftModifier ? 10 : 1;
    drag.steps += speed * (event.pos().x() - std::exchange(drag.lastX, event.pos().x())) /
                  (drag.number.whole ? pointsPerWhole : pointsPerFraction);
    const auto steps = static_cast<int>(drag.steps);
    drag.moved = drag.moved || steps != 0;
    const std::string text = drag.number.shifted(steps);
    if (const int end = drag.number.begin + drag.length; drag.moved && text != m_view.bytes(drag.number.begin, end)) {
        m_view.replaceRange(drag.number.begin, end, text);
        drag.length = static_cast<int>(text.size());
    }
    return true;
}

bool LiteralTools::release() {
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (!drag)
        return false;
    m_view.endUndoAction();
    if (const std::optional<ColorLiteral> color = colorAt(drag->pressedAt); color && !drag->moved)
        openPicker(*color);
    return true;
}

void LiteralTools::openPicker(const ColorLiteral& literal) {
    if (m_view.isReadOnly()) {
        emit m_view.modificationAttempted();
        return;
    }
    const QRect cell = m_view.rectAt(literal.begin);
    ColorPicker* picker = ColorPicker::popUp(literal.color, {.alpha = literal.channels == 4, .hdr = literal.hdr},
                                             {m_view.viewport()->mapToGlobal(cell.topLeft()), cell.size()}, &m_view);
    m_view.beginUndoAction();
    const std::string original = m_view.bytes(literal.begin, literal.end);
    connect(picker, &ColorPicker::edited, this, [this, literal, original, shown = original](glm::vec4 color) mutable {
        const int end = literal.begin + static_cast<int>(shown.size());
        // The file may have been reloaded under the picker.
        if (m_view.bytes(literal.begin, end) != shown)
            return;
        shown = color == literal.color ? original : literal.spell(color);
        m_view.replaceRange(literal.begin, end, shown);
    });
    connect(picker, &ColorPicker::finished, &m_view, &CodeView::endUndoAction);
}

void LiteralTools::paintSwatches(QPainter& painter) const {
    for (const int line : m_view.visibleLines()) {
        const std::vector<ColorLiteral> colors = colorsOn(line);
        for (const ColorLiteral& color : colors) {
            for (QRect bar : m_view.rectsOf(color.begin, color.end)) {
                bar.setTop(bar.bottom() - 1);
                bar.setLeft(std::max(bar.left(), m_view.gutterWidth()));
                if (bar.isValid())
                    painter.fillRect(bar, displayColor({glm::vec3(color.color), 1}));
            }
        }
        if (colors.empty() || m_view.hasMark(line))
            continue;
        painter.setPen(theme::colors().comment);
        painter.setBrush(displayColor({glm::vec3(colors.front().color), 1}));
        painter.drawRoundedRect(QRectF(m_view.markRect(line)).adjusted(0.5, 0.5, -0.5, -0.5), cornerRadius,
                                cornerRadius);
    }
}

} // namespace sheen::editor
