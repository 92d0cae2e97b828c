#include "render/assets/export/export.h"
#include "render/compiler/source/files.h"
#include "tests/render/assets/sample_project.h"
#include "tests/support/registry.h"

namespace sheen::test {

class SheenmatTest : public QObject {
    Q_OBJECT

    static Result<assets::Material> read(SampleProject& project, const std::string& members) {
        return project.store.material(
            project.write("m.sheenmat", R"({"version": 1, "shader": "Standard", )" + members + '}'), project.warnings);
    }

private slots:
    void everythingSurvivesSavingElsewhere() {
        SampleProject project;
        assets::Material material =
            project.load(project.write("m.sheenmat", R"({"version": 1, "shader": "assets\\shaders\\tinted.shader",
            "set": {"_Gloss": 0.1, "_Color": [1, 0.5, 0], "_List": [1, 2, 3, 4, 5],
                    "_MainTex": {"path": "Assets/Art/grid.png", "tiling": [2, 3], "wrap": "mirror", "srgb": false},
                    "_Cube": {"generator": "noise", "parameters": {"scale": 3}},
                    "_Ramp": {"ramp": [{"position": 0.5, "color": [0, 1, 0]}], "blend": "steps"}},
            "keywords": ["A"], "queue": 2500, "tags": {"a\u0022b": "材质"}, "disabledPasses": ["ShadowCaster"],
            "drivers": {"_Gloss": {"curve": "random", "seed": 4}}, "blits": [{"pass": 1, "repeat": 2}]})"));
        QCOMPARE(material.shader, project.path("Assets/Shaders/Tinted.shader"));
        material.origin = project.path("other place/m.sheenmat");
        SHEEN_VERIFY_OK(assets::saveMaterial(material, material.origin, project.store));
        QVERIFY(project.load(material.origin) == material);
        QVERIFY(project.warnings.empty());
        QVERIFY(readBytes(material.origin)->find("\"../Assets/Art/grid.png\"") != std::string::npos);
    }

    void aBuiltinShaderIsSavedByName() {
        SampleProject project;
        SHEEN_VERIFY_OK(
            assets::saveMaterial(read(project, R"("set": {})").value(), project.path("b.sheenmat"), project.store));
        QVERIFY(readBytes(project.path("b.sheenmat"))->find(R"("shader": "Standard")") != std::string::npos);
    }

    void aNewerVersionIsRefusedAndKept() {
        SampleProject project;
        const std::string text = R"({"version": 2, "shader": "Standard"})";
        const std::string path = project.write("new.sheenmat", text);
        SHEEN_VERIFY_FAILS(project.store.material(path, project.warnings), "version 2");
        SHEEN_VERIFY_FAILS(assets::saveMaterial(project.load("preset:toon"), path, project.store), "newer Sheen");
        QCOMPARE(readBytes(path).value(), text);
    }

    void faultsAreLocated() {
        SampleProject project;
        SHEEN_VERIFY_FAILS(read(project, "\n\"queue\": \"high\""), "m.sheenmat:2:10: error");
        SHEEN_VERIFY_FAILS(read(project, "\n\n\"set\": {\"a\": "), "m.sheenmat:3:");
        SHEEN_VERIFY_FAILS(read(project, "\"set\": " + std::string(100'000, '[')), "limit of 256");
        SHEEN_VERIFY_OK(read(project, R"("keyword": [])"));
        QVERIFY(project.warnings.at(0).message.ends_with("did you mean 'keywords'?"));
    }

    void driversDependOnTimeAlone() {
        using Curve = assets::Driver::Curve;
        QCOMPARE((assets::Driver{Curve::Ramp, glm::vec4(2), glm::vec4(6), 2}).at(2.5f).x, 3.0f);
        QCOMPARE((assets::Driver{Curve::Steps, glm::vec4(0), glm::vec4(15), 2, 16}).at(1).x, 8.0f);
        QCOMPARE(assets::Driver().at(0.25f).x, 1.0f);
        const assets::Driver random{Curve::Random};
        QVERIFY(random.at(3.1f) == random.at(3.9f) && random.at(3.1f) != random.at(4.1f));
    }
};

SHEEN_SUITE(SheenmatTest);

} // namespace sheen::test

#include "sheenmat_test.moc"
