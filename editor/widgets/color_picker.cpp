#include "editor/widgets/color_picker.h"

#include "editor/widgets/controls.h"
#include "editor/widgets/painting.h"
#include "editor/widgets/slider_field.h"

#include <QFormLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QScreen>

#include <QGuiApplication>
#include <QToolButton>
#include <algorithm>
#include <cmath>

namespace sheen::editor {

ShadeSquare::ShadeSquare(QWidget* parent) : QWidget(parent) {
    setMinimumSize(270, 150);
    setCursor(Qt::CrossCursor);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Saturation and brightness"));
}

void ShadeSquare::setHsv(glm::vec3 hsv) {
    m_hsv = hsv;
    update();
}

void ShadeSquare::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    QLinearGradient across(0, 0, width(), 0);
    across.setStops({{0, Qt::white}, {1, QColor::fromHsvF(m_hsv.x, 1, 1)}});
    fillOverChecks(painter, rect(), across);
    QLinearGradient down(0, 0, 0, height());
    down.setStops({{0, QColor(0, 0, 0, 0)}, {1, Qt::black}});
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(down);
    painter.drawRoundedRect(rect(), cornerRadius, cornerRadius);

    const QPointF marker(m_hsv.y * (width() - 1), (1 - m_hsv.z) * (height() - 1));
    painter.setBrush(QColor::fromHsvF(m_hsv.x, m_hsv.y, m_hsv.z));
    painter.setPen(QPen(QColor(0, 0, 0, 140), 3.5));
    painter.drawEllipse(marker, 6, 6);
    painter.setPen(QPen(Qt::white, 2));
    painter.drawEllipse(marker, 6, 6);
}

void ShadeSquare::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void ShadeSquare::mouseMoveEvent(QMouseEvent* event) {
    pick({event->position().x() / (width() - 1), 1 - event->position().y() / (height() - 1)});
}

void ShadeSquare::keyPressEvent(QKeyEvent* event) {
    constexpr double nudge = 0.02;
    const QPointF shade(m_hsv.y, m_hsv.z);
    switch (event->key()) {
    case Qt::Key_Left: pick(shade - QPointF(nudge, 0)); break;
    case Qt::Key_Right: pick(shade + QPointF(nudge, 0)); break;
    case Qt::Key_Down: pick(shade - QPointF(0, nudge)); break;
    case Qt::Key_Up: pick(shade + QPointF(0, nudge)); break;
    default: event->ignore();
    }
}

void ShadeSquare::pick(QPointF shade) {
    emit picked({m_hsv.x, std::clamp(shade.x(), 0.0, 1.0), std::clamp(shade.y(), 0.0, 1.0)});
}

ColorPicker* ColorPicker::popUp(glm::vec4 color, ColorOptions options, const QRect& anchor, QWidget* parent) {
    auto* picker = new ColorPicker(color, options, parent);
    picker->adjustSize();
    const QRect screen = parent->screen()->availableGeometry();
    const bool fitsBelow = anchor.bottom() + picker->height() + 4 <= screen.bottom();
    picker->move(std::max(screen.left(), std::min(anchor.left(), screen.right() - picker->width())),
                 fitsBelow ? anchor.bottom() + 4 : std::max(screen.top(), anchor.top() - picker->height() - 4));
    picker->show();
    picker->m_square->setFocus();
    return picker;
}

ColorPicker::ColorPicker(glm::vec4 color, ColorOptions options, QWidget* parent)
    : QFrame(parent, Qt::Popup), m_original(color), m_color(color), m_square(new ShadeSquare(this)),
      m_hue(new SliderField({0, 360, true}, 1, this)), m_alpha(new SliderField({0, 1}, 1, this)),
      m_intensity(new SliderField({-10, 10}, 1, this)), m_hex(new QLineEdit(this)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_NoMouseReplay);
    setFrameShape(QFrame::StyledPanel);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 10, 10, 10);
    layout->setSpacing(8);
    layout->addWidget(m_square);
    layout->addLayout(makeSliders(options));
    layout->addLayout(makeChannels(options));
    connect(m_square, &ShadeSquare::picked, this, &ColorPicker::pickHsv);
    decompose(color);
    showColor();
}

QLayout* ColorPicker::makeSliders(ColorOptions options) {
    QGradientStops rainbow;
    for (int sixth = 0; sixth <= 6; ++sixth)
        rainbow.append({sixth / 6.0, QColor::fromHsv(sixth * 60 % 360, 255, 255)});
    m_hue->slider()->setGradient(rainbow);
    m_hue->setObjectName("hue");
    m_alpha->setObjectName("alpha");
    m_intensity->setObjectName("intensity");

    auto* sliders = new QFormLayout;
    sliders->setSpacing(4);
    sliders->addRow(tr("Hue"), m_hue);
    sliders->addRow(tr("Alpha"), m_alpha);
    sliders->addRow(tr("Intensity"), m_intensity);
    // Showing a label that has no parent yet would open it as a window, and on Windows that closes every popup.
    if (!options.alpha)
        sliders->setRowVisible(m_alpha, false);
    if (!options.hdr)
        sliders->setRowVisible(m_intensity, false);
    connect(m_hue, &SliderField::edited, this, [this](float degrees) { pickHsv({degrees / 360, m_hsv.y, m_hsv.z}); });
    connect(m_alpha, &SliderField::edited, this, [this](float alpha) {
        m_color.a = alpha;
        showColor();
        emit edited(m_color);
    });
    connect(m_intensity, &SliderField::edited, this, [this](float stops) {
        m_stops = stops;
        pickHsv(m_hsv);
    });
    return sliders;
}

QLayout* ColorPicker::makeChannels(ColorOptions options) {
    auto* row = new QHBoxLayout;
    row->setSpacing(3);
    for (int channel = 0; channel < 3; ++channel) {
        auto* field = m_channels[channel] =
            new NumberField(options.hdr ? NumberRange{.minimum = 0} : NumberRange{0, 1});
        field->setObjectName(QChar("RGB"[channel]));
        field->setPrefix(field->objectName());
        row->addWidget(field, 1);
        connect(field, &NumberField::edited, this, [this, channel](float value) {
            glm::vec4 color = m_color;
            color[channel] = value;
            pickColor(color);
        });
    }
    m_hex->setObjectName("hex");
    m_hex->setAccessibleName(tr("Hexadecimal colour"));
    m_hex->setFixedWidth(fontMetrics().horizontalAdvance("#DDDDDD") + 14);
    row->addWidget(m_hex);
    QToolButton* eyedropper = makeIconButton("pipette", tr("Pick a colour from the screen"));
    row->addWidget(eyedropper);
    connect(eyedropper, &QToolButton::clicked, this, &ColorPicker::beginSampling);
    connect(m_hex, &QLineEdit::editingFinished, this, &ColorPicker::pickHex);
    return row;
}

void ColorPicker::beginSampling() {
    // Taken once, since the picture changes with the colour that is tried. Wayland shows a program only its own window.
    const QPixmap whole = screen()->grabWindow();
    QWidget* own = parentWidget()->window();
    m_sampling = whole.isNull() ? Sampling{own->grab().toImage(), own->mapToGlobal(QPoint()), m_color}
                                : Sampling{whole.toImage(), screen()->geometry().topLeft(), m_color};
    setMouseTracking(true);
    QGuiApplication::setOverrideCursor(Qt::CrossCursor);
}

void ColorPicker::endSampling() {
    if (std::exchange(m_sampling, std::nullopt))
        QGuiApplication::restoreOverrideCursor();
}

void ColorPicker::mouseMoveEvent(QMouseEvent* event) {
    if (!m_sampling)
        return;
    const QImage& picture = m_sampling->picture;
    const QPoint at = ((event->globalPosition() - m_sampling->origin) * picture.devicePixelRatio()).toPoint();
    if (!picture.valid(at))
        return;
    const QColor color = picture.pixelColor(at);
    pickColor({color.redF(), color.greenF(), color.blueF(), m_color.a});
}

void ColorPicker::mousePressEvent(QMouseEvent* event) {
    if (!m_sampling)
        return QFrame::mousePressEvent(event);
    mouseMoveEvent(event);
    endSampling();
}

void ColorPicker::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && m_sampling) {
        pickColor(m_sampling->before);
        return endSampling();
    }
    if (event->key() == Qt::Key_Escape && m_color != m_original)
        pickColor(m_original);
    if (event->key() == Qt::Key_Escape || (event->key() == Qt::Key_Return && m_square->hasFocus()))
        close();
}

void ColorPicker::hideEvent(QHideEvent*) {
    endSampling();
    // Text still being typed is committed by the loss of focus.
    if (QWidget* field = focusWidget())
        field->clearFocus();
    emit finished();
}

void ColorPicker::decompose(glm::vec4 color) {
    m_color = color;
    m_stops = std::log2(std::max({1.0f, color.r, color.g, color.b}));
    const QColor shown = displayColor(color);
    m_hsv = {shown.hsvHueF() < 0 ? m_hsv.x : shown.hsvHueF(), shown.hsvSaturationF(), shown.valueF()};
}

void ColorPicker::pickColor(glm::vec4 color) {
    decompose(color);
    showColor();
    emit edited(m_color);
}

void ColorPicker::pickHsv(glm::vec3 hsv) {
    m_hsv = hsv;
    const QColor base = QColor::fromHsvF(hsv.x, hsv.y, hsv.z);
    m_color = {glm::vec3(base.redF(), base.greenF(), base.blueF()) * std::exp2(m_stops), m_color.a};
    showColor();
    emit edited(m_color);
}

void ColorPicker::pickHex() {
    if (!m_hex->isModified())
        return;
    const QString typed = m_hex->text().trimmed().remove('#');
    // Qt reads eight digits as ARGB, where Unity and the web write RGBA.
    const bool withAlpha = typed.size() == 8;
    const QColor color = QColor::fromString('#' + (withAlpha ? typed.right(2) + typed.left(6) : typed));
    if (color.isValid())
        pickColor({color.redF(), color.greenF(), color.blueF(), withAlpha ? color.alphaF() : m_color.a});
    else
        showColor();
}

void ColorPicker::showColor() {
    const QColor opaque = QColor::fromHsvF(m_hsv.x, m_hsv.y, m_hsv.z);
    m_square->setHsv(m_hsv);
    m_hue->setValue(std::round(m_hsv.x * 360));
    m_alpha->setValue(m_color.a);
    m_alpha->slider()->setGradient({{0, faded(opaque, 0)}, {1, opaque}});
    m_intensity->setValue(m_stops);
    for (int channel = 0; channel < 3; ++channel)
        m_channels[channel]->setValue(std::round(m_color[channel] * 1000) / 1000);
    m_hex->setText(opaque.name().toUpper());
}

} // namespace sheen::editor
