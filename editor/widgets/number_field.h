#pragma once

#include <QLineEdit>

#include <limits>
#include <optional>

namespace sheen::editor {

struct NumberRange {
    float minimum = std::numeric_limits<float>::lowest();
    float maximum = std::numeric_limits<float>::max();
    bool integer = false;

    float constrain(float value) const;
};

/// The shortest text that reads back as `value` to at least six digits, whatever the locale.
QString numberText(float value);

/// A number to type, step with the arrow keys or drag sideways. Shift drags coarsely and Alt finely.
///
/// Like every field here, it emits `edited` only for the user's changes, and `finished` when a gesture ends.
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    explicit NumberField(NumberRange range = {}, QWidget* parent = nullptr);

    float value() const { return m_value; }

    /// Leaves half-typed text alone.
    void setValue(float value);

    /// A letter shown inside the field, before the number.
    void setPrefix(const QString& prefix, const QColor& color = {});

    /// Makes dragging `handle`, usually the label, change the number too.
    void addDragHandle(QWidget* handle);

    /// What is drawn while it is not being edited. A number with no room is made smaller, and then ends in an ellipsis.
    std::pair<QString, QFont> restingText() const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void edited(float value);
    void finished();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Drag {
        int lastX = 0;
        float step = 0;
        double unrounded = 0;
        bool moved = false;
    };

    bool handleDrag(QEvent* event);
    void dragTo(const QMouseEvent& event);
    QRect tightTextArea() const;
    float step() const;
    void change(float value);
    void commitText();
    void showValue();

    NumberRange m_range;
    float m_value = 0;
    std::optional<Drag> m_drag;
    QString m_prefix;
    QColor m_prefixColor;
};

} // namespace sheen::editor
