#pragma once

#include <QLabel>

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
};

} // namespace sheen::editor
