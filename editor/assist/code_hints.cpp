#include "editor/assist/code_hints.h"

#include "editor/assist/code_queries.h"
#include "editor/text/code_tip.h"
#include "editor/theme/severity_look.h"
#include "render/assets/base/formats.h"
#include "render/compiler/assist/node_name.h"
#include "render/compiler/assist/signature_help.h"
#include "render/compiler/assist/symbol.h"
#include "render/compiler/passes/imported_places.h"

#include <QKeyEvent>
#include <QMouseEvent>

namespace sheen::editor {
namespace {

constexpr int hoverMilliseconds = 450;
constexpr std::size_t mostShownOverloads = 4;

QString signatureHtml(const assist::SignatureHelp& help) {
    QString html;
    for (const assist::Signature& signature :
         std::span(help.overloads).first(std::min(help.overloads.size(), mostShownOverloads))) {
        const bool has = help.activeParameter < signature.parameters.size();
        const auto [begin, end] = has ? signature.parameters[help.activeParameter] : assist::Signature::Parameter();
        html += codeHtml(signature.label, begin, end);
    }
    return html + proseHtml(help.overloads.front().documentation, theme::colors().mutedText);
}

} // namespace

CodeHints::CodeHints(CodeEditor& editor, CodeQueries& queries)
    : QObject(&editor), m_editor(editor), m_queries(queries), m_explanation(new CodeTip(editor)),
      m_signature(new CodeTip(editor)) {
    m_explanation->setObjectName("explanation");
    m_signature->setObjectName("signature");
    m_restTimer.setSingleShot(true);
    m_restTimer.setInterval(hoverMilliseconds);
    editor.installEventFilter(this);
    editor.viewport()->installEventFilter(this);
    connect(&m_restTimer, &QTimer::timeout, this, [this] { explain(m_editor.positionAt(m_pointer)); });
    connect(&editor, &CodeEditor::modificationAttempted, this, &CodeHints::explainReadOnly);
    connect(&editor, &CodeEditor::keyHandled, this, [this](const QString& typed) {
        if (m_wantsSignature || (!m_editor.isReadOnly() && (typed == "(" || typed == ",")))
            showSignature();
    });
}

void CodeHints::explain(int position) {
    if (position < 0)
        return;
    m_explained = m_editor.wordBegin(position);
    const auto ask = [](const assist::Caret& caret) {
        std::optional<assist::Symbol> symbol = assist::symbolAt(caret);
        std::string node = assist::describeNode(caret, caret.file->locate(caret.offset, caret.offset), symbol);
        return std::pair(std::move(symbol), std::move(node));
    };
    m_queries.ask("explain", m_editor, position, ask, [this, begin = m_explained](const auto& answer) {
        const auto& [symbol, node] = answer;
        QString html =
            symbol ? codeHtml(symbol->declaration) + proseHtml(symbol->documentation, theme::colors().text) : QString();
        html += proseHtml(node, theme::colors().accent);
        if (const Diagnostic* problem = m_editor.problemOn(m_editor.lineOf(begin)))
            html += proseHtml(problem->message, theme::colors().*severityColor(problem->severity));
        if (begin == m_explained && !html.isEmpty())
            m_explanation->showAt(begin, CodeTip::Side::Above, html);
    });
}

void CodeHints::explainReadOnly() {
    const QString reason = m_editor.source().isGenerated()
                               ? tr("This code is generated. Change the graph in Unity, or use Convert to Shader.")
                               : tr("Part of the include library; read-only");
    m_explanation->showAt(m_editor.caret(), CodeTip::Side::Above,
                          proseHtml(reason.toStdString(), theme::colors().text));
}

void CodeHints::showSignature() {
    m_wantsSignature = true;
    m_queries.ask("signature", m_editor, m_editor.caret(), assist::signatureHelp,
                  [this, asked = m_editor.caret()](const std::optional<assist::SignatureHelp>& help) {
                      if (!m_wantsSignature || asked != m_editor.caret())
                          return;
                      if (!help)
                          return hideSignature();
                      const int lineStart = static_cast<int>(
                          m_editor.send(CodeEditor::SCI_GETLINEINDENTPOSITION, m_editor.lineOf(asked)));
                      m_signature->showAt(lineStart, CodeTip::Side::Above, signatureHtml(*help));
                  });
}

void CodeHints::goToDefinition(int position) {
    m_queries.ask("definition", m_editor, position, assist::symbolAt,
                  [this](const std::optional<assist::Symbol>& symbol) {
                      Workspace& workspace = m_queries.workspace();
                      if (symbol && symbol->definition &&
                          assets::assetKindOf(passes::fileBehind(symbol->definition->file)) != assets::AssetKind::Other)
                          workspace.notices().requestJump(*symbol->definition);
                      else
                          workspace.notices().announce(symbol ? tr("This is built into the language.")
                                                              : tr("No definition was found."));
                  });
}

bool CodeHints::eventFilter(QObject* watched, QEvent* event) {
    const bool isInText = watched == m_editor.viewport();
    if (event->type() == QEvent::MouseMove && isInText) {
        const auto& move = *static_cast<QMouseEvent*>(event);
        m_pointer = move.pos();
        const int position = m_editor.positionAt(m_pointer);
        if (position < 0 || m_editor.wordBegin(position) != m_explained) {
            hideExplanation();
            if (!move.buttons())
                m_restTimer.start();
        }
    } else if (event->type() == QEvent::MouseButtonPress && isInText) {
        hideExplanation();
        hideSignature();
        const auto& press = *static_cast<QMouseEvent*>(event);
        const int position = m_editor.positionAt(press.pos());
        if (press.button() == Qt::LeftButton && press.modifiers() == Qt::ControlModifier && position >= 0 &&
            m_editor.styleAt(position) != CodeStyle::Number && m_editor.styleAt(position) != CodeStyle::Punctuation) {
            goToDefinition(position);
            return true;
        }
    } else if (event->type() == QEvent::KeyPress || event->type() == QEvent::Leave) {
        hideExplanation();
        if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
            hideSignature();
    } else if (event->type() == QEvent::FocusOut || event->type() == QEvent::Hide || event->type() == QEvent::Wheel) {
        hideExplanation();
        hideSignature();
    }
    return false;
}

void CodeHints::hideExplanation() {
    m_restTimer.stop();
    m_explanation->hide();
    m_explained = -1;
}

void CodeHints::hideSignature() {
    m_signature->hide();
    m_wantsSignature = false;
}

} // namespace sheen::editor
