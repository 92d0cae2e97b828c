#include "editor/widgets/row_label.h"

#include <QPainter>
#include <QTextLayout>

namespace sheen::editor {

RowLabel::RowLabel(const QString& text) {
    setTextFormat(Qt::PlainText);
    setText(text);
}

QFont RowLabel::smallerFont() const {
    QFont smaller = font();
    smaller.setPointSizeF(font().pointSizeF() * 0.86);
    return smaller;
}

QStringList RowLabel::lines() const {
    if (fontMetrics().horizontalAdvance(text()) <= width())
        return {text()};
    QTextLayout layout(text(), smallerFont());
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(wrapping);
    layout.beginLayout();
    QTextLine first = layout.createLine();
    first.setLineWidth(width());
    layout.endLayout();
    const QString rest = text().mid(first.textLength());
    if (rest.isEmpty())
        return {text()};
    return {text().left(first.textLength()).trimmed(),
            QFontMetrics(smallerFont()).elidedText(rest, Qt::ElideLeft, width())};
}

void RowLabel::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setPen(palette().color(isEnabled() ? QPalette::Active : QPalette::Disabled, foregroundRole()));
    if (fontMetrics().horizontalAdvance(text()) > width())
        painter.setFont(smallerFont());
    const QStringList shown = lines();
    const int step = std::min<int>(painter.fontMetrics().height(), height() / shown.size());
    QRect line(0, (height() - step * static_cast<int>(shown.size())) / 2, width(), step);
    for (const QString& words : shown) {
        painter.drawText(line, Qt::AlignVCenter | Qt::TextDontClip | Qt::TextSingleLine, words);
        line.translate(0, step);
    }
}

} // namespace sheen::editor
