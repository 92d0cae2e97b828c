#include "render/assets/output/video_writer.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/input_limits.h"
#include "tests/render/scene/unity_text.h"
#include "tests/support/registry.h"
#include "tests/support/scratch_folder.h"

#include <QDir>
#include <QImage>
#include <QImageReader>
#include <QLibraryInfo>
#include <QProcess>
#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace sheen::test {

/// Runs the real executable, with no display.
class CommandLineTest : public QObject {
    Q_OBJECT

    std::unique_ptr<ScratchFolder> m_folder;
    QString m_output;
    QString m_errors;

    static std::string shaderReturning(const std::string& color) {
        return R"(Shader "A" { Properties { _Color ("", Color) = (1, 0, 0, 1) _Gain ("", Float) = 1 _MainTex ("", 2D) = "white" {} }
            SubShader { Pass { CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile _ BLUE BROKEN
            #include "UnityCG.cginc"
            float4 _Color; float _Gain; sampler2D _MainTex; v2f_img vert(appdata_img v) { return vert_img(v); }
            float4 frag(v2f_img i) : SV_Target {
            #if BLUE
                return float4(0, 0, 1, 1);
            #elif BROKEN
                return missing;
            #endif
                return )" +
               color + R"(; }
            ENDCG } } })";
    }

    int sheen(const QString& arguments, const QStringList& variables = {}) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove("DISPLAY");
        environment.remove("WAYLAND_DISPLAY");
        environment.insert("SHEEN_NO_PROGRAM_CACHE", "1");
        for (const QString& variable : variables)
            environment.insert(variable.section('=', 0, 0), variable.section('=', 1));
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(QString::fromStdString(m_folder->path()));
        process.start(SHEEN_EXECUTABLE, QProcess::splitCommand(arguments));
        const bool exited = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
        m_output = process.readAllStandardOutput();
        m_errors = process.readAllStandardError();
        return exited ? process.exitCode() : -1;
    }

    QImage picture(const std::string& name) const { return QImage(QString::fromStdString(m_folder->path(name))); }

    /// The middle pixel of a small render, or the messages of one that failed.
    QString centreOf(const QString& arguments) {
        if (sheen("render --size 9x9 -o out.png " + arguments) != 0)
            return m_errors;
        return picture("out.png").pixelColor(4, 4).name();
    }

private slots:
    void init() {
        m_folder = std::make_unique<ScratchFolder>();
        m_folder->write("a.shader", shaderReturning("_Color * _Gain * tex2D(_MainTex, i.uv)"));
        m_folder->write("scene.json", R"({"objects": [{"material": "a.shader"}]})");
    }

    void wrongUsageIsStatusTwo_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("message");
        QTest::newRow("command") << "rendr"
                                 << "did you mean 'render'";
        QTest::newRow("no output") << "render a.shader"
                                   << "--output";
        QTest::newRow("no input") << "render -o a.png"
                                  << "INPUT";
        QTest::newRow("format") << "render a.shader -o a.tiff"
                                << ".png";
        QTest::newRow("still video") << "render a.shader -o a.gif"
                                     << "--frames";
        QTest::newRow("size") << "render a.shader -o a.png --size 0x4"
                              << "1920x1080";
        QTest::newRow("size limit") << "render a.shader -o a.png --size 99999999999x4"
                                    << "16384";
        QTest::newRow("path") << "render a.shader -o a.png --path fast"
                              << "deferred";
        QTest::newRow("time") << "render a.shader -o a.png --time nan"
                              << "not a number";
        QTest::newRow("set") << "render a.shader -o a.png --set _Gain"
                             << "NAME=VALUE";
        QTest::newRow("option") << "check a.shader --fast"
                                << "--fast";
        QTest::newRow("export") << "export a.shader --to zip -o a"
                                << "unitypackage";
    }

    void wrongUsageIsStatusTwo() {
        QFETCH(QString, arguments);
        QFETCH(QString, message);
        QCOMPARE(sheen(arguments), 2);
        QVERIFY2(m_errors.contains(message), qPrintable(m_errors));
    }

    void precisionRoundsAndItsLossesAreListed() {
        m_folder->write("a.shader", shaderReturning("(half)(_Gain + 2047.6) - 2048.0f"));
        QCOMPARE(centreOf("scene.json"), "#999999");
        QCOMPARE(centreOf("scene.json --precision half --losses"), "#000000");
        QVERIFY2(m_errors.contains("a.shader:14:1: warning: rounding changes"), qPrintable(m_errors));
        QVERIFY(centreOf("scene.json --losses").contains("needs --precision"));

        m_folder->write("scene.json", R"({"precision": "half", "objects": [{"material": "a.shader"}]})");
        QCOMPARE(centreOf("scene.json"), "#000000");
        QCOMPARE(centreOf("scene.json --precision desktop"), "#999999");
    }

    void thePipelineFollowsTheShaderUnlessItIsNamed() {
        m_folder->write(
            "scene.json",
            R"({"objects": [{"material": "Universal Render Pipeline/Unlit", "set": {"_BaseColor": [0, 1, 0, 1]}}]})");
        QCOMPARE(centreOf("scene.json"), "#00ff00");
        QCOMPARE(centreOf("scene.json --pipeline builtin"), "#ff00ff");
        QVERIFY2(m_errors.contains("is written for URP"), qPrintable(m_errors));

        m_folder->write("scene.json", R"({"objects": [{"material": "Standard"}]})");
        QCOMPARE(centreOf("scene.json --pipeline urp"), "#ff00ff");
        m_folder->write("scene.json", R"({"pipeline": "urp", "objects": [{}]})");
        QCOMPARE(centreOf("scene.json"), "#000000");
    }

    void allVariantsLeavesBuiltInShadersAlone() {
        m_folder->write("a.shader", "Shader \"A\" { Fallback \"Standard\" }");
        QCOMPARE(sheen("check a.shader preset:grayscale --variants all"), 0);
    }

    void strictFailsOnlyForWhatUnityRefuses() {
        m_folder->write("warned.shader", shaderReturning("(1, 0, 0, 1)"));
        m_folder->write("refused.shader", shaderReturning("1f"));
        QCOMPARE(sheen("check --strict warned.shader"), 0);
        QVERIFY(m_errors.contains("warning: Unity warns of this"));
        QCOMPARE(sheen("check refused.shader"), 0);
        QCOMPARE(sheen("check --strict --json refused.shader"), 1);
        const nlohmann::json found = nlohmann::json::parse(m_output.toStdString())["files"][0]["diagnostics"][0];
        QVERIFY(found["severity"] == "warning" && found["refused"] == true);
    }

    void checkGoesOnPastBadFilesAndKeepsTheirOrder() {
        m_folder->write("光 照/0.SHADER", shaderReturning("nothing"));
        m_folder->write("光 照/1.sheenmat", "{");
        m_folder->write("光 照/2.shader", shaderReturning("1"));
        QCOMPARE(sheen("check \"光 照\" gone.shader --json"), 1);
        const nlohmann::json files = nlohmann::json::parse(m_output.toStdString()).at("files");
        QCOMPARE(files.size(), 4u);
        QCOMPARE(files[0]["path"].get<std::string>(), "光 照/0.SHADER");
        QCOMPARE(files[0]["diagnostics"][0]["line"].get<int>(), 14);
        QCOMPARE(files[3]["diagnostics"][0]["code"].get<std::string>(), "file-not-found");
        for (std::size_t index = 0; index < files.size(); ++index)
            QCOMPARE(files[index]["ok"].get<bool>(), index == 2);
    }

    void checkCompilesOtherVariantsOnRequest() {
        QCOMPARE(sheen("check --link a.shader"), 0);
        QCOMPARE(sheen("check --variants all a.shader"), 1);
        QVERIFY2(m_errors.startsWith("a.shader:12:24: error: "), qPrintable(m_errors));
        m_folder->write("b.sheenmat", R"({"version": 1, "shader": "a.shader", "keywords": ["BROKEN"]})");
        QCOMPARE(sheen("check b.sheenmat"), 1);
    }

    void checkKnowsTheProjectsPipeline() {
        m_folder->write("Assets/urp.shader", R"(Shader "U" { SubShader {
            Tags { "RenderPipeline" = "UniversalPipeline" } Pass {} } })");
        QCOMPARE(sheen("check Assets/urp.shader"), 0);
        QCOMPARE(m_errors, "");
        m_folder->write("ProjectSettings/GraphicsSettings.asset",
                        "%YAML 1.1\n--- !u!30 &1\nGraphicsSettings:\n  m_CustomRenderPipeline: {fileID: 0}\n");
        QCOMPARE(sheen("check Assets/urp.shader"), 0);
        QVERIFY2(m_errors.contains("it is written for URP"), qPrintable(m_errors));
    }

    void includeFoldersAreSearched() {
        m_folder->write("lib/x.cginc", "1");
        m_folder->write("s/b.shader", shaderReturning("\n#include \"x.cginc\"\n"));
        QCOMPARE(sheen("check s/b.shader"), 1);
        QCOMPARE(sheen("check -I lib s/b.shader"), 0);
        QCOMPARE(sheen("check --unity-includes lib s/b.shader"), 1);
    }

    void withoutOpenGlCheckWorksAndRenderSaysWhatIsNeeded() {
        const QStringList noDriver = {os::isWindows ? "QT_QPA_PLATFORM=minimal"
                                                    : "__EGL_VENDOR_LIBRARY_FILENAMES=none.json"};
        QCOMPARE(sheen("--gpu", noDriver), 3);
        QCOMPARE(sheen("check a.shader", noDriver), 0);
        QCOMPARE(sheen("check a.shader --link", noDriver), 3);
        QCOMPARE(sheen("render scene.json -o a.png", noDriver), 3);
        QVERIFY(m_errors.contains("OpenGL 4.1"));
    }

    void gpusAreListedAndPicked() {
        QCOMPARE(sheen("--gpu"), 0);
        const QString list = m_output;
        QVERIFY2(list.contains(QRegularExpression("^1  .+, OpenGL 4")), qPrintable(list));
        QCOMPARE(sheen("render --gpu list"), 0);
        QCOMPARE(m_output, list);
        QCOMPARE(centreOf("scene.json --gpu 1"), "#ff0000");
        for (const QString wanted : {"0", "99", "Voodoo"}) {
            QCOMPARE(sheen("check --link a.shader --gpu " + wanted), 1);
            QVERIFY2(m_errors.contains(os::isWindows ? "picks the GPU itself" : "--gpu lists"), qPrintable(m_errors));
        }
        for (const QString wanted : {"software", "LLVMpipe"})
            QCOMPARE(sheen("check --link a.shader --gpu " + wanted), os::isWindows ? 1 : 0);
    }

    void anyNameGoesInAndComesOut() {
        m_folder->write("着色 器/é😀.shader", shaderReturning("颜色"));
        const QString typed = QDir::toNativeSeparators("着色 器/é😀.shader");
        QCOMPARE(sheen(QString("check %1%2%1").arg(QChar('"'), typed)), 1);
        QVERIFY2(m_errors.startsWith("着色 器/é😀.shader:") && !m_errors.contains('\r'), qPrintable(m_errors));
        QCOMPARE(sheen("render a.shader --size 4x4 -o 图😀.png"), 0);
        QCOMPARE(picture("图😀.png").width(), 4);
        const QString withoutDrive = QString::fromStdString(m_folder->path("a.shader")).section(':', -1);
        QCOMPARE(sheen(QString("check %1%2%1").arg(QChar('"'), withoutDrive)), 0);
    }

    void theStackHoldsTheDeepestNesting() {
        std::string color = "_Color";
        for (int level = 0; level < limits::nesting / 2 - 8; ++level)
            color = "abs(" + color + ")";
        m_folder->write("a.shader", shaderReturning(color));
        QCOMPARE(centreOf("scene.json"), "#ff0000");
        m_folder->write("a.shader", shaderReturning(std::string(100'000, '(')));
        QCOMPARE(sheen("check a.shader"), 1);
    }

    void setAndKeywordChangeThePicture() {
        QImage green(1, 1, QImage::Format_RGB32);
        green.fill(Qt::green);
        QVERIFY(green.save(QString::fromStdString(m_folder->path("green.png"))));
        QCOMPARE(centreOf("a.shader"), "#ff0000");
        QCOMPARE(centreOf("--set _Color=1,1,1 --set _Gain=0.2 --set _MainTex=green.png scene.json"), "#003300");
        QCOMPARE(centreOf("--keyword BROKEN --keyword BLUE scene.json"), "#0000ff");
        QCOMPARE(centreOf("scene.json --set _Colour=0,0,0"), "#ff0000");
        QVERIFY(m_errors.contains("did you mean '_Color'"));
        QVERIFY(centreOf("scene.json --set _Gain=0,5").contains("needs one number"));
        QVERIFY(centreOf("scene.json --set _MainTex=gone.png").contains("gone.png: error: no such file"));
    }

    void setReachesAUniformThatIsNoProperty() {
        std::string shader = shaderReturning("_Plain");
        shader.insert(shader.find("float4 _Color;"), "float4 _Plain; ");
        m_folder->write("plain.shader", shader);
        QCOMPARE(sheen("export plain.shader --to mat -o Unity"), 0);
        for (const QString input : {"plain.shader", "Unity/plain.mat"}) {
            QCOMPARE(centreOf(input + " --set _Plain=0,1,1,1"), "#00ffff");
            QCOMPARE(m_errors, "");
        }
    }

    void brokenShaderWritesNothing() {
        QCOMPARE(sheen("render scene.json --keyword BROKEN --size 4x4 -o out.png"), 1);
        QVERIFY(!isFile(m_folder->path("out.png")));
    }

    void outputIsOpaqueUnlessAsked() {
        QCOMPARE(sheen("render scene.json --size 12x7 -o a.png"), 0);
        QCOMPARE(picture("a.png").size(), QSize(12, 7));
        QCOMPARE(picture("a.png").pixelColor(0, 0).alpha(), 255);
        QCOMPARE(sheen("render a.shader --size 9x9 --transparent -o a.png"), 0);
        QCOMPARE(picture("a.png").pixelColor(0, 0).alpha(), 0);
        QCOMPARE(picture("a.png").pixelColor(4, 4).alpha(), 255);
    }

    void effectsRunOverAPictureAtItsOwnSize() {
        QImage source(3, 2, QImage::Format_RGB32);
        source.fill(Qt::white);
        source.setPixelColor(2, 0, QColor(100, 150, 200));
        QVERIFY(source.save(QString::fromStdString(m_folder->path("in.png"))));
        for (const QString inputs : {"--input in.png --effect a.shader", "a.shader --input in.png"}) {
            QCOMPARE(sheen("render -o a.png --set _Color=1,0,1,1 " + inputs), 0);
            QCOMPARE(picture("a.png").size(), source.size());
            QCOMPARE(picture("a.png").pixelColor(2, 0), QColor(100, 0, 200));
        }
    }

    void framesAreNumberedAndAdvanceInTime() {
        m_folder->write("a.shader", shaderReturning("_Time.y"));
        QCOMPARE(sheen("render scene.json --size 9x9 -o f.png --time 0.2 --frames 2 --fps 5 --trace t.json"), 0);
        QCOMPARE(picture("f_0000.png").pixelColor(4, 4).red(), 51);
        QCOMPARE(picture("f_0001.png").pixelColor(4, 4).red(), 102);
        const nlohmann::json trace = nlohmann::json::parse(*readBytes(m_folder->path("t.json")));
        QCOMPARE(trace["draws"][0]["lightMode"].get<std::string>(), "Always");
    }

    void aLoopFadesItsEndIntoItsStart() {
        m_folder->write("a.shader", shaderReturning("_Time.y"));
        QCOMPARE(sheen("render scene.json --size 9x9 -o f.png --frames 3 --fps 5 --loop"), 0);
        QCOMPARE(picture("f_0000.png").pixelColor(4, 4).red(), 51);
        // Half of the times 0.6 and 0.
        QVERIFY(std::abs(picture("f_0002.png").pixelColor(4, 4).red() - 77) <= 1);
    }

    void aVideoIsOneFileAndNeedsFfmpeg() {
        const QString command = "render scene.json --size 9x9 -o f.gif --frames 4";
        // Windows finds the DLLs along it too.
        const QString path =
            os::isWindows ? QLibraryInfo::path(QLibraryInfo::BinariesPath) : QString::fromStdString(m_folder->path());
        QCOMPARE(sheen(command, {"PATH=" + path}), 3);
        QVERIFY2(m_errors.contains("ffmpeg") && !isFile(m_folder->path("f.gif")), qPrintable(m_errors));
        if (os::isWindows && !assets::findFfmpeg())
            QSKIP("There is no ffmpeg.exe.");
        QCOMPARE(sheen(command), 0);
        QCOMPARE(QImageReader(QString::fromStdString(m_folder->path("f.gif"))).imageCount(), 4);
        QCOMPARE(picture("f.gif").pixelColor(4, 4), QColor(Qt::red));
    }

    void exportsRenderLikeTheirSource() {
        QCOMPARE(sheen("export a.shader --to sheenmat -o b.sheenmat --set _Color=0,1,1,1"), 0);
        QCOMPARE(centreOf("b.sheenmat"), "#00ffff");
        QCOMPARE(sheen("export b.sheenmat --to mat -o unity"), 0);
        QCOMPARE(centreOf("unity/b.mat"), "#00ffff");
        QCOMPARE(sheen("export b.sheenmat --to unitypackage -o b.unitypackage"), 0);
        QVERIFY(isFile(m_folder->path("b.unitypackage")));
        QCOMPARE(sheen("export b.sheenmat --to glsl -o glsl"), 0);
        QVERIFY(isFile(m_folder->path("glsl/b.json")));
    }

    void aUnitySceneIsRenderedCheckedAndExported() {
        m_folder->write("a.shader.meta", "guid: " + unity::guid(1));
        m_folder->write("Green.mat", unity::material(1, "{r: 0, g: 1, b: 0, a: 1}"));
        m_folder->write("Green.mat.meta", "guid: " + unity::guid(2));
        const std::string records =
            unity::drawn({.name = "Box"}, unity::reference(2, 2100000)) +
            unity::drawn({.id = 40, .name = "Far", .x = 9}) + unity::camera(20) +
            unity::camera(30,
                          "m_ClearFlags: 2\nm_BackGroundColor: {r: 0, g: 0, b: 1, a: 1}\nm_CullingMask: {m_Bits: 0}",
                          "Blind", "Untagged");
        m_folder->write("a.unity", records);
        QCOMPARE(centreOf("a.unity"), "#00ff00");
        QCOMPARE(centreOf("a.unity --camera Blind"), "#0000ff");
        QVERIFY(centreOf("a.unity --camera Other").contains("there are 'Camera', 'Blind'"));
        QCOMPARE(sheen("check a.unity"), 0);
        QCOMPARE(sheen("export a.unity --to sheenmat -o b.sheenmat"), 0);
        QVERIFY(m_errors.contains("of 2 materials, 'Green' is exported"));
        QCOMPARE(centreOf("b.sheenmat"), "#00ff00");
        QCOMPARE(sheen("export a.unity --to sheenmat -o c.sheenmat --material Default-Material"), 0);
        QVERIFY(readBytes(m_folder->path("c.sheenmat")).value().find("Standard") != std::string::npos);
        QCOMPARE(sheen("render a.unity -o out.png --trace a.unity"), 1);
        QCOMPARE(readBytes(m_folder->path("a.unity")).value(), records);

        m_folder->write("a.unity", records + unity::component(23, 70, 1, "m_Enabled: 1"));
        QCOMPARE(sheen("check a.unity"), 1);
        QVERIFY(m_errors.contains("the file is damaged or cut short"));
    }

    void presetsAreListedOneALine() {
        QCOMPARE(sheen("presets"), 0);
        QVERIFY(m_output.split('\n').contains("blinn-phong"));
        QCOMPARE(sheen("check preset:blinn-fong"), 1);
        QVERIFY(m_errors.contains("blinn-phong"));
    }
};

SHEEN_SUITE(CommandLineTest);

} // namespace sheen::test

#include "command_line_test.moc"
