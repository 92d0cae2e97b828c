#pragma once

#include <QLabel>
#include <QStaticText>

#include <tuple>
#include <vector>

namespace sheen::editor {

/// A row's name. With no room for it on one line it takes two smaller ones, and after that loses its middle, since
/// similar labels differ at one end or the other.
class RowLabel : public QLabel {
    Q_OBJECT

public:
    explicit RowLabel(const QString& text);

    /// As they are drawn.
    QStringList lines() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QFont smallerFont() const;

    /// Shaping text takes longer than drawing it, and a list is painted again and again as it scrolls.
    struct Shaped {
        std::tuple<QString, QFont, int> key; ///< The text, the font and the width.
        QFont font;
        std::vector<QStaticText> lines;
    };
    Shaped m_shaped;
};

} // namespace sheen::editor
