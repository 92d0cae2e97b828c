#pragma once

#include <QProgressDialog>

#include <functional>
#include <memory>

namespace sheen::editor {

/// Shows how far a job on another thread has come, and lets the user cancel it. A quick job never shows it.
class JobDialog : public QProgressDialog {
    Q_OBJECT

public:
    JobDialog(const QString& text, QWidget* parent);
    /// Cancels the job, so that closing the window does not wait for it.
    ~JobDialog() override;

    /// For the job to call from any thread with the fraction done. It returns false after a cancel.
    std::function<bool(float)> reporter() const;

    /// For a job that can neither tell its progress nor stop halfway.
    void setUninterruptible();

    /// Closes and deletes the dialog.
    void finish();

private:
    struct Shared;
    std::shared_ptr<Shared> m_shared;
};

} // namespace sheen::editor
