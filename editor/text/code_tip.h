#pragma once

#include <QLabel>

namespace sheen::editor {

class CodeView;

/// A card of rich text beside a place in the code. It never takes the keys, and stays until it is hidden.
class CodeTip : public QLabel {
    Q_OBJECT

public:
    enum class Side { Above, Below };

    explicit CodeTip(CodeView& view);

    void showAt(int position, Side side, const QString& html);

private:
    CodeView& m_view;
};

/// Cg as rich text in the editor's font and colours, with bytes [boldBegin, boldEnd) stressed.
QString codeHtml(std::string_view code, std::size_t boldBegin = 0, std::size_t boldEnd = 0);

/// Plain text as a paragraph of rich text; nothing if it is empty.
QString proseHtml(const std::string& text, const QColor& color);

/// Where a pop-up of that size goes, on the screen, to sit on one side of a position's line without leaving the screen.
QPoint placeBeside(const CodeView& view, int position, CodeTip::Side side, QSize size);

} // namespace sheen::editor
