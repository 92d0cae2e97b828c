#include "app/window/status_line.h"

#include "app/window/main_window.h"
#include "editor/code/code_panel.h"
#include "editor/viewport/shot_painter.h"

#include <QLabel>

namespace sheen::app {

StatusLine::StatusLine(MainWindow& window) : m_window(window) {
    setSizeGripEnabled(false);
    const auto addLabel = [this] {
        auto* label = new QLabel;
        label->setProperty("role", "muted");
        label->setContentsMargins(8, 0, 8, 0);
        addPermanentWidget(label);
        return label;
    };
    QLabel* caret = addLabel();
    QLabel* frame = addLabel();
    connect(&window.code(), &editor::CodePanel::caretMoved, this, [this, caret] { caret->setText(caretText()); });
    connect(&window.preview(), &editor::Preview::shotChanged, this, [this, frame] {
        frame->setText(frameText());
        // Never narrower, so that figures which change with each frame do not shake the line.
        frame->setMinimumWidth(std::max(frame->minimumWidth(), frame->sizeHint().width()));
    });
    connect(&window.workspace().notices(), &editor::Notices::announced, this,
            [this](const QString& message) { showMessage(message, 8000); });
}

QString StatusLine::caretText() const {
    const editor::CodeEditor* shown = m_window.code().editor();
    if (!shown)
        return {};
    const Location at = shown->locate(shown->caret(), shown->caret());
    const QString place = tr("Line %1, column %2").arg(at.line).arg(at.column);
    if (shown->source().isGenerated())
        return place;
    const char* const encodings[] = {"UTF-8", "UTF-8 BOM", "UTF-16 LE", "UTF-16 BE", "GBK"};
    const char* const lineEnds[] = {"CRLF", "CR", "LF"};
    return QStringList{place, encodings[static_cast<int>(shown->source().encoding())],
                       lineEnds[shown->send(editor::CodeEditor::SCI_GETEOLMODE)]}
        .join("  ·  ");
}

QString StatusLine::frameText() const {
    const editor::ShotPtr shot = m_window.preview().shot();
    if (!shot)
        return {};
    return tr("%1 × %2  ·  draws: %3  ·  %4 ms")
        .arg(shot->size.width())
        .arg(shot->size.height())
        .arg(editor::drawCountOf(*shot))
        .arg(shot->seconds * 1000, 0, 'f', 1);
}

} // namespace sheen::app
