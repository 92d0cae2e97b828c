#include "editor/assist/completion_popup.h"

#include "editor/assist/code_queries.h"
#include "editor/text/code_tip.h"
#include "editor/theme/theme.h"
#include "editor/widgets/quick_pick.h"

#include <QKeyEvent>
#include <QLabel>
#include <QTimer>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <algorithm>

namespace sheen::editor {
namespace {

constexpr std::size_t mostOffered = 60;
constexpr int offeredRows = 8;
/// A match that is scattered over more pieces than this is noise.
constexpr int worstOfferedCost = 6;

} // namespace

CompletionPopup::CompletionPopup(CodeEditor& editor, CodeQueries& queries)
    : QFrame(&editor, Qt::ToolTip), m_editor(editor), m_queries(queries), m_list(makeChoiceList()),
      m_documentation(new QLabel) {
    setProperty("role", "popup");
    m_list->setFont(theme::codeFont());
    m_documentation->setTextFormat(Qt::PlainText);
    m_documentation->setWordWrap(true);
    m_documentation->setMargin(6);
    m_documentation->setProperty("role", "muted");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(1, 1, 1, 1);
    column->setSpacing(0);
    column->addWidget(m_list);
    column->addWidget(m_documentation);

    editor.installEventFilter(this);
    editor.viewport()->installEventFilter(this);
    connect(&editor, &CodeEditor::keyHandled, this, &CompletionPopup::followKey);
    connect(m_list, &QTreeWidget::clicked, this, &CompletionPopup::accept);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &CompletionPopup::showDocumentation);
}

void CompletionPopup::offer() {
    if (!m_editor.isReadOnly())
        request(true);
}

void CompletionPopup::followKey(const QString& typed) {
    if (m_editor.send(CodeEditor::SCI_GETSELECTIONS) > 1)
        return hide();
    const char character = typed.size() == 1 ? typed[0].toLatin1() : '\0';
    const int begin = m_editor.wordBegin(m_editor.caret());
    const bool followsNumber = m_editor.caret() > 1 && m_editor.styleAt(m_editor.caret() - 1) == CodeStyle::Number;
    const auto lineSoFar = [this] {
        return m_editor.bytes(m_editor.lineBegin(m_editor.lineOf(m_editor.caret())), m_editor.caret());
    };
    const bool opensString = character == '"' && std::ranges::count(lineSoFar(), '"') % 2 == 1;
    if (begin == m_wordBegin && (isWordByte(character) || character == '\b' || typed.isEmpty()))
        narrow();
    else if (!m_editor.isReadOnly() && !followsNumber && (isWordByte(character) || character == '.' || opensString))
        request(!isWordByte(character));
    else
        dismiss();
}

void CompletionPopup::request(bool showsAll) {
    dismiss();
    // Making the window gets a turn of its own, since the first showing is slow enough.
    if (!windowHandle())
        QTimer::singleShot(std::chrono::milliseconds(10), this, [this] {
            ensurePolished();
            create();
        });
    m_showsAll = showsAll;
    m_wordBegin = m_editor.wordBegin(m_editor.caret());
    m_queries.ask("complete", m_editor, m_editor.caret(), assist::completions,
                  [this, begin = m_wordBegin](std::vector<assist::Completion> found) {
                      if (begin != m_wordBegin)
                          return;
                      m_completions = std::move(found);
                      narrow();
                  });
}

void CompletionPopup::narrow() {
    const QString typed = QString::fromStdString(m_editor.bytes(m_wordBegin, m_editor.caret()));
    std::vector<std::pair<int, int>> ranked;
    for (int index = 0; index < std::ssize(m_completions); ++index) {
        const QString label = QString::fromStdString(m_completions[index].label);
        if (const int cost = label == typed ? 0 : matchCost(label, typed) + 1;
            label == typed || (cost > 0 && cost <= worstOfferedCost))
            ranked.emplace_back(cost, index);
    }
    std::ranges::sort(ranked);
    ranked.resize(std::min(ranked.size(), mostOffered));
    const bool isComplete = ranked.size() == 1 && ranked.front().first == 0;
    if (ranked.empty() || isComplete || (typed.isEmpty() && !m_showsAll) || !m_editor.hasFocus())
        return hide();

    m_list->clear();
    for (const auto& [cost, index] : ranked) {
        const assist::Completion& completion = m_completions[index];
        const std::string detail = completion.detail == completion.label ? "" : completion.detail;
        auto* item =
            new QTreeWidgetItem(m_list, {QString::fromStdString(completion.label), QString::fromStdString(detail)});
        item->setIcon(0, symbolIcon(completion.kind));
        item->setData(0, Qt::UserRole, index);
        item->setForeground(1, theme::colors().mutedText);
    }
    m_list->setFixedHeight(m_list->sizeHintForRow(0) * std::min(m_list->topLevelItemCount(), offeredRows) +
                           2 * m_list->frameWidth());
    m_list->setCurrentItem(m_list->topLevelItem(0));
    show();
}

void CompletionPopup::showDocumentation() {
    if (!m_list->currentItem())
        return;
    const assist::Completion& completion = m_completions[m_list->currentItem()->data(0, Qt::UserRole).toInt()];
    m_documentation->setText(QString::fromStdString(completion.documentation));
    m_documentation->setVisible(!completion.documentation.empty());
    const int width = 30 * fontMetrics().height();
    setFixedSize(width, m_list->height() + 2 +
                            (completion.documentation.empty() ? 0 : m_documentation->heightForWidth(width - 2)));
    move(placeBeside(m_editor, m_wordBegin, CodeTip::Side::Below, size()));
}

bool CompletionPopup::eventFilter(QObject*, QEvent* event) {
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        if (isVisible() && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
            event->accept();
        return false;
    case QEvent::KeyPress: return isVisible() && takeKey(*static_cast<QKeyEvent*>(event));
    case QEvent::FocusOut:
    case QEvent::Hide:
    case QEvent::Wheel:
    case QEvent::MouseButtonPress: dismiss(); return false;
    default: return false;
    }
}

bool CompletionPopup::takeKey(const QKeyEvent& key) {
    if (key.modifiers() & ~Qt::KeypadModifier)
        return false;
    const bool isEnter = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    // Enter after a word that is whole already is meant for a new line.
    if (isEnter && m_list->currentItem()->text(0).toStdString() == m_editor.bytes(m_wordBegin, m_editor.caret()))
        return false;
    if (isEnter || key.key() == Qt::Key_Tab)
        accept();
    else if (key.key() == Qt::Key_Escape)
        dismiss();
    else
        return moveInList(*m_list, key.key());
    return true;
}

void CompletionPopup::accept() {
    const std::string label = m_list->currentItem()->text(0).toStdString();
    const int begin = m_wordBegin;
    dismiss();
    m_editor.replaceRange(begin, m_editor.caret(), label);
    m_editor.send(CodeEditor::SCI_GOTOPOS, begin + static_cast<int>(label.size()));
}

void CompletionPopup::dismiss() {
    hide();
    m_list->clear();
    m_completions.clear();
    m_wordBegin = -1;
}

} // namespace sheen::editor
