#pragma once

#include <QWidget>

namespace sheen::editor {

/// Gives its one child the proportions of an export, with bars around it, so that what it shows is what is exported.
class AspectFrame : public QWidget {
public:
    explicit AspectFrame(QWidget* child);

    /// An empty size lets the child fill it.
    void setProportions(QSize proportions);
    QSize minimumSizeHint() const override { return {160, 120}; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void placeChild();

    QWidget* m_child;
    QSize m_proportions;
};

} // namespace sheen::editor
