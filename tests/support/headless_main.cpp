#include "render/assets/mesh/model_file.h"
#include "render/gl/qt_context.h"
#include "tests/support/finish.h"
#include "tests/support/registry.h"

#include <QCoreApplication>
#include <QStandardPaths>

int main(int argc, char** argv) {
    sheen::assets::serveModelReading(argc, argv);
    std::unique_ptr<QCoreApplication> application = sheen::gl::connectToWindowSystem();
    if (!application)
        application = std::make_unique<QCoreApplication>(argc, argv);
    QStandardPaths::setTestModeEnabled(true);
    return sheen::test::finish(sheen::test::runSuites(QStringList(argv, argv + argc)));
}
