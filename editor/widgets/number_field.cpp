#include "editor/widgets/number_field.h"

#include <QKeyEvent>
#include <QPainter>

#include <QStyle>
#include <QStyleOptionFrame>
#include <QToolTip>
#include <algorithm>
#include <cmath>
#include <utility>

namespace sheen::editor {
namespace {

float modifierScale(Qt::KeyboardModifiers modifiers) {
    if (modifiers.testFlag(Qt::ShiftModifier))
        return 10;
    return modifiers.testFlag(Qt::AltModifier) ? 0.1f : 1;
}

/// Drops the digits below `step`, so that dragging gives 0.37 rather than 0.370001.
float roundedToStep(double value, double step) {
    const double unit = std::pow(10.0, std::floor(std::log10(step) + 1e-4));
    return static_cast<float>(std::round(value / unit) * unit);
}

} // namespace

float NumberRange::constrain(float value) const {
    const auto [low, high] = std::minmax(minimum, maximum);
    return std::clamp(integer ? std::round(value) : value, low, high);
}

QString numberText(float value) {
    if (value == std::trunc(value) && std::abs(value) < 1e10f)
        return QString::number(static_cast<qint64>(value));
    return QString::number(value, 'g', std::abs(value) < 1e5f ? 6 : 8);
}

NumberField::NumberField(NumberRange range, QWidget* parent) : QLineEdit(parent), m_range(range) {
    // A press may start a drag, so the mouse gives focus only once it turns out to be a click.
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::SizeHorCursor);
    setInputMethodHints(Qt::ImhFormattedNumbersOnly);
    setAcceptDrops(false);
    connect(this, &QLineEdit::editingFinished, this, &NumberField::commitText);
    showValue();
}

void NumberField::setValue(float value) {
    if (value == m_value)
        return;
    m_value = value;
    if (!isModified())
        showValue();
}

void NumberField::setPrefix(const QString& prefix, const QColor& color) {
    m_prefix = prefix;
    m_prefixColor = color;
    setTextMargins(fontMetrics().horizontalAdvance(prefix) + 1, 0, 0, 0);
}

void NumberField::addDragHandle(QWidget* handle) {
    handle->setCursor(Qt::SizeHorCursor);
    handle->installEventFilter(this);
}

QSize NumberField::sizeHint() const {
    return {fontMetrics().horizontalAdvance("0.0000") + 14, QLineEdit::sizeHint().height()};
}

QSize NumberField::minimumSizeHint() const {
    return {28, sizeHint().height()};
}

bool NumberField::eventFilter(QObject* watched, QEvent* event) {
    return handleDrag(event) || QLineEdit::eventFilter(watched, event);
}

bool NumberField::event(QEvent* event) {
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        setCursor(event->type() == QEvent::FocusIn ? Qt::IBeamCursor : Qt::SizeHorCursor);
    if (event->type() == QEvent::ToolTip && restingText().first != text()) {
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), text(), this);
        return true;
    }
    // Once the text is committed, Undo belongs to the document rather than to the line edit.
    if (event->type() == QEvent::ShortcutOverride && !isModified()) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))
            return false;
    }
    return ((!hasFocus() || m_drag) && handleDrag(event)) || QLineEdit::event(event);
}

bool NumberField::handleDrag(QEvent* event) {
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (!mouse || !isEnabled())
        return false;
    if (mouse->isBeginEvent() && mouse->button() == Qt::LeftButton) {
        commitText();
        m_drag = Drag{.lastX = mouse->globalPosition().toPoint().x(), .step = step(), .unrounded = m_value};
        return true;
    }
    if (!m_drag)
        return false;
    if (event->type() == QEvent::MouseMove) {
        dragTo(*mouse);
    } else if (mouse->isEndEvent()) {
        const bool moved = m_drag->moved;
        m_drag.reset();
        if (moved) {
            emit finished();
        } else {
            setFocus(Qt::MouseFocusReason);
            selectAll();
        }
    }
    return true;
}

void NumberField::dragTo(const QMouseEvent& event) {
    constexpr int clickTolerance = 3;
    const int distance = event.globalPosition().toPoint().x() - m_drag->lastX;
    if (!m_drag->moved && std::abs(distance) < clickTolerance)
        return;
    const double perPixel = m_drag->step * modifierScale(event.modifiers());
    const auto [low, high] = std::minmax(m_range.minimum, m_range.maximum);
    m_drag->moved = true;
    m_drag->lastX += distance;
    m_drag->unrounded = std::clamp<double>(m_drag->unrounded + distance * perPixel, low, high);
    change(roundedToStep(m_drag->unrounded, perPixel));
}

float NumberField::step() const {
    constexpr float widestBoundedSpan = 1e4f;
    const float span = std::abs(m_range.maximum - m_range.minimum);
    if (m_range.integer)
        return span < 100 ? 0.1f : 0.5f;
    if (span > 0 && span < widestBoundedSpan)
        return span / 300;
    return std::max(0.01f, std::abs(m_value) / 100);
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        commitText();
        const float scaled = step() * modifierScale(event->modifiers());
        const float amount = m_range.integer ? std::max(1.0f, modifierScale(event->modifiers())) : scaled;
        change(roundedToStep(m_value + (event->key() == Qt::Key_Up ? amount : -amount), amount));
        selectAll();
        emit finished();
    } else if (event->key() == Qt::Key_Escape && isModified()) {
        showValue();
        selectAll();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

QRect NumberField::tightTextArea() const {
    return rect().adjusted(m_prefix.isEmpty() ? 4 : 4 + textMargins().left(), 0, -2, 0);
}

std::pair<QString, QFont> NumberField::restingText() const {
    QStyleOptionFrame frame;
    initStyleOption(&frame);
    constexpr int lineEditMargins = 5;
    const int usualRoom = style()->subElementRect(QStyle::SE_LineEditContents, &frame, this).width() -
                          textMargins().left() - lineEditMargins;
    // Measuring text is slow, and most is far too short to need it.
    if (text().size() * fontMetrics().horizontalAdvance(u'M') <= usualRoom ||
        fontMetrics().horizontalAdvance(text()) <= usualRoom)
        return {text(), font()};
    QFont smaller = font();
    for (const double scale : {0.94, 0.86, 0.8}) {
        smaller.setPointSizeF(font().pointSizeF() * scale);
        if (QFontMetrics(smaller).horizontalAdvance(text()) <= tightTextArea().width())
            return {text(), smaller};
    }
    // Only decimals can go: without its last digits or its exponent, a number reads as another.
    const QString cut = QFontMetrics(smaller).elidedText(text(), Qt::ElideRight, tightTextArea().width());
    return {cut.contains('.') && !text().contains('e') ? cut : QString("…"), smaller};
}

void NumberField::paintEvent(QPaintEvent* event) {
    const auto [shown, shownFont] = restingText();
    const bool isBeingEdited = hasFocus() && (isModified() || !hasSelectedText());
    if (isBeingEdited || (shown == text() && shownFont == font())) {
        QLineEdit::paintEvent(event);
    } else {
        QStyleOptionFrame frame;
        initStyleOption(&frame);
        QPainter painter(this);
        style()->drawPrimitive(QStyle::PE_PanelLineEdit, &frame, &painter, this);
        painter.setFont(shownFont);
        painter.setPen(palette().color(isEnabled() ? QPalette::Active : QPalette::Disabled, QPalette::Text));
        painter.drawText(tightTextArea(), Qt::AlignVCenter | Qt::TextDontClip, shown);
    }
    if (m_prefix.isEmpty())
        return;
    QPainter painter(this);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.8);
    small.setBold(true);
    painter.setFont(small);
    painter.setPen(m_prefixColor.isValid() ? m_prefixColor : palette().color(QPalette::PlaceholderText));
    painter.drawText(rect().adjusted(5, 0, 0, 0), Qt::AlignVCenter, m_prefix);
}

void NumberField::change(float value) {
    const float before = std::exchange(m_value, m_range.constrain(value));
    showValue();
    if (m_value != before)
        emit edited(m_value);
}

void NumberField::commitText() {
    if (!isModified())
        return;
    // Input methods type full-width digits, and many keypads have only a comma.
    const QString typed = text().normalized(QString::NormalizationForm_KC).replace(u'。', u'.').replace(u',', u'.');
    bool valid = false;
    const float number = typed.toFloat(&valid);
    if (valid && std::isfinite(number)) {
        change(number);
        // Typing on after Enter or Ctrl+S begins a new number.
        if (hasFocus())
            selectAll();
        emit finished();
    } else {
        showValue();
    }
}

void NumberField::showValue() {
    setText(numberText(m_value));
    setCursorPosition(0);
}

} // namespace sheen::editor
