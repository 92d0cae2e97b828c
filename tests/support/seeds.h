#pragma once

#include <QTest>

#include <algorithm>

namespace sheen::test {

/// How many seeds a property-based test tries. SHEEN_TEST_SEEDS asks for more.
inline int seedCount(int least) {
    return std::max(least, qEnvironmentVariableIntValue("SHEEN_TEST_SEEDS"));
}

/// The column `seed`, with a row for each from 1 on.
inline void addSeedRows(int least) {
    QTest::addColumn<unsigned>("seed");
    for (int seed = 1; seed <= seedCount(least); ++seed)
        QTest::addRow("seed %d", seed) << static_cast<unsigned>(seed);
}

} // namespace sheen::test
