#include "app/window/dock_layout.h"

#include <QDockWidget>
#include <QLayout>
#include <QMainWindow>
#include <QScreen>
#include <QSettings>

#include <algorithm>

namespace sheen::app {
namespace {

constexpr int layoutVersion = 1;
constexpr const char* blankTitleName = "blankTitle";

} // namespace

DockLayout::DockLayout(QMainWindow& window) : m_window(window) {
    window.setDockOptions(QMainWindow::AllowNestedDocks | QMainWindow::AllowTabbedDocks | QMainWindow::GroupedDragging);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
}

QDockWidget* DockLayout::add(const QString& id, const QString& title, QWidget* panel, Place place, QWidget* titleBar) {
    auto* dock = new QDockWidget(title, &m_window);
    dock->setObjectName(id);
    dock->setWidget(panel);
    dock->setTitleBarWidget(titleBar);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable |
                      QDockWidget::DockWidgetFloatable);
    panel->setAutoFillBackground(true);
    if (const auto [first, isFirst] = m_firstIn.emplace(place, dock); !isFirst)
        m_window.tabifyDockWidget(first->second, dock);
    else if (place == Place::Right)
        m_window.addDockWidget(Qt::RightDockWidgetArea, dock);
    else
        m_window.addDockWidget(place == Place::UnderViewport ? Qt::BottomDockWidgetArea : Qt::LeftDockWidgetArea, dock);
    // Queued, because Qt signals while its layout is half changed.
    connect(dock, &QDockWidget::visibilityChanged, this, &DockLayout::fitTitleBars, Qt::QueuedConnection);
    connect(dock, &QDockWidget::topLevelChanged, this, &DockLayout::fitTitleBars, Qt::QueuedConnection);
    connect(dock, &QDockWidget::dockLocationChanged, this, &DockLayout::fitTitleBars, Qt::QueuedConnection);
    return m_docks.emplace_back(dock);
}

void DockLayout::fitTitleBars() {
    // A tab names its panel and drags it, so a title bar under it would only repeat that.
    for (QDockWidget* dock : m_docks) {
        const bool tabbed = std::ranges::any_of(m_window.tabifiedDockWidgets(dock), std::not_fn(&QWidget::isHidden));
        QWidget* bar = dock->titleBarWidget();
        if (tabbed && !bar) {
            bar = new QWidget;
            bar->setObjectName(blankTitleName);
            (new QHBoxLayout(bar))->setContentsMargins({});
            dock->setTitleBarWidget(bar);
        } else if (!tabbed && bar && bar->objectName() == blankTitleName) {
            dock->setTitleBarWidget(nullptr);
            delete bar;
        }
    }
}

void DockLayout::applyDefaultSizes() {
    const auto size = [this](Place place, int extent, Qt::Orientation direction) {
        if (m_firstIn.contains(place))
            m_window.resizeDocks({m_firstIn[place]}, {extent}, direction);
    };
    const int line = m_window.fontMetrics().height();
    const int right = std::clamp(m_window.width() / 5, 19 * line, 30 * line);
    size(Place::Right, right, Qt::Horizontal);
    size(Place::Code, std::min((m_window.width() - right) / 2, 64 * line), Qt::Horizontal);
    size(Place::UnderViewport, m_window.height() * 27 / 100, Qt::Vertical);
    const int underCode = std::max(m_window.height() / 7, 6 * line);
    m_window.resizeDocks({m_firstIn[Place::Code], m_firstIn[Place::UnderCode]},
                         {m_window.height() - underCode - 4 * line, underCode}, Qt::Vertical);
}

void DockLayout::restore() {
    for (const auto& [place, dock] : m_firstIn)
        dock->raise();
    m_defaultState = m_window.saveState(layoutVersion);
    const QSettings settings;
    if (!m_window.restoreGeometry(settings.value("window/geometry").toByteArray())) {
        const QSize screen = m_window.screen()->availableSize();
        m_window.resize(screen.width() > 1600 ? screen * 0.86 : screen - QSize(0, 24));
    }
    if (!m_window.restoreState(settings.value("window/docks").toByteArray(), layoutVersion))
        applyDefaultSizes();
    fitTitleBars();
}

void DockLayout::save() const {
    QSettings settings;
    settings.setValue("window/geometry", m_window.saveGeometry());
    settings.setValue("window/docks", m_window.saveState(layoutVersion));
}

void DockLayout::reset() {
    m_window.restoreState(m_defaultState, layoutVersion);
    for (QDockWidget* dock : m_docks)
        dock->show();
    for (const auto& [place, dock] : m_firstIn)
        dock->raise();
    applyDefaultSizes();
}

void DockLayout::reveal(QDockWidget& dock) {
    dock.show();
    dock.raise();
    QWidget* panel = dock.widget();
    QWidget* first = panel;
    for (QWidget* next = panel->nextInFocusChain(); !panel->focusProxy() && next != panel;
         next = next->nextInFocusChain()) {
        if (panel->isAncestorOf(next) && next->isVisible() && next->isEnabled() && next->focusPolicy() & Qt::TabFocus) {
            first = next;
            break;
        }
    }
    first->setFocus(Qt::ShortcutFocusReason);
}

} // namespace sheen::app
