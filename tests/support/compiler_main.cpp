#include "tests/support/finish.h"
#include "tests/support/registry.h"

#include <QCoreApplication>
#include <QStandardPaths>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QStandardPaths::setTestModeEnabled(true);
    return sheen::test::finish(sheen::test::runSuites(QCoreApplication::arguments()));
}
