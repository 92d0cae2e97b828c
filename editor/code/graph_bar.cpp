#include "editor/code/graph_bar.h"

#include "editor/document/source_document.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"
#include "render/assets/base/codes.h"
#include "render/assets/base/formats.h"

#include <QEvent>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace sheen::editor {

GraphBar::GraphBar(QWidget* parent)
    : QFrame(parent), m_icon(new QLabel), m_title(new QLabel), m_detail(new QLabel),
      m_convert(new QPushButton(tr("Convert to Shader…"))) {
    setObjectName("graphBar");
    setProperty("role", "strip");
    m_title->setProperty("role", "heading");
    m_detail->setProperty("role", "muted");
    for (QLabel* label : {m_title, m_detail}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
    }
    m_convert->setToolTip(tr("Write this code to a .shader file that you can edit. The graph stays as it is."));
    m_convert->setFocusPolicy(Qt::TabFocus);
    connect(m_convert, &QPushButton::clicked, this, &GraphBar::conversionRequested);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 6, 8, 7);
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(0);
    grid->addWidget(m_icon, 0, 0, 2, 1);
    grid->addWidget(m_title, 0, 1);
    grid->addWidget(m_detail, 1, 1);
    grid->addWidget(m_convert, 0, 2, 2, 1);
    grid->setColumnStretch(1, 1);
    hide();
}

void GraphBar::describe(const SourceDocument* source) {
    setVisible(source && source->isGenerated());
    if (isHidden())
        return;
    const std::optional<Diagnostic>& failure = source->importFailure();
    m_hasFailed = failure.has_value();
    showIcon();
    m_convert->setVisible(!failure);
    if (failure) {
        const QString reason = qt(failure->message);
        m_title->setText(source->imported() ? tr("The graph cannot be read; this is its last code")
                                            : tr("This graph cannot be shown"));
        const bool isBadText = failure->code == code::invalidJson && failure->location.line > 0;
        m_detail->setText(isBadText ? tr("Line %1 of its file: %2").arg(failure->location.line).arg(reason)
                                    : reason.left(1).toUpper() + reason.mid(1));
        return;
    }
    const bool isSubGraph = assets::formatOf(source->file()) == assets::Format::SubGraph;
    m_title->setText(isSubGraph ? tr("Preview of a sub-graph") : tr("Generated from a Shader Graph"));
    m_detail->setText(tr("Read-only. Follows what Unity saves."));
}

void GraphBar::showIcon() {
    const QIcon icon =
        m_hasFailed ? theme::icon("error", &theme::Colors::error) : theme::icon("graph", &theme::Colors::accent);
    m_icon->setPixmap(icon.pixmap({20, 20}, devicePixelRatioF()));
}

void GraphBar::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        showIcon();
    QFrame::changeEvent(event);
}

} // namespace sheen::editor
