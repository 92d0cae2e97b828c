#include "editor/widgets/form_page.h"

#include "editor/widgets/form.h"

#include <QTimer>
#include <QVBoxLayout>

namespace sheen::editor {

FormPage::FormPage(Form* form, int guessedHeight, std::function<void(Form&)> fill)
    : m_form(form), m_fill(std::move(fill)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(form);
    form->setMinimumHeight(guessedHeight);
}

void FormPage::refresh() {
    m_isStale = true;
    // A page whose rows are all hidden is never painted, yet may have to show one again.
    if (!m_fill && (height() == 0 || !visibleRegion().isEmpty()))
        catchUp();
}

void FormPage::catchUp() {
    if (!std::exchange(m_isStale, false))
        return;
    if (!m_fill)
        return m_form->refresh();
    std::exchange(m_fill, nullptr)(*m_form);
    m_form->setMinimumHeight(0);
    m_form->restoreTabOrder();
}

void FormPage::paintEvent(QPaintEvent*) {
    // Widgets must not come or go while the window is painted.
    if (m_isStale)
        QTimer::singleShot(0, this, &FormPage::catchUp);
}

} // namespace sheen::editor
