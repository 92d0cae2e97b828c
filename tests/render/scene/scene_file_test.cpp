#include "render/compiler/source/files.h"
#include "render/scene/scene_file.h"
#include "tests/render/scene/scene_edits.h"
#include "tests/support/registry.h"
#include "tests/support/scratch_folder.h"

namespace sheen::test {

class SceneFileTest : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;
    assets::AssetStore m_store;
    Diagnostics m_warnings;

    Result<scene::Scene> read(const std::string& text) {
        m_warnings.clear();
        return scene::readScene(m_folder.write("scene.json", text), m_store, m_warnings);
    }

private slots:
    void initTestCase() {
        m_folder.write("a.shader", R"(Shader "A" { Properties { _X ("X", Float) = 0 } SubShader { Pass {} } })");
        m_folder.write("b.sheenmat",
                       R"({"version": 1, "shader": "a.shader", "set": {"_X": 2, "_Y": 3}, "keywords": ["K"]})");
    }

    void everyFieldSurvivesARoundTripIntoAnotherFolder() {
        const scene::Scene scene =
            read(R"({"version": 1, "path": "prepass", "colorSpace": "linear", "hdr": true, "msaa": 2,
            "pixelLightCount": 1, "shadowCascades": 2, "shadowDistance": 9, "maximumLod": 200, "time": 0.1,
            "background": [0.1, 0.2, 0.3], "sky": "studio", "reflections": {"cubemap": "sky.hdr", "intensity": 0.5},
            "ambient": {"mode": "gradient", "color": [1, 0, 0], "equator": [0, 1, 0], "ground": [0, 0, 1], "intensity": 2},
            "fog": {"mode": "exponentialSquared", "color": [1, 1, 0], "start": 1, "end": 2, "density": 0.3},
            "camera": {"position": [0, 0, 0], "rotation": [4, 5, 6], "fov": 20, "near": 1, "far": 2,
                       "orthographic": true, "orthographicSize": 3},
            "lights": [{"name": "灯 1", "enabled": false, "type": "point", "position": [1, 2, 3], "color": [0, 1, 0],
                        "intensity": 2, "range": 3, "spotAngle": 4, "renderMode": "notImportant", "shadows": "soft",
                        "shadowStrength": 0.5, "shadowBias": 1, "shadowNormalBias": 2, "cookie": "c.png", "cookieSize": 3}, {}],
            "objects": [{"name": "o", "enabled": false, "mesh": "m/x.obj", "scale": 2, "castShadows": "twoSided",
                         "receiveShadows": false, "positionDriver": {"to": [1, 2, 3]}, "material": "b.sheenmat",
                         "set": {"_X": 5, "_Y": null}, "disabledKeywords": ["K"]},
                        {"mesh": "cube", "parent": "o", "materials": ["a.shader", {"material": "Standard", "queue": 3000}]}],
            "probes": [{"name": "p", "parent": 1, "position": [1, 1, 1], "resolution": 32, "property": "_Cube"}],
            "picture": "p.png", "effects": [{"material": "a.shader", "enabled": false, "blits": [{"pass": 1}]}],
            "globals": {"_G": [1, 2, 3, 4]}, "globalKeywords": ["G"]})")
                .value();
        QCOMPARE(m_warnings, Diagnostics());
        QCOMPARE(scene.objects[0].mesh, m_folder.path("m/x.obj"));
        QCOMPARE(materialOfObject(scene).values, (assets::Values{{"_X", 5.0f}}));
        QCOMPARE(scene.lights[0].importance, scene::LightImportance::NotImportant);

        const std::string path = m_folder.write("elsewhere/copy.json", "");
        QVERIFY(scene::writeScene(scene, path, m_store));
        QCOMPARE(scene::readScene(path, m_store, m_warnings).value(), scene);
        QCOMPARE(scene::parseScene(scene::sceneText(scene, path, m_store), path, m_store, m_warnings).value(), scene);
        QVERIFY(readBytes(path)->find(m_folder.path()) == std::string::npos);
    }

    void objectsOnOneMaterialFileShareIt() {
        scene::Scene scene = read(R"({"objects": [{"material": "b.sheenmat"}, {"materials": ["./b.sheenmat"]},
            {"material": "b.sheenmat", "set": {"_X": 7}}, {"material": "a.shader"}, {"material": "a.shader"}]})")
                                 .value();
        const auto valuesOfX = [](const scene::Scene& in) {
            std::vector<float> values;
            for (std::size_t index = 0; index < in.objects.size(); ++index) {
                const assets::Values& own = materialOfObject(in, index).values;
                values.push_back(own.contains("_X") ? std::get<float>(own.at("_X")) : 0);
            }
            return values;
        };
        materialOfObject(scene, 0).values["_X"] = 5.0f;
        materialOfObject(scene, 3).values["_X"] = 1.0f;
        QCOMPARE(valuesOfX(scene), (std::vector<float>{5, 5, 7, 1, 0}));
        QCOMPARE(read(scene::sceneText(scene, m_folder.path("scene.json"), m_store)).value(), scene);
    }

    void anEmptySceneHasOnlyItsVersion() {
        QCOMPARE(read("{}").value(), scene::Scene());
        QCOMPARE(scene::sceneText({}, "a.json", m_store), "{\n  \"version\": 1\n}\n");
    }

    void materialWhoseFileIsGoneIsWrittenInFull() {
        scene::Scene scene = read(R"({"objects": [{"material": "b.sheenmat"}]})").value();
        materialOfObject(scene).origin = m_folder.path("gone.sheenmat");
        const scene::Scene reread = read(scene::sceneText(scene, m_folder.path("scene.json"), m_store)).value();
        QCOMPARE(materialOfObject(reread).values, materialOfObject(scene).values);
    }

    void mistakesAreLocated_data() {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("message");
        QTest::newRow("choice") << "\"path\": \"defered\""
                                << "did you mean 'deferred'";
        QTest::newRow("type") << "\"hdr\": 1"
                              << "true or false";
        QTest::newRow("range") << "\"camera\": {\"fov\": 180}"
                               << "between";
        QTest::newRow("near") << "\"camera\": {\"near\": 0}"
                              << "greater than 0";
        QTest::newRow("far") << "\"camera\": {\"far\": 0.1}"
                             << "greater than its 'near'";
        QTest::newRow("mesh") << "\"objects\": [{\"mesh\": \"spere\"}]"
                              << "did you mean 'sphere'";
        QTest::newRow("material") << "\"objects\": [{\"material\": \"gone.mat\"}]"
                                  << "'gone.mat' does not exist";
        QTest::newRow("scene as material") << "\"objects\": [{\"material\": \"scene.json\"}]"
                                           << "is not a .shader";
        QTest::newRow("no parent") << "\"lights\": [{\"parent\": \"a\"}]"
                                   << "0 are called 'a'";
        QTest::newRow("two parents") << "\"objects\": [{\"name\": \"a\"}, {\"name\": \"a\"}, {\"parent\": \"a\"}]"
                                     << "2 are called 'a'";
        QTest::newRow("parent past the end") << "\"objects\": [{}, {\"parent\": 2}]"
                                             << "between 0 and 1";
        QTest::newRow("parents in a ring") << "\"objects\": [{\"parent\": 1}, {\"parent\": 0}]"
                                           << "inside itself";
        QTest::newRow("version") << "\"version\": 2"
                                 << "version";
        QTest::newRow("limit") << "\"lights\": [" + QString("{},").repeated(4096) + "{}]"
                               << "the limit is 4096";
    }

    void mistakesAreLocated() {
        QFETCH(QString, members);
        QFETCH(QString, message);
        const Diagnostic error = read("{\n" + members.toStdString() + "\n}").error();
        QVERIFY2(error.message.find(message.toStdString()) != std::string::npos, error.message.c_str());
        QCOMPARE(error.location.line, 2);
    }

    void misspeltKeyIsAWarning() {
        QVERIFY(read(R"({"lights": [{"intensty": 2}]})"));
        QVERIFY(m_warnings.at(0).message.ends_with("did you mean 'intensity'?"));
    }
};

SHEEN_SUITE(SceneFileTest);

} // namespace sheen::test

#include "scene_file_test.moc"
