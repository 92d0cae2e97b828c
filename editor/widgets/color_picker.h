#pragma once

#include <QFrame>

#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <QImage>
#include <array>
#include <optional>

class QLineEdit;

namespace sheen::editor {

class NumberField;
class SliderField;

struct ColorOptions {
    bool alpha = true;
    bool hdr = false; ///< Offers an intensity, in stops, that takes the colour past white.
};

/// Saturation across and brightness up, for one hue.
class ShadeSquare : public QWidget {
    Q_OBJECT

public:
    explicit ShadeSquare(QWidget* parent = nullptr);
    void setHsv(glm::vec3 hsv);

signals:
    void picked(glm::vec3 hsv);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void pick(QPointF shade);

    glm::vec3 m_hsv{0};
};

/// A pop-up that reports the colour while it is being picked. Escape goes back to the colour it opened with.
class ColorPicker : public QFrame {
    Q_OBJECT

public:
    /// Opens a picker next to `anchor`, in screen coordinates. It deletes itself when it closes.
    static ColorPicker* popUp(glm::vec4 color, ColorOptions options, const QRect& anchor, QWidget* parent);

    glm::vec4 color() const { return m_color; }

signals:
    void edited(glm::vec4 color);
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// While the eyedropper is in use.
    struct Sampling {
        QImage picture;
        QPoint origin;
        glm::vec4 before;
    };

    ColorPicker(glm::vec4 color, ColorOptions options, QWidget* parent);

    QLayout* makeSliders(ColorOptions options);
    QLayout* makeChannels(ColorOptions options);
    void decompose(glm::vec4 color);
    void pickColor(glm::vec4 color);
    void pickHsv(glm::vec3 hsv);
    void pickHex();
    void beginSampling();
    void endSampling();
    void showColor();

    glm::vec4 m_original;
    glm::vec4 m_color;
    glm::vec3 m_hsv{0}; ///< Kept beside the colour, since greys have no hue to recover.
    float m_stops = 0;
    ShadeSquare* m_square;
    SliderField* m_hue;
    SliderField* m_alpha;
    SliderField* m_intensity;
    std::array<NumberField*, 3> m_channels{};
    QLineEdit* m_hex;
    std::optional<Sampling> m_sampling;
};

} // namespace sheen::editor
