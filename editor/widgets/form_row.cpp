#include "editor/widgets/form_row.h"

#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/painting.h"
#include "editor/widgets/row_label.h"

#include <QContextMenuEvent>
#include <QHBoxLayout>
#include <QPainter>
#include <QToolButton>

#include <utility>

namespace sheen::editor {
namespace {

constexpr int rowMarkWidth = 6;
constexpr int rowMenuWidth = 16;

} // namespace

FormRow::FormRow(const QString& label, QWidget* field) : FormRow(new RowLabel(label), field) {
    setObjectName(label);
    m_left->setToolTip(plainToolTip(label));
    field->setAccessibleName(label);
}

FormRow::FormRow(QWidget* left, QWidget* field) : m_left(left), m_field(field) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(rowMarkWidth, 0, 0, 0);
    layout->setSpacing(5);
    left->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    field->setSizePolicy(QSizePolicy::Ignored, field->sizePolicy().verticalPolicy());
    layout->addWidget(left, 36);
    layout->addWidget(field, 64);
    layout->addStrut(fontMetrics().height() + 6);
}

QLabel* FormRow::label() const {
    return qobject_cast<QLabel*>(m_left);
}

void FormRow::giveLabelTheRoom() {
    m_field->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void FormRow::widenLabel() {
    auto* row = static_cast<QHBoxLayout*>(layout());
    row->setStretch(0, 46);
    row->setStretch(1, 54);
}

void FormRow::putLabelAbove() {
    auto* row = static_cast<QHBoxLayout*>(layout());
    row->setDirection(QBoxLayout::TopToBottom);
    row->setSpacing(2);
    row->setStretch(0, 0);
    row->setStretch(1, 0);
}

void FormRow::reserveMenuSpace() {
    layout()->setContentsMargins(rowMarkWidth, 0, rowMenuWidth + 1, 0);
}

void FormRow::setMenu(std::function<void(QMenu&)> fill) {
    reserveMenuSpace();
    m_menuButton = makeIconButton("more", tr("More"));
    m_menuButton->setParent(this);
    m_menuButton->setIcon(theme::icon("more", &theme::Colors::mutedText));
    m_menuButton->setIconSize({14, 14});
    m_menuButton->setProperty("role", "rowMenu");
    m_menuButton->setFocusPolicy(Qt::TabFocus);
    attachMenu(*m_menuButton, std::move(fill));
}

void FormRow::setMark(Mark mark) {
    if (std::exchange(m_mark, mark) == mark)
        return;
    update();
}

void FormRow::paintEvent(QPaintEvent*) {
    if (m_mark == Mark::None)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_mark == Mark::Override ? theme::colors().warning : theme::colors().accent);
    painter.drawRoundedRect(QRectF(0, height() / 2.0 - 6, m_mark == Mark::Override ? 3 : 2, 12), 1, 1);
}

void FormRow::resizeEvent(QResizeEvent*) {
    if (m_menuButton)
        m_menuButton->setGeometry(width() - rowMenuWidth, 0, rowMenuWidth, height());
}

void FormRow::contextMenuEvent(QContextMenuEvent* event) {
    event->setAccepted(m_menuButton != nullptr);
    if (m_menuButton)
        m_menuButton->click();
}

} // namespace sheen::editor
