#include "tests/support/registry.h"

#include "render/compiler/source/check.h"

#include <QFileInfo>

#include <map>

namespace sheen::test {
namespace {

std::multimap<QString, SuiteFactory>& suites() {
    static std::multimap<QString, SuiteFactory> byName;
    return byName;
}

// Without a console, Qt Test on Windows would report to a debugger. Qt decides that at its first message.
[[maybe_unused]] const bool logsToStreams = qputenv("QT_FORCE_STDERR_LOGGING", "1");

} // namespace

bool registerSuite(const char* sourcePath, SuiteFactory create) {
    suites().emplace(QFileInfo(QString::fromUtf8(sourcePath)).baseName(), create);
    return true;
}

int runSuites(const QStringList& arguments) {
    const QString wanted = arguments.value(1);
    if (!wanted.isEmpty() && !suites().contains(wanted)) {
        qCritical("There is no suite named %s", qPrintable(wanted));
        return 2;
    }
    int failures = 0;
    for (const auto& [name, create] : suites()) {
        if (wanted.isEmpty() || wanted == name)
            failures += QTest::qExec(create().get(), arguments.mid(0, 1) + arguments.mid(2));
    }
    return failures + failedChecks() == 0 ? 0 : 1;
}

} // namespace sheen::test
