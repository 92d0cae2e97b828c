#include "tests/editor/window_fixture.h"

#include "editor/assist/code_assistant.h"
#include "editor/code/code_panel.h"
#include "editor/theme/theme.h"
#include "editor/viewport/viewport.h"
#include "editor/viewport/viewport_panel.h"
#include "editor/widgets/deferred_panel.h"
#include "render/os/user_folders.h"

#include <QApplication>
#include <QDir>
#include <QDockWidget>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QTest>
#include <QTimer>

namespace sheen::test {
namespace {

constexpr int patienceMilliseconds = 120'000;

/// Hands the next modal dialog of that type to `answer`, even from inside the dialog's own event loop.
template <class Dialog, class Answer>
void whenDialogOpens(QObject& owner, Answer answer) {
    auto* poll = new QTimer(&owner);
    QObject::connect(poll, &QTimer::timeout, poll, [poll, answer] {
        if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget()); dialog && answer(*dialog)) {
            poll->stop();
            poll->deleteLater();
        }
    });
    poll->start(10);
}

} // namespace

WindowFixture::FreshStart::FreshStart(Run run) {
    if (run == Run::Next)
        return;
    QSettings().clear();
    const QString data = QString::fromStdString(os::dataFolder());
    QFile::remove(data + "/tabs.json");
    QDir(data + "/views").removeRecursively();
    editor::theme::apply(editor::theme::Mode::Dark);
}

WindowFixture::WindowFixture(Run run) : m_freshStart(run) {
    find<QDockWidget>("gallery")->hide();
    trigger("play");
    window.resize(1366, 768);
    window.show();
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window, patienceMilliseconds));
}

editor::CodeEditor& WindowFixture::code() {
    return *window.code().editor();
}

QWidget& WindowFixture::viewport() {
    return window.viewport().viewport();
}

void WindowFixture::reopen() {
    const std::string input = workspace().input();
    window.closeDocuments({&workspace().document()});
    open(input);
}

void WindowFixture::open(const std::string& input) {
    window.open(input);
    settle();
}

std::string WindowFixture::openOnQuad(std::string_view shader) {
    std::string path = folder.write("test.shader", shader);
    open(folder.write("scene.json", R"({"version": 1, "msaa": 1,
        "camera": {"position": [0, 0, -1], "fov": 90},
        "objects": [{"mesh": "quad", "scale": [8, 8, 1], "material": "test.shader"}]})"));
    return path;
}

void WindowFixture::settle() {
    QCoreApplication::processEvents();
    QVERIFY(QTest::qWaitFor(
        [this] {
            return window.opener().isIdle() && workspace().session().isIdle() && workspace().shaders().isIdle() &&
                   preview().isIdle() && window.assistant().isIdle();
        },
        patienceMilliseconds));
}

QColor WindowFixture::pixel(double x, double y) {
    settle();
    if (!preview().shot())
        return {};
    const QImage& image = preview().shot()->image;
    return image.pixelColor(static_cast<int>(x * image.width()), static_cast<int>(y * image.height()));
}

QWidget& WindowFixture::showPanel(const QString& id) {
    auto* dock = find<QDockWidget>(id);
    app::DockLayout::reveal(*dock);
    settle();
    auto* deferred = qobject_cast<editor::DeferredPanel*>(dock->widget());
    return deferred ? *deferred->findChild<editor::Panel*>() : *dock->widget();
}

void WindowFixture::trigger(const QString& command) {
    for (QAction* action : window.findChildren<QAction*>()) {
        if (action->objectName() == command || action->text() == command) {
            QVERIFY2(action->isEnabled(), qPrintable(command));
            return action->trigger();
        }
    }
    QFAIL(qPrintable("There is no command " + command));
}

void WindowFixture::answerNext(const QString& button) {
    whenDialogOpens<QMessageBox>(window, [button](QMessageBox& box) {
        for (QAbstractButton* each : box.buttons()) {
            if (each->text().remove('&') == button) {
                each->click();
                return true;
            }
        }
        return false;
    });
}

void WindowFixture::choosePathNext(const std::string& path) {
    whenDialogOpens<QFileDialog>(window, [path](QFileDialog& dialog) {
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(QString::fromStdString(path));
        return QMetaObject::invokeMethod(&dialog, "accept", Qt::QueuedConnection);
    });
}

void WindowFixture::select(std::string_view text) {
    const std::size_t at = code().bytes().find(text);
    QVERIFY2(at != std::string::npos, std::string(text).c_str());
    code().reveal(static_cast<int>(at), static_cast<int>(at + text.size()));
    code().setFocus();
}

void WindowFixture::type(std::string_view keys) {
    for (const char key : keys) {
        if (key == '\n')
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        else if (key == '\b')
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Backspace);
        else
            QTest::keyClick(QApplication::focusWidget(), key);
    }
}

void WindowFixture::drag(QWidget& widget, QPoint from, QPoint to, Qt::MouseButton button,
                         Qt::KeyboardModifiers modifiers) {
    constexpr int steps = 4;
    movePointer(widget, from, {}, modifiers);
    QTest::mousePress(&widget, button, modifiers, from);
    for (int step = 1; step <= steps; ++step)
        movePointer(widget, from + (to - from) * step / steps, button, modifiers);
    QTest::mouseRelease(&widget, button, modifiers, to);
}

void WindowFixture::movePointer(QWidget& widget, QPoint to, Qt::MouseButtons buttons, Qt::KeyboardModifiers modifiers) {
    // QTest::mouseMove() would move the screen's pointer instead, and carries no modifiers.
    QMouseEvent move(QEvent::MouseMove, to, widget.mapToGlobal(to), Qt::NoButton, buttons, modifiers);
    QApplication::sendEvent(&widget, &move);
}

std::string unlitShader(std::string_view body, std::string_view properties, std::string_view declarations) {
    return fmt::format(R"(Shader "Test" {{
    Properties {{ {} }}
    SubShader {{
        Pass {{
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "UnityCG.cginc"
            {}
            float4 frag(v2f_img i) : SV_Target {{
                {}
            }}
            v2f_img vert(appdata_img v) {{ return vert_img(v); }}
            ENDCG
        }}
    }}
}}
)",
                       properties, declarations, body);
}

bool isNear(const QColor& color, const QColor& expected) {
    return color.isValid() && std::abs(color.red() - expected.red()) <= 2 &&
           std::abs(color.green() - expected.green()) <= 2 && std::abs(color.blue() - expected.blue()) <= 2;
}

} // namespace sheen::test
