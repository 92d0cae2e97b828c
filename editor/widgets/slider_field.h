#pragma once

#include "editor/widgets/number_field.h"

#include <QAbstractSlider>

namespace sheen::editor {

/// A horizontal slider that jumps to the pointer and leaves the wheel to the panel around it.
class Slider : public QAbstractSlider {
    Q_OBJECT

public:
    explicit Slider(QWidget* parent = nullptr);

    /// Paints the groove with these colours instead of filling it up to the handle.
    void setGradient(const QGradientStops& stops);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QGradientStops m_gradient;
};

/// A slider beside its number. With a `power` other than 1 it moves as Unity's PowerSlider does.
class SliderField : public QWidget {
    Q_OBJECT

public:
    explicit SliderField(NumberRange range, float power = 1, QWidget* parent = nullptr);

    float value() const { return m_number->value(); }
    void setValue(float value);

    Slider* slider() const { return m_slider; }
    NumberField* number() const { return m_number; }

signals:
    void edited(float value);
    void finished();

private:
    float valueAt(int position) const;
    int positionOf(float value) const;

    NumberRange m_range;
    float m_power;
    Slider* m_slider;
    NumberField* m_number;
};

} // namespace sheen::editor
