#pragma once

#include <QStatusBar>

namespace sheen::app {

class MainWindow;

/// Announcements, the caret's place, the file's encoding and what the last frame cost.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(MainWindow& window);

private:
    QString caretText() const;
    QString frameText() const;

    MainWindow& m_window;
};

} // namespace sheen::app
