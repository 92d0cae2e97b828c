#include "render/assets/material/values.h"
#include "tests/support/registry.h"

#include <QTest>

#include <algorithm>
#include <map>
#include <random>

namespace sheen::test {

class ValuesTest : public QObject {
    Q_OBJECT

private slots:
    void copiesBehaveAsSeparateMaps() {
        using Map = std::map<std::string, assets::Value>;
        std::mt19937 random(1);
        assets::Values values;
        Map map;
        for (int round = 0; round < 60; ++round) {
            const assets::Values earlier = values;
            const Map earlierMap = map;
            // It grows to several runs, and then shrinks.
            for (auto edits = random() % 300; edits > 0; --edits) {
                const std::string name = std::to_string(random() % 700);
                if (round < 30 && random() % 4 > 0) {
                    map[name] = values[name] = static_cast<float>(random() % 3);
                } else {
                    map.erase(name);
                    values.erase(name);
                }
                QCOMPARE(values.contains(name), map.contains(name));
            }
            QVERIFY(std::equal(values.begin(), values.end(), map.begin(), map.end()));
            QVERIFY(std::equal(earlier.begin(), earlier.end(), earlierMap.begin(), earlierMap.end()));
            QCOMPARE(values.size(), map.size());

            Map both = earlierMap;
            both.insert(map.begin(), map.end());
            std::vector<std::string> differing;
            for (const auto& [name, value] : both) {
                if (!map.contains(name) || !earlierMap.contains(name) || map.at(name) != value)
                    differing.push_back(name);
            }
            QCOMPARE(values.namesThatDiffer(earlier), differing);
            QCOMPARE(values == earlier, differing.empty());
        }
    }
};

SHEEN_SUITE(ValuesTest);

} // namespace sheen::test

#include "values_test.moc"
