#pragma once

#include <QTest>

#include <memory>

namespace sheen::test {

using SuiteFactory = std::unique_ptr<QObject> (*)();

bool registerSuite(const char* sourcePath, SuiteFactory create);

/// Runs the suite whose file stem is the first argument, passing the rest to Qt Test. With no argument, runs all.
int runSuites(const QStringList& arguments);

} // namespace sheen::test

/// Registers a Qt Test class under the stem of its source file.
#define SHEEN_SUITE(Suite)                                                                                             \
    [[maybe_unused]] static const bool registered##Suite =                                                             \
        ::sheen::test::registerSuite(__FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Suite>(); })
