#pragma once

#include "render/assets/values/texture_source.h"

#include <QWidget>

#include <optional>

namespace sheen::editor {

/// A picture of a ramp with handles: the current row's stops along the bottom, and the rows up the right side.
///
/// Clicking between handles adds one, and a right click or Delete removes one. The arrow keys pick a handle.
class RampCanvas : public QWidget {
    Q_OBJECT

public:
    explicit RampCanvas(QWidget* parent = nullptr);

    void setValue(const assets::Ramp& ramp);

    std::size_t currentRow() const { return m_row; }
    std::size_t currentStop() const { return m_stop; }

    /// Adds a row that leaves the picture as it is.
    void addRow(float position);
    void removeRow();

    QPoint stopHandle(float position) const;
    QPoint rowHandle(float position) const;

signals:
    void edited(const sheen::assets::Ramp& ramp);
    void finished();
    void currentChanged();
    void stopActivated();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Handle { Stop, Row };

    bool hasRows() const { return m_ramp.rows.size() > 1; }
    std::vector<assets::Ramp::Stop>& stops() { return m_ramp.rows[m_row].stops; }
    QRect pictureArea() const;
    QPointF unitPoint(QPoint point) const;
    void pressStop(const QMouseEvent& event);
    void pressRow(const QMouseEvent& event);
    void removeStop();
    void pick(std::size_t row, std::size_t stop);
    void commit();

    assets::Ramp m_ramp;
    QImage m_picture;
    std::size_t m_row = 0;
    std::size_t m_stop = 0;
    std::optional<Handle> m_dragged;
    QPoint m_grabOffset;
};

} // namespace sheen::editor
