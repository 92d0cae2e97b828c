#include "editor/widgets/job_dialog.h"

#include "editor/widgets/controls.h"

#include <QProgressBar>
#include <QTimer>

#include <atomic>

namespace sheen::editor {

struct JobDialog::Shared {
    std::atomic<float> fraction = 0;
    std::atomic<bool> cancelled = false;
};

JobDialog::JobDialog(const QString& text, QWidget* parent)
    : QProgressDialog(parent), m_shared(std::make_shared<Shared>()) {
    constexpr int steps = 1000;
    setWindowTitle(tr("Working"));
    setWindowModality(Qt::WindowModal);
    setLabel(makeNote(text));
    setMinimumWidth(360);
    auto* bar = new QProgressBar;
    bar->setRange(0, steps);
    setBar(bar);
    connect(this, &QProgressDialog::canceled, this, [this] { m_shared->cancelled = true; });

    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, [this, bar] {
        // QProgressDialog::setValue() would spin the event loop.
        bar->setValue(static_cast<int>(m_shared->fraction * steps));
        setVisible(!m_shared->cancelled);
    });
    timer->start(200);
}

JobDialog::~JobDialog() {
    m_shared->cancelled = true;
}

std::function<bool(float)> JobDialog::reporter() const {
    return [shared = m_shared](float fraction) {
        shared->fraction = fraction;
        return !shared->cancelled;
    };
}

void JobDialog::setUninterruptible() {
    setCancelButton(nullptr);
    setRange(0, 0);
}

void JobDialog::finish() {
    m_shared->cancelled = true;
    hide();
    deleteLater();
}

} // namespace sheen::editor
