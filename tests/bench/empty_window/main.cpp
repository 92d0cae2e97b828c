// The baseline for start-up time and memory.
#include <QGuiApplication>
#include <QOpenGLFunctions>
#include <QOpenGLWindow>

namespace {

class EmptyWindow : public QOpenGLWindow {
    void paintGL() override { context()->functions()->glClear(GL_COLOR_BUFFER_BIT); }
};

} // namespace

int main(int argc, char** argv) {
    const QGuiApplication application(argc, argv);
    EmptyWindow window;
    QObject::connect(&window, &QOpenGLWindow::frameSwapped, [] { qInfo("first frame"); });
    window.resize(1366, 768);
    window.show();
    return QGuiApplication::exec();
}
