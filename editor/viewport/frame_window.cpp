#include "editor/viewport/frame_window.h"

#include "editor/viewport/footprint.h"

#include <QPainter>
#include <QPlatformSurfaceEvent>
#include <QWindow>

#include <algorithm>

namespace sheen::editor {

FrameWindow::FrameWindow(QWidget& viewport, Preview& preview, Overlay overlay)
    : m_viewport(viewport), m_preview(preview), m_overlay(std::move(overlay)) {
    viewport.installEventFilter(this);
    m_lateTimer.setSingleShot(true);
    m_lateTimer.setInterval(std::chrono::milliseconds(300));
    connect(&m_lateTimer, &QTimer::timeout, this, &FrameWindow::uncoverWidgetsIfLate);
}

FrameWindow::~FrameWindow() {
    if (!m_window)
        return;
    m_window->removeEventFilter(this);
    m_preview.presenter().setWindow(nullptr);
    if (!m_container)
        delete m_window;
}

bool FrameWindow::coversViewport() const {
    return m_preview.shot() && m_preview.shot()->rendering.picture && !m_preview.isPaused();
}

void FrameWindow::create() {
    m_window = new QWindow;
    m_window->setSurfaceType(QSurface::OpenGLSurface);
    m_window->setFormat(gl::windowFormat());
    m_window->setFlags(Qt::WindowTransparentForInput | Qt::WindowDoesNotAcceptFocus);
    m_window->installEventFilter(this);
    embed();
    m_window->resize(m_viewport.size());
    m_window->create();
}

void FrameWindow::embed() {
    m_container.reset(QWidget::createWindowContainer(m_window, &m_viewport));
    m_container->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_container->setFocusPolicy(Qt::NoFocus);
    m_container->setAcceptDrops(false);
    m_container->setGeometry(m_viewport.rect());
    m_container->lower();
}

void FrameWindow::update() {
    if (!coversViewport())
        m_viewport.update();
    if (m_window)
        redress();
}

void FrameWindow::redress() {
    const bool isNeeded =
        m_container ? coversViewport() || !m_container->isHidden() : m_preview.presenter().hasContext();
    if (isNeeded && !std::exchange(m_isDressingDue, true))
        QMetaObject::invokeMethod(this, &FrameWindow::dress, Qt::QueuedConnection);
}

void FrameWindow::dress() {
    m_isDressingDue = false;
    if (!m_window)
        create();
    if (!m_container)
        return;
    m_container->setVisible(coversViewport());
    Presenter::Dressing dressing;
    if (coversViewport() && m_window->isExposed()) {
        const double scale = m_viewport.devicePixelRatioF();
        dressing.size = m_window->size() * scale;
        if (m_preview.comparison()) {
            dressing.comparison = m_preview.comparison()->mode;
            dressing.divider = qRound(qRound(m_overlay.wipe() * m_viewport.width()) * scale);
        }
        dressing.patches = paintPatches();
    }
    m_preview.presenter().dress(std::move(dressing));
    if (!m_lateTimer.isActive())
        m_lateTimer.start();
}

QList<QWidget*> FrameWindow::floatingWidgets() const {
    QList<QWidget*> widgets = m_viewport.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    widgets.removeIf([this](const QWidget* child) {
        return child == m_container.get() || child->isWindow() || !child->isVisible();
    });
    return widgets;
}

std::vector<Presenter::Patch> FrameWindow::paintPatches() {
    const QList<QWidget*> widgets = floatingWidgets();
    QRegion touched = footprintOf(m_viewport, m_overlay.paint);
    for (const QWidget* widget : widgets)
        touched += widget->geometry();
    if (touched.isEmpty())
        return {};

    const double scale = m_viewport.devicePixelRatioF();
    if (m_canvas.size() != m_viewport.size() * scale)
        m_canvas = QImage(m_viewport.size() * scale, QImage::Format_ARGB32_Premultiplied);
    if (m_canvas.isNull())
        return {};
    m_canvas.setDevicePixelRatio(scale);
    m_canvas.setDotsPerMeterX(qRound(m_viewport.logicalDpiX() / 0.0254));
    m_canvas.setDotsPerMeterY(qRound(m_viewport.logicalDpiY() / 0.0254));
    QRegion pixels;
    for (const QRect& rect : touched)
        pixels += QTransform::fromScale(scale, scale).mapRect(QRectF(rect)).toAlignedRect() & m_canvas.rect();
    for (const QRect& rect : pixels) {
        for (int y = rect.top(); y <= rect.bottom(); ++y)
            std::fill_n(reinterpret_cast<QRgb*>(m_canvas.scanLine(y)) + rect.left(), rect.width(), 0);
    }

    QPainter painter(&m_canvas);
    painter.setFont(m_viewport.font());
    m_overlay.paint(painter);
    painter.end();
    for (QWidget* widget : widgets)
        widget->render(&m_canvas, widget->pos(), {}, QWidget::DrawChildren);

    std::vector<Presenter::Patch> patches;
    for (const QRect& rect : pixels)
        patches.push_back({rect.topLeft(), m_canvas.copy(rect)});
    return patches;
}

// The notice of a slow compiler must show even if that compiler holds the presenter up, so holes are cut for it.
void FrameWindow::uncoverWidgetsIfLate() {
    QRegion mask;
    if (m_preview.presenter().isLate()) {
        mask = m_viewport.rect();
        for (const QWidget* widget : floatingWidgets())
            mask -= widget->geometry();
    }
    if (mask != m_window->mask())
        m_window->setMask(mask);
    if (m_preview.presenter().isBusy() || !mask.isEmpty())
        m_lateTimer.start();
}

void FrameWindow::followViewport(QEvent::Type type) {
    if (type == QEvent::Show && m_window && !m_container)
        embed();
    if (!m_container)
        return;
    if (type == QEvent::Resize)
        m_container->setGeometry(m_viewport.rect());
    // Closing the main window would destroy this one, and wait for the presenter before quitting has its deadline.
    if (type == QEvent::Hide && !m_viewport.window()->isVisible() && m_preview.presenter().isBusy()) {
        m_window->hide();
        m_window->setParent(nullptr); // The container lets go of it, and cannot stay without one.
        m_container.reset();
    }
    if (type == QEvent::Resize || type == QEvent::Show || type == QEvent::ScreenChangeInternal)
        redress();
}

bool FrameWindow::eventFilter(QObject* watched, QEvent* event) {
    if (watched == &m_viewport) {
        followViewport(event->type());
    } else if (event->type() == QEvent::PlatformSurface) {
        const auto type = static_cast<QPlatformSurfaceEvent*>(event)->surfaceEventType();
        m_preview.presenter().setWindow(type == QPlatformSurfaceEvent::SurfaceCreated ? m_window : nullptr);
    } else if (event->type() == QEvent::Expose) {
        dress();
        m_preview.presenter().repaint();
    }
    return false;
}

} // namespace sheen::editor
