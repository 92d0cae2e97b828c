#include "render/scene/changes.h"
#include "render/scene/hierarchy.h"
#include "render/scene/scene_limits.h"
#include "tests/render/scene/scene_edits.h"
#include "tests/support/registry.h"
#include "tests/support/seeds.h"

#include <glm/geometric.hpp>

#include <random>

namespace sheen::test {

class SceneModelTest : public QObject {
    Q_OBJECT

    using Rows = std::vector<std::pair<scene::Id<int>, int>>;

    static Rows rowsOf(const scene::Table<int>& table) {
        Rows rows;
        for (const scene::Id<int> id : table.ids())
            rows.emplace_back(id, table[id]);
        return rows;
    }

    /// Makes the same random edit to the table and to a plain list.
    static void editBoth(std::mt19937& random, scene::Table<int>& table, Rows& rows) {
        const auto value = static_cast<int>(random() % 4);
        const auto kind = rows.empty() ? 0 : random() % 5;
        if (kind < 2) {
            rows.emplace_back(table.add(value), value);
            return;
        }
        const auto at = rows.begin() + static_cast<std::ptrdiff_t>(random() % rows.size());
        const auto row = *at;
        if (kind == 2) {
            at->second = table.edit(row.first) = value;
            return;
        }
        rows.erase(at);
        if (kind == 3)
            return table.remove(row.first);
        const std::size_t place = random() % (rows.size() + 1);
        rows.insert(rows.begin() + static_cast<std::ptrdiff_t>(place), row);
        table.move(row.first, place);
    }

    static bool isNear(glm::vec3 a, glm::vec3 b) { return glm::distance(a, b) < 1e-5f; }

private slots:
    void everyVersionOfATableStaysAndCanBeReachedByItsChanges() {
        for (int seed = 0; seed < seedCount(10); ++seed) {
            std::mt19937 random(seed);
            std::vector<std::pair<scene::Table<int>, Rows>> versions(1);
            for (int step = 0; step < 100; ++step) {
                auto [table, rows] = versions.back();
                for (auto edits = random() % 8; edits > 0; --edits)
                    editBoth(random, table, rows);
                versions.emplace_back(table, rows);
            }
            for (const auto& [table, rows] : versions) {
                QCOMPARE(rowsOf(table), rows);
                const auto& [other, otherRows] = versions[random() % versions.size()];
                const scene::TableChanges<int> changes = table.changesTo(other);
                QCOMPARE(changes.empty(), rows == otherRows);
                QCOMPARE(table == other, rows == otherRows);
                scene::Table<int> travelling = table;
                travelling.apply(changes, scene::Side::After);
                QCOMPARE(rowsOf(travelling), otherRows);
                travelling.apply(changes, scene::Side::Before);
                QCOMPARE(rowsOf(travelling), rows);
            }
        }
    }

    void anIdIsNeverGivenTwice() {
        scene::Table<int> table;
        const scene::Table<int> empty = table;
        const scene::Id<int> first = table.add(1);
        table.apply(empty.changesTo(table), scene::Side::Before);
        QVERIFY(table.add(2) != first);
        QVERIFY(!table.find(first));
    }

    void changesHoldOnlyWhatChanged() {
        scene::Scene before;
        for (int count = 0; count < 1000; ++count)
            scene::addObject(before, {}, {.shader = "a.shader"});
        scene::Scene tuned = before;
        materialOfObject(tuned, 700).values["_X"] = 1.0f;
        QCOMPARE(&tuned.materials[701], &before.materials[701]);
        const scene::Changes tuning = scene::changesBetween(before, tuned);
        QVERIFY(tuning.isTuning());
        QCOMPARE(tuning.materials.rows.size(), 1u);

        scene::Scene fewer = before;
        scene::removeObject(fewer, before.objects.ids()[500]);
        const scene::Changes removal = scene::changesBetween(before, fewer);
        QVERIFY(!removal.isTuning());
        QCOMPARE(removal.objects.rows.size(), 1u);
        QCOMPARE(removal.objects.order.before, std::vector{before.objects.ids()[500]});
        QVERIFY(removal.objects.order.after.empty());
    }

    void changesSayWhetherTheSlotsKeepTheirMaterials() {
        scene::Scene before;
        const scene::ObjectId object = scene::addObject(before, {}, {.shader = "a.shader"});
        const scene::MaterialId material = before.objects[object].materials[0];
        const auto keeps = [&](const std::function<void(scene::Scene&)>& edit) {
            scene::Scene after = before;
            edit(after);
            return scene::changesBetween(before, after).keepsMaterials();
        };
        QVERIFY(keeps([&](scene::Scene& scene) { scene.objects.edit(object).name = "Renamed"; }));
        QVERIFY(keeps([&](scene::Scene& scene) { scene.materials.edit(material).queue = 3000; }));
        QVERIFY(keeps([](scene::Scene& scene) { scene.lights.add({}); }));
        QVERIFY(!keeps([&](scene::Scene& scene) { scene.materials.edit(material).shader = "b.shader"; }));
        QVERIFY(!keeps([&](scene::Scene& scene) { scene.objects.remove(object); }));
        QVERIFY(!keeps([&](scene::Scene& scene) { scene.objects.edit(object).materials.push_back(material); }));
        QVERIFY(!keeps([&](scene::Scene& scene) { scene.sky = material; }));
        QVERIFY(!keeps([&](scene::Scene& scene) { scene.effects.add({material}); }));
    }

    void onlyAMaterialFileIsShared() {
        scene::Scene scene;
        const scene::MaterialId rock = scene::addMaterial(scene, {.origin = "/p/Rock.mat"});
        scene.materials.edit(rock).queue = 5;
        QCOMPARE(scene::addMaterial(scene, {.origin = "/p/Rock.mat"}), rock);
        QVERIFY(scene::addMaterial(scene, {.origin = "/p/a.shader"}) !=
                scene::addMaterial(scene, {.origin = "/p/a.shader"}));
    }

    void aSceneReadAgainKeepsItsIds() {
        const auto build = [](scene::Scene scene, bool withLight) {
            const scene::ObjectId parent = scene::addObject(scene, {}, {.origin = "a.mat"});
            scene::addObject(scene, {.parent = parent}, {.origin = "b.shader"});
            scene::addEffect(scene, {.origin = "c.shader"});
            if (withLight)
                scene.lights.add({.parent = parent});
            return scene;
        };
        scene::Scene used = build({}, true);
        scene::removeObject(used, used.objects.ids()[0]);
        used.effects.clear();
        scene::removeUnusedMaterials(used);
        const scene::Scene known = build(used, false);
        QVERIFY(build({}, false) != known);
        QCOMPARE(scene::withIdsOf(build({}, false), known), known);
        QCOMPARE(scene::withIdsOf(build({}, true), known), build(used, true));
    }

    void childrenTakeTheirParentsPlace() {
        scene::Scene scene;
        const scene::ObjectId root = scene.objects.add({.transform = {{1, 0, 0}, {0, 90, 0}, {-2, 2, 2}}});
        const scene::ObjectId arm = scene.objects.add({.parent = root, .transform = {.position = {0, 0, 1}}});
        const scene::Light lamp{.parent = arm, .transform = {.position = {0, 1, 0}}};
        const scene::Placement placed = scene::Hierarchy(scene).place(lamp);
        QVERIFY(isNear(placed.position(), {3, 2, 0}));
        QVERIFY(isNear(placed.pose()[2], {1, 0, 0}));
        QVERIFY(placed.enabled && placed.mirrored && !placed.moves);

        scene.objects.edit(root).enabled = false;
        scene.objects.edit(root).positionDriver = {
            .curve = assets::Driver::Curve::Ramp, .to = {0, 0, 8, 0}, .period = 4};
        const scene::Placement later = scene::Hierarchy(scene, 1).place(lamp);
        QVERIFY(isNear(later.position(), {2, 2, 2}));
        QVERIFY(!later.enabled && later.moves);
    }

    void anObjectGoesWithAllThatIsInsideIt() {
        scene::Scene scene;
        const scene::ObjectId root = scene.objects.add({});
        const scene::ObjectId other = scene.objects.add({});
        const scene::ObjectId child = scene.objects.add({.parent = root});
        scene.lights = {{.parent = child}, {.parent = other}, {}};
        scene.probes = {{.parent = root}};
        scene::removeObject(scene, root);
        QCOMPARE(scene.objects.ids(), std::vector{other});
        QCOMPARE(scene.lights.size(), 2u);
        QVERIFY(scene.probes.empty());
    }

    void theEditorsRangesAreThoseOfTheFile() {
        QCOMPARE(scene::rangeOf(&scene::Light::spotAngle), std::pair(0.0f, 179.0f));
        QCOMPARE(scene::rangeOf(&scene::Scene::shadowDistance), std::pair(0.0f, scene::largestSceneNumber));
    }
};

SHEEN_SUITE(SceneModelTest);

} // namespace sheen::test

#include "scene_model_test.moc"
