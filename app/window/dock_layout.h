#pragma once

#include "app/window/panel_host.h"

#include <QByteArray>
#include <QObject>

#include <map>
#include <vector>

class QMainWindow;

namespace sheen::app {

/// Where a window's panels are docked, and the memory of that between runs.
class DockLayout : public QObject {
public:
    enum class Place { Code, UnderCode, UnderViewport, Right };

    explicit DockLayout(QMainWindow& window);

    /// Panels in one place are tabs. A `titleBar` stands in for the dock's own.
    QDockWidget* add(const QString& id, const QString& title, QWidget* panel, Place place, QWidget* titleBar = nullptr);
    const std::vector<QDockWidget*>& docks() const { return m_docks; }

    /// Call once every panel is added.
    void restore();
    void save() const;
    void reset();

    /// Brings the panel into view, and gives it the keys.
    static void reveal(QDockWidget& dock);

private:
    void fitTitleBars();
    void applyDefaultSizes();

    QMainWindow& m_window;
    std::vector<QDockWidget*> m_docks;
    std::map<Place, QDockWidget*> m_firstIn;
    QByteArray m_defaultState;
};

} // namespace sheen::app
