#include "render/assets/export/export.h"

#include "render/assets/unity/meta.h"
#include "render/assets/unity/package.h"
#include "render/compiler/source/files.h"
#include "tests/render/assets/sample_project.h"
#include "tests/support/registry.h"

#include <nlohmann/json.hpp>

#include <QDirIterator>

#include <set>

namespace sheen::test {

class ExportTest : public QObject {
    Q_OBJECT

    using Files = std::map<std::string, std::string>;

    static Files filesBelow(const std::string& folder) {
        Files files;
        for (QDirIterator entries(folder.c_str(), QDir::Files, QDirIterator::Subdirectories); entries.hasNext();) {
            const std::string path = entries.next().toStdString();
            files[relativePath(folder, path)] = readBytes(path).value();
        }
        return files;
    }

    static QString assetsBelow(const std::string& folder) {
        QStringList names;
        const Files files = filesBelow(folder);
        for (const auto& file : files) {
            if (!file.first.ends_with(".meta"))
                names << QString::fromStdString(file.first) + (files.contains(file.first + ".meta") ? "" : "(no meta)");
        }
        return names.join(", ");
    }

    static assets::Material sample(SampleProject& project) {
        return project.load(
            project.writeAsset("Assets/m.mat", sampleMat(MatGeneration::Unity55), std::string(32, 'c')));
    }

    static assets::TextureSlot rampOf(glm::vec4 color) { return {{assets::Ramp{{{0, {{0, color}}}}}}}; }

private slots:
    void aFolderStandsAlone() {
        SampleProject project;
        const ScratchFolder out;
        const auto report = assets::exportMat(sample(project), out.path(), project.store);
        SHEEN_VERIFY_OK(report);
        QVERIFY(report->warnings.empty());
        QCOMPARE(assetsBelow(out.path()), "Tint.cginc, Tinted.shader, grid.png, m.mat");
        const Files files = filesBelow(out.path()), own = filesBelow(project.path("Assets"));
        QCOMPARE(files.at("Tinted.shader"), replaced(own.at("Shaders/Tinted.shader"), "../Lib/", ""));
        QCOMPARE(files.at("grid.png.meta"), own.at("Art/grid.png.meta"));
        const assets::Material back = project.load(report->main);
        QCOMPARE(back.shader, out.path("Tinted.shader"));
        Diagnostics errors;
        passes::compileVariants(*project.store.shaders().load(back.shader), passes::VariantChoice::Default, errors);
        QVERIFY(!hasErrors(errors));
    }

    void guidsAreUniqueAndRepeat() {
        SampleProject project;
        assets::Material material = sample(project);
        material.values["_MainTex"] = material.values["_Cube"] = rampOf({1, 0, 0, 1});
        const ScratchFolder first, second;
        SHEEN_VERIFY_OK(assets::exportMat(material, first.path(), project.store));
        SHEEN_VERIFY_OK(assets::exportMat(material, second.path(), project.store));
        QCOMPARE(filesBelow(first.path()), filesBelow(second.path()));
        std::set<std::string> guids;
        for (const auto& file : filesBelow(first.path()))
            QVERIFY(!file.first.ends_with(".meta") || guids.insert(assets::guidInMeta(file.second).value()).second);

        material.values["_MainTex"] = rampOf({0, 1, 0, 1});
        SHEEN_VERIFY_OK(assets::exportMat(material, second.path(), project.store));
        for (const auto& [name, bytes] : filesBelow(second.path()))
            QCOMPARE(bytes != readBytes(first.path(name)), name == "m_MainTex.png");
    }

    void whatIsThereIsKept() {
        SampleProject project;
        const ScratchFolder out;
        const std::string meta = "fileFormatVersion: 2\nguid: " + std::string(32, '7') + "\n";
        out.write("Tinted.shader.meta", meta);
        out.write("grid.png", "another picture");
        out.write("Tint.cginc", "// another include");
        const auto report = assets::exportMat(sample(project), out.path(), project.store);
        SHEEN_VERIFY_OK(report);
        const Files files = filesBelow(out.path());
        QCOMPARE(files.at("Tinted.shader.meta"), meta);
        QCOMPARE(files.at("grid.png"), "another picture");
        QVERIFY(files.at("m.mat").find(std::string(32, '7')) != std::string::npos);
        QVERIFY(files.at("Tinted.shader").find("\"Tint 2.cginc\"") != std::string::npos);
        QVERIFY(files.contains("grid 2.png"));
        SHEEN_VERIFY_OK(assets::exportMat(sample(project), out.path(), project.store));
        QCOMPARE(filesBelow(out.path()), files);
    }

    void withinOneProjectNothingIsDuplicated() {
        SampleProject project;
        SHEEN_VERIFY_OK(assets::exportMat(sample(project), project.path("Assets/Out"), project.store));
        QCOMPARE(assetsBelow(project.path("Assets/Out")), "m.mat");
        QVERIFY(assets::guidOf(project.path("Assets/Out/m.mat")) != assets::guidOf(project.path("Assets/m.mat")));
    }

    void nothingLeavesTheFolder() {
        SampleProject project;
        const ScratchFolder parent;
        const std::string outside = parent.write("outside.txt", "mine");
        parent.write("out/readme", "");
        if (canMakeLinks)
            parent.link("out/grid.png", outside);
        const auto report = assets::exportMat(sample(project), parent.path("out"), project.store, {.name = "../a:b"});
        SHEEN_VERIFY_OK(report);
        QCOMPARE(report->main, parent.path("out/_.._a_b.mat"));
        QCOMPARE(readBytes(outside).value(), "mine");
    }

    void noFileIsNamedAsADeviceOfWindows() {
        SampleProject project;
        const ScratchFolder out;
        for (const auto& [name, file] : {std::pair("Aux", "_Aux.mat"), {"com1.b", "_com1.b.mat"}, {"Cone", "Cone.mat"}})
            QCOMPARE(assets::exportMat(sample(project), out.path(), project.store, {.name = name})->main,
                     out.path(file));
    }

    void namedShadersAndUnsavedEditsTravel() {
        SampleProject project;
        const std::string path = project.write("Assets/User.shader", "");
        const std::string text = R"(Shader "User" { SubShader { Pass {} } Fallback "Test/Tinted" })";
        project.store.shaders().setUnsavedText(path, text);
        const ScratchFolder out;
        SHEEN_VERIFY_OK(assets::exportMat(project.load(path), out.path(), project.store));
        QCOMPARE(assetsBelow(out.path()), "Tint.cginc, Tinted.shader, User.mat, User.shader");
        QVERIFY(readBytes(out.path("User.shader"))->starts_with(text));
    }

    void whatCannotTravelIsSaid() {
        SampleProject project;
        assets::Material material = sample(project);
        material.drivers["_Gloss"] = {.curve = assets::Driver::Curve::Ramp, .from = glm::vec4(4)};
        material.values["_Matrix"] = std::vector<float>(16);
        const ScratchFolder out;
        const auto report = assets::exportMat(material, out.path(), project.store);
        QCOMPARE(report->warnings.size(), 2u);
        QVERIFY(report->warnings[0].message.starts_with("'_Matrix'"));
        QVERIFY(report->warnings[1].message.starts_with("the driver of '_Gloss'"));
        QCOMPARE(std::get<float>(project.load(report->main).values.at("_Gloss")), 4.0f);
    }

    void aPackageKeepsProjectPathsAndBytes() {
        SampleProject project;
        const ScratchFolder out;
        const std::string package = out.path("m.unitypackage");
        SHEEN_VERIFY_OK(assets::exportPackage(sample(project), package, project.store));
        SHEEN_VERIFY_OK(assets::exportPackage(sample(project), package + "2", project.store));
        QCOMPARE(readBytes(package), readBytes(package + "2"));
        SHEEN_VERIFY_OK(assets::unpackPackage(package, out.path("p")));
        QCOMPARE(assetsBelow(out.path("p/Assets")), "Art/grid.png, Lib/Tint.cginc, Shaders/Tinted.shader, m.mat");
        for (const char* same : {"Assets/Shaders/Tinted.shader", "Assets/m.mat.meta"})
            QCOMPARE(readBytes(out.path("p/") + '/' + same), readBytes(project.path(same)));
    }

    void glslHasItsDescriptionAndNoGuard() {
        SampleProject project;
        assets::Material material = sample(project);
        material.keywords.insert("_RIM_ON");
        const ScratchFolder out;
        const auto report = assets::exportGlsl(material, out.path(), project.store);
        SHEEN_VERIFY_OK(report);
        const nlohmann::json pass = nlohmann::json::parse(readBytes(report->main).value()).at("passes").at(0);
        QVERIFY(pass.at("keywords") == nlohmann::json::array({"_RIM_ON"}));
        QVERIFY(pass.at("state").at("blend").at(0).at("color").at("destination") == "OneMinusSrcAlpha");
        QVERIFY(isFile(out.path(pass.at("textures").at(0).at("path").get<std::string>())));
        const std::string code = readBytes(out.path(pass.at("stages").at("fragment").get<std::string>())).value();
        QVERIFY(code.starts_with("#version") && code.find("for (") != std::string::npos);
        QVERIFY(!QString::fromStdString(code).contains("guard", Qt::CaseInsensitive));
        const nlohmann::json gloss = {{"name", "_Gloss"}, {"glslName", "_Gloss"}, {"type", "float"}, {"value", 0.25}};
        QCOMPARE(std::count(pass.at("uniforms").begin(), pass.at("uniforms").end(), gloss), 1);
    }

    void aPresetSavedAsSheenmatGetsItsOwnShader() {
        SampleProject project;
        const ScratchFolder out;
        assets::Material material = project.load("preset:toon");
        SHEEN_VERIFY_OK(assets::saveMaterial(material, out.path("new/a.sheenmat"), project.store));
        const assets::Material back = project.load(out.path("new/a.sheenmat"));
        QCOMPARE(back.shader, out.path("new/" + fileNameOf(material.shader)));
        QVERIFY(back.values == material.values);
    }
};

SHEEN_SUITE(ExportTest);

} // namespace sheen::test

#include "export_test.moc"
