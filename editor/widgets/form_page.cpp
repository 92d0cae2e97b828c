#include "editor/widgets/form_page.h"

#include "editor/widgets/form.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QPointer>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>
#include <QVBoxLayout>

#include <algorithm>

namespace sheen::editor {
namespace {

constexpr double fillDistance = 0.4;
constexpr double keepDistance = 1;

/// Each comes after the one that holds it.
std::vector<FormPage*>& allPages() {
    static std::vector<FormPage*> pages;
    return pages;
}

QScrollArea* scrollAreaOf(const QWidget& widget) {
    for (QWidget* parent = widget.parentWidget(); parent; parent = parent->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(parent))
            return area;
    }
    return nullptr;
}

} // namespace

FormPage::FormPage(int guessedHeight, std::function<Form*(QWidget&)> makeForm) : m_makeForm(std::move(makeForm)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSizeConstraint(QLayout::SetNoConstraint);
    setMinimumHeight(guessedHeight);
    setAttribute(Qt::WA_StaticContents);
    allPages().push_back(this);
}

FormPage::~FormPage() {
    std::erase(allPages(), this);
}

void FormPage::refresh() {
    if (m_unplaced)
        m_unplaced->refresh();
    m_isStale = m_form && !(isVisible() && distance() == 0);
    if (m_form && !m_isStale)
        m_form->refresh();
}

void FormPage::fill() {
    QScrollArea* area = scrollAreaOf(*this);
    const bool isAbove = area && mapTo(area->viewport(), QPoint()).y() < 0;
    const int belowView = area ? area->verticalScrollBar()->maximum() - area->verticalScrollBar()->value() : 0;
    m_form = std::exchange(m_unplaced, nullptr);
    layout()->addWidget(m_form);
    m_form->show();
    setMinimumHeight(0);
    // Left to itself, Qt lays out one level in each turn, and paints every stage.
    for (QWidget* widget = this; widget && widget != area; widget = widget->parentWidget())
        QCoreApplication::sendPostedEvents(widget, QEvent::LayoutRequest);
    // The guess was not its height, and what is in view must not move.
    if (isAbove)
        area->verticalScrollBar()->setValue(area->verticalScrollBar()->maximum() - belowView);
}

void FormPage::empty() {
    setMinimumHeight(height());
    m_isStale = false;
    delete std::exchange(m_form, nullptr);
    delete std::exchange(m_unplaced, nullptr);
}

double FormPage::distance() const {
    int top = 0;
    for (const QWidget* widget = this; !widget->isWindow(); widget = widget->parentWidget()) {
        // The viewport, within its scroll area.
        if (widget->parentWidget()->metaObject() == &QScrollArea::staticMetaObject) {
            const int view = std::max(widget->height(), 1);
            return static_cast<double>(std::max({top - view, -top - height(), 0})) / view;
        }
        top += widget->y();
    }
    return 0;
}

FormPage* FormPage::nextToTend() {
    FormPage* nearest = nullptr;
    FormPage* unneeded = nullptr;
    int unneededPages = 0;
    std::pair<double, int> least{fillDistance, 0};
    for (FormPage* page : allPages()) {
        if (!page->isVisible())
            continue;
        const double distance = page->distance();
        if ((page->m_form || page->m_unplaced) && distance > keepDistance) {
            if (page->focusWidget() && page->focusWidget()->hasFocus())
                continue;
            unneeded = page;
            ++unneededPages;
        } else if (distance <= least.first && (!page->m_form || (page->m_isStale && distance == 0))) {
            if (const std::pair place(distance, page->mapTo(page->window(), QPoint()).y()); place < least) {
                least = place;
                nearest = page;
            }
        }
    }
    // Scrolling that outruns the filling would else leave ever more rows behind, and each slows every turn.
    constexpr int mostUnneededPages = 16;
    return nearest && unneededPages <= (least.first == 0 ? mostUnneededPages : 0) ? nearest : unneeded;
}

void FormPage::tend() {
    constexpr std::chrono::nanoseconds turn = std::chrono::milliseconds(1);
    QElapsedTimer clock;
    clock.start();
    static QPointer<Form> filled;
    while (FormPage* page = nextToTend()) {
        if (page->distance() > keepDistance) {
            if (QApplication::activePopupWidget() || QApplication::activeModalWidget())
                break; // It may belong to one of the rows.
            page->empty();
        } else if (!page->m_form && !page->m_unplaced) {
            page->m_unplaced = page->m_makeForm(*page);
            page->m_unplaced->hide();
        } else if (!page->m_form) {
            page->fill();
            filled = page->m_form;
        } else {
            page->refresh();
        }
        if (clock.nsecsElapsed() > turn.count())
            return tendLater();
    }
    if (filled)
        std::exchange(filled, nullptr)->restoreTabOrder();
}

void FormPage::tendLater() {
    static QPointer<QTimer> timer;
    if (!timer) {
        timer = new QTimer(qApp);
        timer->setSingleShot(true);
        timer->callOnTimeout(&FormPage::tend);
    }
    if (!timer->isActive())
        timer->start(0);
}

void FormPage::resizeEvent(QResizeEvent*) {
    if (m_form)
        emit measured(height());
}

// Widgets must not come or go while the window is painted or shown.
void FormPage::paintEvent(QPaintEvent*) {
    const int place = mapTo(window(), QPoint()).y();
    if (std::exchange(m_paintedAt, place) != place || !m_form || m_isStale)
        tendLater();
}

void FormPage::showEvent(QShowEvent*) {
    tendLater();
}

} // namespace sheen::editor
