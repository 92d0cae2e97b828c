#include "editor/text/code_tip.h"

#include "editor/text/code_view.h"
#include "editor/theme/theme.h"

#include <QScreen>
#include <QTextDocument>

#include <algorithm>
#include <cmath>

namespace sheen::editor {

CodeTip::CodeTip(CodeView& view) : QLabel(&view, Qt::ToolTip), m_view(view) {
    setProperty("role", "popup");
    setTextFormat(Qt::RichText);
    setWordWrap(true);
    setMargin(7);
}

void CodeTip::showAt(int position, Side side, const QString& html) {
    setText(html);
    // A label that wraps picks a narrow column; this one is as wide as its text, up to a limit.
    QTextDocument measure;
    measure.setDefaultFont(font());
    measure.setHtml(html);
    const int width =
        std::min(static_cast<int>(std::ceil(measure.idealWidth())), 38 * fontMetrics().height()) + 2 * margin();
    resize(width, heightForWidth(width));
    move(placeBeside(m_view, position, side, size()));
    show();
}

QString codeHtml(std::string_view code, std::size_t boldBegin, std::size_t boldEnd) {
    HighlightState state{.inProgram = true};
    const std::string styles = highlightLine(code, state);
    QString html;
    for (std::size_t begin = 0, end = 1; begin < code.size(); begin = end++) {
        while (end < code.size() && styles[end] == styles[begin] && end != boldBegin && end != boldEnd)
            ++end;
        const bool stressed = begin >= boldBegin && begin < boldEnd;
        html += QString("<span style='color:%1;%2'>%3</span>")
                    .arg(colorOf(static_cast<CodeStyle>(styles[begin])).name(),
                         stressed ? "font-weight:700;text-decoration:underline" : "",
                         QString::fromUtf8(code.substr(begin, end - begin)).toHtmlEscaped());
    }
    return QString("<div style=\"font-family:'%1';white-space:pre-wrap\">%2</div>")
        .arg(theme::codeFont().family(), html);
}

QString proseHtml(const std::string& text, const QColor& color) {
    if (text.empty())
        return {};
    return QString("<p style='margin:4px 0 0 0;color:%1'>%2</p>")
        .arg(color.name(), QString::fromStdString(text).toHtmlEscaped());
}

QPoint placeBeside(const CodeView& view, int position, CodeTip::Side side, QSize size) {
    const QRect cell = view.rectAt(position).translated(view.viewport()->mapToGlobal(QPoint()));
    const QRect screen = view.screen()->availableGeometry();
    const int above = cell.top() - size.height() - 2;
    const int below = cell.bottom() + 3;
    const bool goesAbove =
        side == CodeTip::Side::Above ? above >= screen.top() : below + size.height() > screen.bottom();
    return {std::max(std::min(cell.left() - 8, screen.right() - size.width()), screen.left()),
            goesAbove ? above : below};
}

} // namespace sheen::editor
