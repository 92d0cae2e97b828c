#include "editor/assist/probe_tool.h"

#include "editor/assist/code_queries.h"
#include "editor/preview/preview.h"
#include "render/compiler/assist/node_name.h"
#include "render/compiler/assist/probe.h"

namespace sheen::editor {
namespace {

/// From the first marked character to the last, so that what is typed between them counts too.
std::pair<int, int> probedRange(const CodeEditor& editor) {
    constexpr auto indicator = static_cast<long>(CodeView::Indicator::Probe);
    std::pair range(0, 0);
    for (int at = 0, next = 0; at < editor.length(); at = next) {
        next = static_cast<int>(editor.send(CodeView::SCI_INDICATOREND, indicator, at));
        if (next <= at)
            break;
        if (editor.send(CodeView::SCI_INDICATORVALUEAT, indicator, at) != 0)
            range = {range.second == 0 ? at : range.first, next};
    }
    return range;
}

std::string nodeOf(assist::Caret caret, Span expression) {
    caret.offset = expression.begin;
    const std::optional<assist::Symbol> symbol = assist::symbolAt(caret);
    const Location place = expression.location();
    return assist::describeNode(caret, place, symbol && symbol->word == place ? symbol : std::nullopt);
}

struct FoundProbe {
    ValueProbe probe;
    Location begin;
    Location end;
};

} // namespace

ProbeTool::ProbeTool(CodeQueries& queries, Preview& preview) : m_queries(queries), m_preview(preview) {
    connect(&queries.workspace().session(), &Session::filesChanged, this, &ProbeTool::follow);
    connect(&queries.workspace().sources(), &SourceDocuments::importChanged, this, &ProbeTool::follow);
    connect(&queries.workspace(), &Workspace::switched, this, &ProbeTool::stop);
    connect(&preview, &Preview::probeChanged, this, [this] {
        if (!m_preview.probe())
            stop();
    });
}

void ProbeTool::toggle(CodeEditor& editor) {
    const std::pair selection(editor.selectionBegin(), editor.selectionEnd());
    const std::pair probed = probedRange(editor);
    const bool isCaretWithin =
        selection.first == selection.second && selection.first >= probed.first && selection.first <= probed.second;
    const bool isResting = m_restingEditor == &editor && selection == m_restingSelection;
    if (isResting || (m_editor == &editor && (selection == probed || isCaretWithin)))
        return stop();
    noteRestingSelection(editor);
    disconnect(m_editWatch);
    // Queued, since an undo moves the caret after it has changed the text.
    m_editWatch = connect(
        &editor, &CodeEditor::textChanged, this,
        [this] {
            if (m_restingEditor)
                noteRestingSelection(*m_restingEditor);
        },
        Qt::QueuedConnection);
    start(editor, selection.first, selection.second, Reason::Asked);
}

void ProbeTool::noteRestingSelection(CodeEditor& editor) {
    m_restingEditor = &editor;
    m_restingSelection = {editor.selectionBegin(), editor.selectionEnd()};
}

void ProbeTool::stop() {
    unmark();
    m_restingEditor = nullptr;
    m_preview.setProbe({});
}

void ProbeTool::start(CodeEditor& editor, int begin, int end, Reason reason) {
    const auto find = [last = editor.locate(end, end)](const assist::Caret& caret) {
        return assist::probe(caret, std::max(caret.file->offsetAt(last.line, last.column), caret.offset))
            .map([&](const assist::Probe& probe) {
                const Span expression{caret.file.get(), probe.begin, probe.end};
                return FoundProbe{{.shader = caret.shader,
                                   .probed = {probe.pass, probe.recorder},
                                   .passIndex = probe.passIndex,
                                   .components = probe.components,
                                   .expression = QString::fromUtf8(expression.text()),
                                   .type = QString::fromStdString(probe.typeName),
                                   .node = QString::fromStdString(nodeOf(caret, expression))},
                                  expression.location(),
                                  caret.file->locate(probe.end, probe.end)};
            });
    };
    const auto take = [this, &editor, reason, isCaret = begin == end, request = ++m_request](Result<FoundProbe> found) {
        if (request != m_request)
            return;
        if (!found) {
            // While the code is half typed, the last probe stays, as the last good picture does.
            if (reason == Reason::Edited)
                return;
            if (!isCaret || !m_preview.probe())
                m_queries.workspace().notices().announce(
                    tr("Cannot probe: %1").arg(QString::fromStdString(found.error().message)));
            return stop();
        }
        const std::pair range(editor.positionOf(found->begin), editor.positionOf(found->end));
        if (reason == Reason::Asked && m_editor == &editor && range == probedRange(editor))
            return stop();
        unmark();
        m_editor = &editor;
        editor.indicate(CodeView::Indicator::Probe, range.first, range.second);
        found->probe.fitsRange = m_preview.probe() && m_preview.probe()->fitsRange;
        m_preview.setProbe(std::move(found->probe));
    };
    m_queries.ask("probe", editor, begin, find, take);
}

void ProbeTool::follow() {
    if (!m_preview.probe())
        return;
    if (const auto [begin, end] = m_editor ? probedRange(*m_editor) : std::pair(0, 0); begin < end)
        start(*m_editor, begin, end, Reason::Edited);
    else
        stop();
}

void ProbeTool::unmark() {
    ++m_request;
    if (m_editor)
        m_editor->clearIndicator(CodeView::Indicator::Probe);
    m_editor = nullptr;
}

} // namespace sheen::editor
