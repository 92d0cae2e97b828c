#include "render/assets/texture/image_file.h"
#include "render/compiler/source/files.h"
#include "tests/support/registry.h"
#include "tests/support/scratch_folder.h"

#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>

#include <filesystem>
#include <map>

namespace sheen::test {

/// What the real executable may and may not write over.
class OutputsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<ScratchFolder> m_folder;
    QString m_errors;

    int sheen(const QString& arguments) {
        QProcess process;
        process.setWorkingDirectory(QString::fromStdString(m_folder->path()));
        process.start(SHEEN_EXECUTABLE,
                      QProcess::splitCommand(arguments + (arguments.startsWith("render") ? " --size 4x4" : "")));
        const bool exited = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
        m_errors = process.readAllStandardError();
        return exited ? process.exitCode() : -1;
    }

    std::map<std::string, std::string> allFiles() const {
        std::map<std::string, std::string> files;
        for (QDirIterator entries(m_folder->path().c_str(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             entries.hasNext();) {
            const std::string path = entries.next().toStdString();
            files[path] = readBytes(path).value();
        }
        return files;
    }

private slots:
    void init() {
        m_folder = std::make_unique<ScratchFolder>();
        m_folder->write("Toon.shader",
                        "Shader \"Toon\" { Properties { _MainTex (\"\", 2D) = \"\" {} _Level (\"\", Float) = 0 }\n"
                        "SubShader { Pass { CGPROGRAM\n#pragma vertex vert_img\n#pragma fragment frag\n"
                        "#include \"Toon.cginc\"\nENDCG } } }");
        m_folder->write("Toon.cginc", "#include \"UnityCG.cginc\"\nsampler2D _MainTex;\n"
                                      "float4 frag(v2f_img i) : SV_Target { return tex2D(_MainTex, i.uv); }\n");
        m_folder->write("Toon.sheenmat", R"({"shader": "Toon.shader", "set": {"_MainTex": "t_0001.png"}, "by": 1})");
        m_folder->write("Toon.json", R"({"objects": [{"material": "Toon.sheenmat", "set": {"_Level": 1}},
                                                     {"enabled": false, "mesh": "unseen.obj"}]})");
        m_folder->write("unseen.obj", "v 0 0 0\n");
        for (const char* name : {"t_0001.png", "photo.png"})
            QVERIFY(assets::writeImage(assets::Image::blank(2, 2, assets::PixelFormat::Rgba8), m_folder->path(name)));
        m_folder->write("t_0001.png.meta", "guid: " + std::string(32, 'a') + '\n');
        m_folder->write("ProjectSettings/ProjectSettings.asset", "PlayerSettings:\n");
        m_folder->write("newer.sheenmat", R"({"version": 2, future})");
        m_folder->write("merged.mat", "Material:\n<<<<<<< HEAD\n=======\n>>>>>>> other\n");
        m_folder->write("folder.png/a", "");
        if (canMakeLinks) {
            m_folder->link("link.png", "t_0001.png");
            m_folder->link("dangling.json", "out.png");
            m_folder->link("here", ".");
        }
        std::filesystem::create_hard_link(m_folder->path("Toon.json"), m_folder->path("hard.json"));
    }

    void nothingIsWrittenIfAnOutputIsRefused_data() {
        QTest::addColumn<QString>("words");
        const std::pair<const char*, const char*> rows[] = {
            {"export Toon.json --to glsl -o .", "one of the inputs"},
            {"export Toon.json --to glsl -o here", "one of the inputs"},
            {"export Toon.json --to sheenmat -o Toon.sheenmat", "one of the inputs"},
            {"export Toon.sheenmat --to unitypackage -o Toon.sheenmat", "one of the inputs"},
            {"export Toon.sheenmat --to unitypackage -o Toon.cginc", "one of the inputs"},
            {"export Toon.sheenmat --to unitypackage -o t_0001.png --set _MainTex=photo.png", "one of the inputs"},
            {"export preset:toon --to sheenmat -o newer.sheenmat", "newer Sheen"},
            {"export preset:toon --to mat -o merged.mat", "merge conflict"},
            {"export preset:toon --to mat -o Toon.json/out", "this is a file, not a folder"},
            {"render Toon.json -o link.png --trace out.json", "one of the inputs"},
            {"render Toon.json -o t.png --frames 2", "one of the inputs"},
            {"render Toon.json -o out.png --trace hard.json", "one of the inputs"},
            {"render Toon.json -o out.png --trace ./here/Toon.cginc", "one of the inputs"},
            {"render Toon.json -o out.png --trace t_0001.png.meta", "one of the inputs"},
            {"render Toon.json -o out.png --trace unseen.obj", "one of the inputs"},
            {"render Toon.shader -o out.png --trace ProjectSettings/ProjectSettings.asset", "one of the inputs"},
            {"render Toon.shader --input photo.png -o out.png --trace photo.png", "one of the inputs"},
            {"render Toon.json -o out.png --trace newer.sheenmat", "newer Sheen"},
            {"render Toon.json -o out.png --trace dangling.json", "two of the outputs"},
            {"render Toon.json -o folder.png --trace out.json", "a folder has its name"},
            {"render Toon.json -o gone/out.png --trace out.json", "its folder does not exist"},
        };
        for (const auto& [arguments, words] : rows)
            QTest::newRow(arguments) << QString(words);
    }

    void nothingIsWrittenIfAnOutputIsRefused() {
        QFETCH(const QString, words);
        if (QString(QTest::currentDataTag()).contains(QRegularExpression("link|dangling|here")))
            SHEEN_NEEDS_LINKS();
        const auto before = allFiles();
        QCOMPARE(sheen(QTest::currentDataTag()), 1);
        QVERIFY2(m_errors.contains(words), qPrintable(m_errors));
        QVERIFY(allFiles() == before);
    }

    void aSaveInPlaceAndAPictureOverItsInputGoAhead() {
        const QString otherName = canMakeLinks ? "here/Toon.sheenmat" : R"(.\TOON.sheenmat)";
        QCOMPARE(sheen("export Toon.sheenmat --to sheenmat --set _Level=2 -o " + otherName), 0);
        QCOMPARE(readBytes(m_folder->path("Toon.sheenmat")).value(),
                 R"({"shader": "Toon.shader", "set": {"_MainTex": "t_0001.png", "_Level": 2}, "by": 1})");
        QCOMPARE(sheen("render Toon.shader --input photo.png -o ./photo.png"), 0);
        QCOMPARE(assets::readImage(m_folder->path("photo.png"))->width, 4);
    }

    void presetsExportSideBySide() {
        for (const QString name : {"toon", "ramp"}) {
            QCOMPARE(sheen("export preset:" + name + " --to mat -o out"), 0);
            QCOMPARE(m_errors, "");
            QVERIFY(isFile(m_folder->path("out/" + name.toStdString() + ".mat")));
        }
    }

    void aFullDiskIsNamed() {
        if (os::isWindows || !QFile::exists("/dev/full"))
            QSKIP("this system has no device that is always full");
        QCOMPARE(sheen("export Toon.shader --to unitypackage -o /dev/full"), 3);
        QVERIFY2(m_errors.contains(qt_error_string(ENOSPC)), qPrintable(m_errors));
    }
};

SHEEN_SUITE(OutputsTest);

} // namespace sheen::test

#include "outputs_test.moc"
