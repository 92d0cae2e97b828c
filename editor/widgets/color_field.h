#pragma once

#include "editor/widgets/color_picker.h"

#include <QAbstractButton>

namespace sheen::editor {

/// A swatch that opens a ColorPicker. One visit to the picker is one gesture.
class ColorField : public QAbstractButton {
    Q_OBJECT

public:
    explicit ColorField(ColorOptions options = {}, QWidget* parent = nullptr);

    glm::vec4 value() const { return m_color; }
    void setValue(glm::vec4 color);

    QSize sizeHint() const override;

signals:
    void edited(glm::vec4 color);
    void finished();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void openPicker();

    ColorOptions m_options;
    glm::vec4 m_color{1};
};

} // namespace sheen::editor
