#pragma once

#include "app/window/main_window.h"
#include "tests/support/scratch_folder.h"

#include <QAction>

#include <string>
#include <string_view>

namespace sheen::editor {
class CodeEditor;
}

namespace sheen::test {

/// A real main window on the screen, with time paused, and a folder for its files.
///
/// Whatever waits here fails the test if it never ends, so callers need not check.
class WindowFixture {
public:
    /// The next run finds the settings, tabs and set-ups that the window before it left.
    enum class Run { First, Next };

private:
    /// Comes before the window, which reads the settings.
    struct FreshStart {
        explicit FreshStart(Run run);
    } m_freshStart;

public:
    explicit WindowFixture(Run run = Run::First);

    ScratchFolder folder;
    app::MainWindow window;

    editor::Workspace& workspace() { return window.workspace(); }
    editor::Preview& preview() { return window.preview(); }
    editor::CodeEditor& code();
    QWidget& viewport();

    /// Opens a file or preset, and settles.
    void open(const std::string& input);
    /// Closes the shown document, and opens it again.
    void reopen();
    /// Opens `shader` on an unlit quad that fills the view, without antialiasing. Returns the shader's path.
    std::string openOnQuad(std::string_view shader);
    /// Waits until nothing is loading, compiling or drawing.
    void settle();

    /// The picture's colour at a fraction of its width and height, from the top left.
    QColor pixel(double x = 0.5, double y = 0.5);

    /// Brings the dock of that id to the front, and gives its panel. The gallery starts closed.
    QWidget& showPanel(const QString& id);
    /// Triggers the menu command with that object name or text.
    void trigger(const QString& command);
    /// Clicks the button with that text in the next message box to open.
    void answerNext(const QString& button);
    /// Enters `path` in the next file dialog to open.
    void choosePathNext(const std::string& path);

    /// Selects the first `text` in the code, and gives the editor the keys.
    void select(std::string_view text);
    /// Presses keys in whatever has the focus; a line feed is Enter, and \b is Backspace.
    static void type(std::string_view keys);
    static void drag(QWidget& widget, QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton,
                     Qt::KeyboardModifiers modifiers = {});
    static void movePointer(QWidget& widget, QPoint to, Qt::MouseButtons buttons = {},
                            Qt::KeyboardModifiers modifiers = {});

    /// The first widget or action of that type, and of that name if one is given.
    template <class T>
    T* find(const QString& name = {}) const {
        return window.findChild<T*>(name);
    }
};

/// A one-pass shader whose fragment function has `i.uv`, and `body` on lines of its own.
std::string unlitShader(std::string_view body, std::string_view properties = {}, std::string_view declarations = {});

/// Whether each channel is within two steps of 255.
bool isNear(const QColor& color, const QColor& expected);

} // namespace sheen::test
