#pragma once

#include "app/window/main_window.h"
#include "editor/text/code_editor.h"

#include <atomic>
#include <functional>

namespace sheen::bench {

/// The real window, at 1366x768, worked from outside as a user would.
class EditorSession : public QObject {
public:
    EditorSession();

    /// Drops any edits. False when the input does not draw without errors.
    bool open(const std::string& input);

    void setPlaying(bool playing);

    editor::Workspace& workspace() { return m_window.workspace(); }
    app::MainWindow& window() { return m_window; }
    editor::Preview& preview() { return m_window.preview(); }
    /// The editor of the subject's shader.
    editor::CodeEditor& code();

    /// From the start of `action` until the sharp frame that follows is on the screen. Then it settles.
    double secondsToPicture(const std::function<void()>& action);

    /// Runs the event loop until nothing is being drawn and the next change would not be taken for part of a drag.
    void settle();

    /// Runs the event loop.
    static void wait(int milliseconds);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    static void waitUntil(const std::function<bool()>& isDone);

    std::weak_ptr<const editor::Shot> m_painted; ///< Weak, or the benchmark would pay for freeing each frame.
    std::atomic<int> m_sharpFrames = 0;
    std::atomic<double> m_lastShownAt = 0; ///< In milliseconds; 0 after a paint event, which has yet to end.
    std::atomic<QSize> m_sharpSize;
    app::MainWindow m_window; ///< Last, since its presenter writes to the others.
};

} // namespace sheen::bench
