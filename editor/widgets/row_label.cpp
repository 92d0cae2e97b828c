#include "editor/widgets/row_label.h"

#include <QPainter>
#include <QTextLayout>

#include <utility>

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
    if (const std::tuple key(text(), font(), width()); key != m_shaped.key) {
        const QStringList shown = lines();
        m_shaped = {key, fontMetrics().horizontalAdvance(text()) > width() ? smallerFont() : font(), {}};
        for (const QString& words : shown)
            m_shaped.lines.emplace_back(QString(words).replace('\n', ' ')).setTextFormat(Qt::PlainText);
    }
    painter.setFont(m_shaped.font);
    const auto count = static_cast<int>(m_shaped.lines.size());
    const int step = std::min(painter.fontMetrics().height(), height() / count);
    int top = (height() - step * count) / 2 + (step - painter.fontMetrics().height()) / 2;
    for (const QStaticText& line : m_shaped.lines)
        painter.drawStaticText(0, std::exchange(top, top + step), line);
}

} // namespace sheen::editor
