#include "app/window/opening_card.h"

#include "editor/document/opener.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/spinner.h"
#include "render/compiler/source/files.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QPushButton>

#include <algorithm>

namespace sheen::app {

OpeningCard::OpeningCard(editor::Opener& opener, editor::Notices& notices, QWidget& view)
    : QFrame(&view), m_opener(opener), m_spinner(new editor::Spinner), m_label(new QLabel),
      m_open(new QPushButton(tr("Show"))), m_cancel(new QPushButton(tr("Cancel"))) {
    setProperty("role", "card");
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    m_label->setTextFormat(Qt::PlainText);
    m_open->setProperty("role", "primary");
    m_open->setObjectName("openHeldBack");
    m_cancel->setObjectName("cancelOpening");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 8, 8, 8);
    row->setSpacing(8);
    row->addWidget(m_spinner);
    row->addWidget(m_label, 1);
    for (QPushButton* button : {m_open, m_cancel}) {
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
    }
    hide();
    view.installEventFilter(this);

    // Most inputs load so quickly that the card would only flash.
    m_ticker.setInterval(std::chrono::milliseconds(200));
    connect(&m_ticker, &QTimer::timeout, this, [this] {
        const QString text = tr("Opening %1…").arg(editor::qt(fileNameOf(m_opener.input())));
        const int percent = static_cast<int>(100 * m_opener.progress());
        present(percent > 0 ? text + ' ' + QString::number(percent) + '%' : text);
    });
    connect(m_open, &QPushButton::clicked, this, [this, &notices] { notices.requestOpen(std::string(m_heldBack)); });
    connect(m_cancel, &QPushButton::clicked, &opener, &editor::Opener::cancel);
    connect(&opener, &editor::Opener::inputChanged, this, &OpeningCard::followOpening);
    connect(&opener, &editor::Opener::heldBack, this, &OpeningCard::offer);
    followOpening();
}

void OpeningCard::followOpening() {
    m_heldBack.clear();
    hide();
    if (m_opener.input().empty())
        m_ticker.stop();
    else
        m_ticker.start();
}

void OpeningCard::offer(const std::string& input) {
    m_heldBack = input;
    present(tr("%1 is ready in its tab.").arg(editor::qt(fileNameOf(input))));
}

void OpeningCard::present(const QString& text) {
    m_label->setText(text);
    m_spinner->setVisible(m_heldBack.empty());
    m_cancel->setText(m_heldBack.empty() ? tr("Cancel") : tr("Later"));
    m_open->setVisible(!m_heldBack.empty());
    place();
    show();
    raise();
}

void OpeningCard::place() {
    constexpr int margin = 14;
    const QSize room = parentWidget()->size();
    m_label->setWordWrap(false);
    layout()->invalidate();
    const int wide = std::min(sizeHint().width(), room.width() - 2 * margin);
    m_label->setWordWrap(wide < sizeHint().width());
    const int high = hasHeightForWidth() ? heightForWidth(wide) : sizeHint().height();
    setGeometry((room.width() - wide) / 2, room.height() - high - margin, wide, high);
}

bool OpeningCard::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize && !isHidden())
        place();
    return false;
}

} // namespace sheen::app
