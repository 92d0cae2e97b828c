#include "render/assets/unity/imported_ids.h"
#include "render/assets/unity/usage.h"
#include "render/compiler/source/files.h"
#include "tests/render/assets/mesh/sample_models.h"
#include "tests/render/scene/binary_scene_writer.h"
#include "tests/render/scene/unity_project.h"
#include "tests/support/registry.h"

namespace sheen::test {

class PrefabTest : public QObject {
    Q_OBJECT

    static constexpr int cart = 4;

    static void addCart(const SceneProject& project) {
        project.addPrefab(cart, unity::drawn({.id = 10, .name = "Cart"}, redMaterial) +
                                    unity::drawn({.id = 20, .name = "Wheel", .father = 11, .x = 1}, redMaterial));
    }

private slots:
    void overridesReachOneInstanceAlone() {
        SceneProject project;
        addCart(project);
        const std::string records =
            unity::entity({.id = 30, .name = "Yard", .z = 5}) +
            unity::instance(40, cart,
                            unity::modification(20, "m_Name", "Blue wheel") +
                                unity::modification(11, "m_LocalPosition.x", "2") +
                                unity::modification(23, "'m_Materials.Array.data[0]'", "", blueMaterial),
                            31) +
            unity::instance(50, cart, unity::modification(10, "m_IsActive", "0"));
        for (const std::string& bytes : {records, BinarySceneWriter::convert(records)}) {
            project.store.invalidate(project.path("Assets/Main.unity"));
            project.loaded = project.tryOpen(bytes).value();
            QCOMPARE(project.messages(), "");
            QVERIFY(isAt(project.placeOf("Blue wheel").position(), {3, 0, 5}) && project.placeOf("Blue wheel").enabled);
            QCOMPARE(project.materialOf("Blue wheel").origin, project.path("Assets/Blue.mat"));
            QVERIFY(isAt(project.placeOf("Wheel").position(), {1, 0, 0}) && !project.placeOf("Wheel").enabled);
            QCOMPARE(project.materialOf("Wheel").origin, project.path("Assets/Red.mat"));
        }
    }

    void anOuterOverrideWinsOverAVariants() {
        SceneProject project;
        addCart(project);
        project.addPrefab(5, unity::instance(1000, cart,
                                             unity::modification(21, "m_LocalPosition.x", "2") +
                                                 unity::modification(21, "m_LocalPosition.z", "3")));
        project.addPrefab(6, unity::entity({.name = "Train", .scale = 2}) + unity::instance(70000, 5, " []", 11));
        project.open(unity::instance(40, 6, unity::modification(21 ^ 1000 ^ 70000, "m_LocalPosition.x", "4")));
        QVERIFY(isAt(project.placeOf("Wheel").position(), {8, 0, 6}));
    }

    void anInstanceGainsAndLosesParts() {
        SceneProject project;
        addCart(project);
        project.open(
            unity::instance(40, cart, " []", 0, "\n  m_RemovedComponents:\n  - " + unity::reference(cart, 13)) +
            unity::stripped(4, 41, 40, 21) + unity::stripped(1, 42, 40, 20) +
            unity::drawn({.id = 50, .name = "Hubcap", .father = 41, .z = 1}) +
            unity::component(108, 42, 1, "m_Type: 2"));
        QVERIFY(!project.object("Cart").hasGeometry());
        QVERIFY(isAt(project.placeOf("Hubcap").position(), {1, 0, 1}));
        QVERIFY(
            isAt(scene::Hierarchy(project.loaded.scene).place(project.loaded.scene.lights[0]).position(), {1, 0, 0}));

        project.open(
            unity::instance(40, cart, " []", 0, "\n  m_RemovedGameObjects:\n  - " + unity::reference(cart, 20)));
        QCOMPARE(project.loaded.scene.objects.size(), 1u);
    }

    void instancesFromBeforeUnity2018AreRead() {
        SceneProject project;
        addCart(project);
        const std::string records = unity::instance(40, cart, unity::modification(11, "m_LocalPosition.x", "2")) +
                                    unity::stripped(4, 41, 40, 21) +
                                    unity::entity({.id = 50, .name = "Cap", .father = 41});
        project.open(replaced(
            replaced(replaced(records, "m_SourcePrefab", "m_ParentPrefab"), "m_PrefabInstance", "m_PrefabInternal"),
            "m_CorrespondingSourceObject", "m_PrefabParentObject"));
        QVERIFY(isAt(project.placeOf("Cap").position(), {3, 0, 0}));
    }

    void aModelIsAPrefabByOldAndNewIds() {
        // As it stands in every scene with a model that Unity 2019.3 or later imported.
        constexpr std::int64_t rootTransform = -8679921383154817045;
        QCOMPARE(assets::hashedFileId("Transform", "//RootNode/root/Transform"), rootTransform);
        SceneProject project;
        project.add("New.fbx", fbxTriangle(), 4);
        project.add("Old.fbx", fbxTriangle(), 5,
                    "ModelImporter:\n  fileIDToRecycleName:\n    400000: //RootNode\n    2300000: //RootNode\n"
                    "    4300000: Triangle\n");
        project.open(
            unity::instance(40, 4, unity::modification(rootTransform, "m_LocalPosition.x", "2")) +
            unity::instance(50, 5,
                            unity::modification(400000, "m_LocalPosition.x", "3") +
                                unity::modification(2300000, "'m_Materials.Array.data[0]'", "", blueMaterial)) +
            unity::drawn({.id = 60, .name = "Loose"}, redMaterial, unity::reference(5, 4300000)));
        QCOMPARE(project.messages(), "");
        QVERIFY(isAt(project.placeOf("New").position(), {2, 0, 0}) &&
                isAt(project.placeOf("Old").position(), {3, 0, 0}));
        QCOMPARE(project.materialOf("Old").origin, project.path("Assets/Blue.mat"));
        QCOMPARE(project.object("Loose").part, "Triangle");
    }

    void aCycleIsLocatedAndTheRestOpens() {
        SceneProject project;
        project.addPrefab(4, unity::instance(20, 5, " []", 11) + unity::drawn({.name = "Hen"}));
        project.addPrefab(5, unity::instance(20, 4, " []", 11) + unity::drawn({.name = "Egg"}));
        project.open(unity::instance(40, 4));
        QCOMPARE(project.messages(), "P5.prefab:3:1: error: the prefab 'P4.prefab' contains itself\n");
        QVERIFY(project.object("Egg").hasGeometry());
    }

    void nestingAndSizeHaveLimits() {
        SceneProject project;
        const auto openChain = [&](int first, int length, int copies) {
            project.addPrefab(first, unity::entity({.name = "Leaf"}));
            for (int level = first + 1; level < first + length; ++level) {
                std::string records;
                for (int copy = 0; copy < copies; ++copy)
                    records += unity::instance(20 + copy, level - 1, " []", 11);
                project.addPrefab(level, records + unity::entity({.name = "Branch"}));
            }
            assets::AssetStore store;
            return scene::loadInput(project.add("Main.unity", unity::instance(40, first + length - 1), 99), store);
        };
        QCOMPARE(openChain(100, 64, 1).value().scene.objects.size(), 64u);
        SHEEN_VERIFY_FAILS(openChain(100, 65, 1), ".prefab:3:1: error: prefabs are nested deeper than the limit of 64");
        SHEEN_VERIFY_FAILS(openChain(200, 8, 10), "has more objects than the limit of 1000000");
    }

    void usersAreFoundThroughEachOther() {
        using enum assets::AssetKind;
        SceneProject project;
        addCart(project);
        project.add("Binary.unity", BinarySceneWriter::convert(unity::drawn({.name = "A"}, redMaterial)), 5);
        project.add("Other.unity", unity::drawn({.name = "A"}, blueMaterial), 6);
        project.open(unity::drawn({.id = 30, .name = "First"}, blueMaterial) +
                     unity::instance(40, cart, unity::modification(11, "m_LocalPosition.x", "50")));
        const auto usersOf = [&](const std::string& name, const std::vector<assets::AssetKind>& kinds) {
            std::string names;
            for (const assets::ProjectAsset& user : assets::findUsers(project.path("Assets/" + name), kinds))
                names += fileNameOf(user.path) + ' ';
            return names;
        };
        QCOMPARE(usersOf("Red.mat", {Material, Prefab, UnityScene}), "P4.prefab Binary.unity Main.unity ");
        QCOMPARE(usersOf("Paint.shader", {Material}), "Blue.mat Red.mat ");

        const scene::LoadedInput framed = scene::loadInput(project.path("Assets/Main.unity"), project.store,
                                                           {.focus = project.path("Assets/Red.mat")})
                                              .value();
        QCOMPARE(framed.scene.objects[framed.subject.object()].name, "Cart");
        const glm::vec3 seen = framed.focused.value().view() * glm::vec4(50.5, 0, 0, 1);
        QVERIFY(glm::length(glm::vec2(seen)) < 0.01f && seen.z < 0);
    }
};

SHEEN_SUITE(PrefabTest);

} // namespace sheen::test

#include "prefab_test.moc"
