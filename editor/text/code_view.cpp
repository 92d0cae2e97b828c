#include "editor/text/code_view.h"

#include "editor/theme/theme.h"
#include "editor/widgets/painting.h"
#include "render/compiler/source/text.h"
#include "render/compiler/source/utf8.h"

#include <QAccessible>
#include <QEvent>
#include <QPainter>

#include <algorithm>

namespace sheen::editor {
namespace {

enum Gutter { MarkGutter, NumberGutter, FoldGutter };

bool continuesCharacter(std::string_view text, std::size_t at) {
    return at < text.size() && (continuesUtf8(text[at]) || (at > 0 && text.substr(at - 1, 2) == "\r\n"));
}

} // namespace

QColor colorOf(CodeStyle style) {
    const theme::Colors& colors = theme::colors();
    switch (style) {
    case CodeStyle::Plain: break;
    case CodeStyle::Comment: return colors.comment;
    case CodeStyle::Keyword: return colors.keyword;
    case CodeStyle::Type: return colors.type;
    case CodeStyle::Function: return colors.function;
    case CodeStyle::Number: return colors.number;
    case CodeStyle::String: return colors.string;
    case CodeStyle::Directive: return colors.directive;
    case CodeStyle::Property: return colors.property;
    case CodeStyle::ShaderLab: return colors.shaderLab;
    case CodeStyle::Punctuation: return colors.mutedText;
    }
    return colors.text;
}

CodeView::CodeView(bool isProgram, QWidget* parent) : QsciScintilla(parent), m_isProgram(isProgram) {
    setUtf8(true);
    setFrameShape(NoFrame);
    setTabWidth(4);
    setIndentationGuides(true);
    setCaretLineVisible(true);
    setCaretWidth(2);
    setScrollWidth(1);
    setScrollWidthTracking(true);
    setExtraAscent(1);
    setExtraDescent(1);
    setWrapIndentMode(WrapIndentIndented);
    send(SCI_SETLEXER, SCLEX_CONTAINER);
    send(SCI_SETBUFFEREDDRAW, false);
    send(SCI_SETLAYOUTCACHE, SC_CACHE_PAGE);
    send(SCI_SETYCARETPOLICY, CARET_SLOP | CARET_EVEN, 3);
    setMarginType(MarkGutter, SymbolMargin);
    setMarginType(NumberGutter, NumberMargin);
    setMarginMarkerMask(MarkGutter, 1 << ProblemMarker);
    setMarginMarkerMask(NumberGutter, 0);
    markerDefine(Invisible, ProblemMarker);
    markerDefine(Background, LinkMarker);
    setFolding(PlainFoldStyle, FoldGutter);
    // Scintilla's own markers are not antialiased, so paintEvent() draws them instead.
    for (unsigned marker = SC_MARKNUM_FOLDEREND; marker <= SC_MARKNUM_FOLDEROPEN; ++marker)
        send(SCI_MARKERDEFINE, marker, SC_MARK_EMPTY);
    applyTheme();
    reportChanges(true);
    m_highlightTimer.setSingleShot(true);
    connect(&m_highlightTimer, &QTimer::timeout, this, &CodeView::highlightAhead);
    connect(this, &QsciScintillaBase::SCN_STYLENEEDED, this, &CodeView::highlightUpTo);
    connect(this, &QsciScintillaBase::SCN_UPDATEUI, this, &CodeView::markBraces);
    connect(this, &QsciScintillaBase::SCN_MODIFIED, this, [this](int position, int type, const char*, int length) {
        if (type & (SC_MOD_BEFOREINSERT | SC_MOD_BEFOREDELETE))
            beforeChange(position, type & SC_MOD_BEFOREDELETE ? length : 0);
    });
    connect(this, &QsciScintilla::linesChanged, this, &CodeView::fitGutter);
    connect(this, &QsciScintillaBase::SCN_ZOOM, this, &CodeView::fitGutter);
    connect(this, &QsciScintilla::textChanged, this, [this] {
        if (m_holdsAnnouncement)
            m_hasUnannouncedChange = true;
        else
            emit bytesChanged();
    });
}

long CodeView::send(unsigned message, long first, long second) const {
    return SendScintilla(message, static_cast<unsigned long>(first), second);
}

std::string CodeView::bytes(int begin, int end) const {
    begin = std::clamp(begin, 0, length());
    end = std::clamp(end, begin, length());
    std::string text(static_cast<std::size_t>(end - begin), '\0');
    SendScintilla(SCI_GETTEXTRANGE, begin, end, text.data());
    return text;
}

std::string_view CodeView::bytesInPlace() const {
    return {static_cast<const char*>(SendScintillaPtrResult(SCI_GETCHARACTERPOINTER)),
            static_cast<std::size_t>(length())};
}

void CodeView::setBytes(int begin, int end, std::string_view text) {
    const std::string old = bytes(begin, end);
    if (old == text)
        return;
    auto [head, tail] = sharedEnds(old, text);
    while (head > 0 && (continuesCharacter(old, head) || continuesCharacter(text, head)))
        --head;
    while (tail > 0 && continuesCharacter(old, old.size() - tail))
        --tail;
    replaceRange(begin + static_cast<int>(head), end - static_cast<int>(tail),
                 text.substr(head, text.size() - tail - head));
}

void CodeView::replaceRange(int begin, int end, std::string_view text) {
    changeAsOne([&] {
        send(SCI_SETTARGETRANGE, begin, end);
        SendScintilla(SCI_REPLACETARGET, static_cast<uintptr_t>(text.size()), text.empty() ? "" : text.data());
    });
}

void CodeView::changeAsOne(const std::function<void()>& change) {
    announceAsOne([&] {
        beginUndoAction();
        change();
        endUndoAction();
    });
}

void CodeView::announceAsOne(const std::function<void()>& change) {
    if (std::exchange(m_holdsAnnouncement, true))
        return change();
    // QScintilla counts all the characters before each change that it hears of, even with no screen reader to tell.
    reportChanges(QAccessible::isActive());
    change();
    reportLastChange();
    reportChanges(true);
    m_holdsAnnouncement = false;
    if (std::exchange(m_hasUnannouncedChange, false))
        emit bytesChanged();
}

void CodeView::reportChanges(bool throughScintilla) {
    constexpr long always = SC_MOD_BEFOREINSERT | SC_MOD_BEFOREDELETE | SC_MOD_CHANGEFOLD;
    send(SCI_SETMODEVENTMASK, always | (throughScintilla ? SC_MOD_INSERTTEXT | SC_MOD_DELETETEXT : 0));
}

void CodeView::beforeChange(int position, int removed) {
    reportLastChange();
    if ((send(SCI_GETMODEVENTMASK) & SC_MOD_INSERTTEXT) == 0)
        m_unreportedChange = Change{position, lines()};
    if (m_styled.begin <= m_styled.end)
        m_styled = {length(), length() - static_cast<int>(send(SCI_GETENDSTYLED))};
    m_styled.begin = std::min(m_styled.begin, length() - position - removed);
    m_highlightTimer.start(std::chrono::milliseconds(400));
}

void CodeView::reportLastChange() {
    if (const std::optional<Change> change = std::exchange(m_unreportedChange, std::nullopt))
        emit SCN_MODIFIED(change->position, SC_MOD_INSERTTEXT, nullptr, 0, lines() - change->linesBefore, 0, 0, 0, 0,
                          0);
}

void CodeView::cut() {
    announceAsOne([this] { QsciScintilla::cut(); });
}

void CodeView::paste() {
    announceAsOne([this] { QsciScintilla::paste(); });
}

void CodeView::inputMethodEvent(QInputMethodEvent* event) {
    announceAsOne([&] { QsciScintilla::inputMethodEvent(event); });
}

CodeStyle CodeView::styleAt(int position) const {
    // Not through SCI_COLOURISE, which repaints the whole view.
    if (send(SCI_GETENDSTYLED) <= position)
        highlightUpTo(std::min(position + 1, length()));
    return static_cast<CodeStyle>(send(SCI_GETSTYLEAT, position));
}

std::string CodeView::lineStyles(int line) const {
    std::string styles;
    for (int position = lineBegin(line), end = lineEnd(line); position < end; ++position)
        styles += static_cast<char>(styleAt(position));
    return styles;
}

int CodeView::positionAt(QPoint point) const {
    return static_cast<int>(send(SCI_CHARPOSITIONFROMPOINTCLOSE, point.x(), point.y()));
}

QRect CodeView::rectAt(int position) const {
    return {static_cast<int>(send(SCI_POINTXFROMPOSITION, 0, position)),
            static_cast<int>(send(SCI_POINTYFROMPOSITION, 0, position)), 1, textHeight(0)};
}

std::vector<QRect> CodeView::rectsOf(int begin, int end) const {
    std::vector<QRect> rows{rectAt(begin)};
    for (int position = begin + 1; position <= end; ++position) {
        if (const QRect cell = rectAt(position); cell.top() == rows.back().top())
            rows.back() |= cell;
        else if (position < end)
            rows.push_back(cell);
    }
    return rows;
}

std::vector<int> CodeView::visibleLines() const {
    std::vector<int> shown;
    for (long row = firstVisibleLine(); row <= firstVisibleLine() + send(SCI_LINESONSCREEN); ++row) {
        const auto line = static_cast<int>(send(SCI_DOCLINEFROMVISIBLE, row));
        if (line < lines() && (shown.empty() || shown.back() != line))
            shown.push_back(line);
    }
    return shown;
}

QRect CodeView::markRect(int line) const {
    const QRect row = rectAt(lineBegin(line));
    const int side = row.height() * 2 / 3;
    return {(marginWidth(MarkGutter) - side) / 2 + 2, row.y() + (row.height() - side) / 2, side, side};
}

int CodeView::gutterWidth() const {
    return marginWidth(MarkGutter) + marginWidth(NumberGutter) + marginWidth(FoldGutter);
}

void CodeView::showLinkedLines(const std::vector<int>& linked) {
    markerDeleteAll(LinkMarker);
    for (const int line : linked)
        markerAdd(line, LinkMarker);
    if (!linked.empty())
        scrollTo(linked.front());
}

void CodeView::indicate(Indicator indicator, int begin, int end) {
    send(SCI_SETINDICATORCURRENT, static_cast<long>(indicator));
    send(SCI_INDICATORFILLRANGE, begin, end - begin);
}

void CodeView::clearIndicator(Indicator indicator) {
    send(SCI_SETINDICATORCURRENT, static_cast<long>(indicator));
    send(SCI_INDICATORCLEARRANGE, 0, length());
}

void CodeView::reveal(int begin, int end) {
    scrollTo(lineOf(begin));
    send(SCI_SETSEL, begin, end);
}

void CodeView::scrollTo(int line) {
    send(SCI_ENSUREVISIBLE, line);
    const long row = send(SCI_VISIBLEFROMDOCLINE, line) - firstVisibleLine();
    if (row < 0 || row >= send(SCI_LINESONSCREEN))
        send(SCI_SETFIRSTVISIBLELINE, std::max(firstVisibleLine() + row - send(SCI_LINESONSCREEN) / 3, 0L));
}

void CodeView::restorePlace(int anchor, int position, int firstLine) {
    const auto onCharacter = [this](int at) {
        return at <= 0 ? 0 : at >= length() ? length() : send(SCI_POSITIONBEFORE, at + 1);
    };
    send(SCI_SETANCHOR, onCharacter(anchor));
    send(SCI_SETCURRENTPOS, onCharacter(position));
    m_firstLineToShow = firstLine;
}

bool CodeView::isCutInRun(int line) const {
    if (send(SCI_WRAPCOUNT, line) <= 1)
        return false;
    constexpr std::size_t shortRun = 16;
    constexpr std::size_t mostBytes = 4096;
    const std::string text = lineBytes(line).substr(0, mostBytes);
    for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
        end = std::min(text.find_first_of(" \t", begin), text.size());
        const auto rowOf = [&](std::size_t offset) { return rectAt(lineBegin(line) + static_cast<int>(offset)).top(); };
        if (end - begin > shortRun && rowOf(begin + 1) != rowOf(end - 1))
            return true;
    }
    return false;
}

void CodeView::paintEvent(QPaintEvent* event) {
    // Only now has the view its size, and so its wrapping.
    if (const int line = std::exchange(m_firstLineToShow, 0); line > 0) {
        send(SCI_ENSUREVISIBLE, line);
        send(SCI_SETFIRSTVISIBLELINE, send(SCI_VISIBLEFROMDOCLINE, line));
    }
    // While it has an accessible twin, QScintilla counts the characters before the caret at each move of that.
    if (!QAccessible::isActive())
        QAccessible::deleteAccessibleInterface(QAccessible::uniqueId(QAccessible::queryAccessibleInterface(this)));
    QsciScintilla::paintEvent(event);
    // Breaking at spaces reads best, but Scintilla then cuts a run that has none wherever the row ends.
    if (wrapMode() == WrapWhitespace &&
        std::ranges::any_of(visibleLines(), std::bind_front(&CodeView::isCutInRun, this)))
        QMetaObject::invokeMethod(
            this, [this] { setWrapMode(WrapWord); }, Qt::QueuedConnection);
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    for (const int line : visibleLines()) {
        if ((send(SCI_GETFOLDLEVEL, line) & SC_FOLDLEVELHEADERFLAG) == 0)
            continue;
        const bool open = send(SCI_GETFOLDEXPANDED, line) != 0;
        QRect cell = markRect(line);
        cell.moveLeft(marginWidth(MarkGutter) + marginWidth(NumberGutter) + 2);
        (open ? theme::icon("chevron-down", &theme::Colors::comment) : theme::icon("chevron-right"))
            .paint(&painter, cell);
    }
    emit paintingOverlay(painter);
}

void CodeView::changeEvent(QEvent* event) {
    QAbstractScrollArea::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange)
        applyTheme();
}

void CodeView::applyTheme() {
    const theme::Colors& colors = theme::colors();
    const QFont font = theme::codeFont();
    SendScintilla(SCI_STYLESETFONT, static_cast<uintptr_t>(STYLE_DEFAULT), font.family().toUtf8().constData());
    send(SCI_STYLESETSIZE, STYLE_DEFAULT, font.pointSize());
    SendScintilla(SCI_STYLESETFORE, STYLE_DEFAULT, colors.text);
    SendScintilla(SCI_STYLESETBACK, STYLE_DEFAULT, colors.code);
    send(SCI_STYLECLEARALL);
    for (unsigned long style = 0; style <= static_cast<unsigned long>(CodeStyle::Punctuation); ++style)
        SendScintilla(SCI_STYLESETFORE, style, colorOf(static_cast<CodeStyle>(style)));
    setMarginsBackgroundColor(colors.code);
    setMarginsForegroundColor(colors.comment);
    setFoldMarginColors(colors.code, colors.code);
    setIndentationGuidesForegroundColor(colors.border);
    setCaretForegroundColor(colors.text);
    SendScintilla(SCI_SETADDITIONALCARETFORE, colors.text);
    SendScintilla(SCI_SETADDITIONALSELBACK, colors.selection);
    setCaretLineBackgroundColor(colors.currentLine);
    setSelectionBackgroundColor(colors.selection);
    resetSelectionForegroundColor();
    setMarkerBackgroundColor(faded(colors.accent, 0.2), LinkMarker);
    setMatchedBraceForegroundColor(colors.text);
    setMatchedBraceBackgroundColor(colors.selection);
    setUnmatchedBraceForegroundColor(colors.error);
    const auto define = [this](Indicator indicator, IndicatorStyle style, QColor color, int alpha) {
        indicatorDefine(style, static_cast<int>(indicator));
        color.setAlpha(alpha);
        setIndicatorForegroundColor(color, static_cast<int>(indicator));
    };
    define(Indicator::Error, SquiggleIndicator, colors.error, 255);
    define(Indicator::Warning, SquiggleIndicator, colors.warning, 255);
    define(Indicator::Match, StraightBoxIndicator, colors.warning, 60);
    define(Indicator::Closer, HiddenIndicator, colors.text, 0);
    define(Indicator::Probe, StraightBoxIndicator, colors.success, 70);
    fitGutter();
    emit restyled();
}

void CodeView::fitGutter() {
    setMarginWidth(MarkGutter, textHeight(0));
    // Set once, since any change of width wraps every line again.
    const QByteArray widest(QByteArray::number(std::max(lines(), 10)).size(), '9');
    setMarginWidth(NumberGutter, 5 + static_cast<int>(SendScintilla(
                                         SCI_TEXTWIDTH, static_cast<uintptr_t>(STYLE_LINENUMBER), widest.constData())));
    setMarginWidth(FoldGutter, textHeight(0) * 2 / 3 + 5);
}

} // namespace sheen::editor
