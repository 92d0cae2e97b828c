#include "editor/document/source_documents.h"
#include "editor/text/code_editor.h"
#include "editor/theme/bars.h"
#include "render/compiler/source/files.h"
#include "tests/editor/window_fixture.h"
#include "tests/support/registry.h"

#include <QApplication>
#include <QSignalSpy>
#include <QStringEncoder>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace sheen::test {

class SavingTest : public QObject {
    Q_OBJECT

    static std::string greyShader() {
        return unlitShader("return _Level;", "_Level (\"Level\", Range(0, 1)) = 0.2", "float _Level;");
    }

    static void tune(WindowFixture& app, float level) {
        app.workspace().editMaterial(app.workspace().currentSlot(), "Tune",
                                     [level](assets::Material& material) { material.values["_Level"] = level; });
    }

    static float levelIn(WindowFixture& app) {
        return std::get<float>(app.workspace().material()->values.at("_Level"));
    }

    static void press(QWidget& bar, const QString& text) {
        for (QPushButton* button : bar.findChildren<QPushButton*>()) {
            if (button->text() == text)
                QTest::mouseClick(button, Qt::LeftButton);
        }
    }

private slots:
    void onlyEditedBytesChange_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        const auto add = [](const char* name, const std::function<QByteArray(QByteArray)>& encode) {
            QTest::newRow(name) << encode("// one\n// MARK\n// two") << encode("// one\n// a\nb\n// two");
        };
        add("LF", [](QByteArray text) { return text; });
        add("CRLF and BOM", [](QByteArray text) { return "\xEF\xBB\xBF" + text.replace("\n", "\r\n"); });
        add("CR", [](QByteArray text) { return text.replace("\n", "\r"); });
        add("mixed ends", [](const QByteArray& text) { return text + "\r\n\r// three\n"; });
        add("GBK comment", [](const QByteArray& text) { return "// \xB8\xDF\xB9\xE2\n" + text; });
        add("NUL byte", [](const QByteArray& text) { return text + QByteArray("\0 end", 5); });
        for (const auto encoding : {QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            add(QStringEncoder::nameForEncoding(encoding), [encoding](const QByteArray& text) -> QByteArray {
                return QStringEncoder(encoding, QStringEncoder::Flag::WriteBom).encode("// 高光\n" + QString(text));
            });
        }
    }

    void onlyEditedBytesChange() {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        WindowFixture app;
        const std::string path = app.folder.write("高光 one.cginc", before.toStdString());
        app.open(path);
        app.select("MARK");
        app.type("a\nb");
        QTest::keyClick(&app.code(), Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(QByteArray::fromStdString(*readBytes(path)), after);
        QVERIFY(!app.window.isWindowModified());
    }

    void gbkCanBeShownAndTypedIn() {
        WindowFixture app;
        const std::string path = app.folder.write("a.cginc", "// \xB8\xDF\n");
        app.open(path);
        press(app.window, "Show as GBK");
        app.select("高");
        QInputMethodEvent input;
        input.setCommitString("高光");
        QCoreApplication::sendEvent(&app.code(), &input);
        app.trigger("save");
        QCOMPARE(*readBytes(path), "// \xB8\xDF\xB9\xE2\n");
    }

    void aCharacterThatGbkLacksIsNotLost() {
        WindowFixture app;
        const std::string path = app.folder.write("a.cginc", "// \xB8\xDF\n");
        app.open(path);
        press(app.window, "Show as GBK");
        app.code().source().setText("// 高😀\n");
        app.trigger("save");
        QCOMPARE(*readBytes(path), os::isWindows ? "\uFEFF// 高😀\n" : "// \xB8\xDF\x94\x39\xFC\x36\n");
        QCOMPARE(app.code().source().text(), "// 高😀\n");
        QVERIFY(!app.window.isWindowModified());
    }

    void linkAndPermissionsAreKept() {
        SHEEN_NEEDS_LINKS();
        WindowFixture app;
        const QString real = QString::fromStdString(app.folder.write("real/a.shader", greyShader()));
        const QString link = QString::fromStdString(app.folder.path("link.shader"));
        QVERIFY(QFile::setPermissions(real, QFile::ReadOwner | QFile::WriteOwner | QFile::WriteGroup));
        const QFile::Permissions permissions = QFile::permissions(real);
        app.folder.link("link.shader", real.toStdString());
        app.open(link.toStdString());
        app.select("0.2");
        app.type("0.7");
        app.trigger("save");
        QVERIFY(QFileInfo(link).isSymLink());
        QVERIFY(readBytes(real.toStdString())->find("0.7") != std::string::npos);
        QCOMPARE(QFile::permissions(real), permissions);
    }

    void aFullDiskLeavesTheOldFileWhole() {
#ifdef Q_OS_UNIX
        WindowFixture app;
        const std::string path = app.openOnQuad(greyShader());
        app.select("0.2");
        app.type("0.7");
        QSignalSpy failures(&app.workspace().notices(), &editor::Notices::failed);
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit full{.rlim_cur = 16, .rlim_max = usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
        const bool saved = app.window.saver().save();
        setrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY(!saved);
        QCOMPARE(failures.size(), 1);
        QCOMPARE(*readBytes(path), greyShader());
        QVERIFY(app.window.isWindowModified());
#else
        QSKIP("A process here cannot limit the size of its files.");
#endif
    }

    void aChangeOnDiskUnderEditsAsksWhatToKeep() {
        WindowFixture app;
        const std::string path = app.openOnQuad(greyShader());
        auto* question = app.find<QFrame>("codeConflict");
        app.select("0.2");
        app.type("0.7");
        const std::string mine = app.code().bytes();
        QVERIFY(writeAtomically(path, "// theirs\n" + greyShader()));
        QTRY_VERIFY(question->isVisible());
        QCOMPARE(app.code().bytes(), mine);
        app.answerNext("Cancel");
        app.trigger("save");
        QVERIFY(readBytes(path)->starts_with("// theirs"));
        press(*question, "Load from Disk");
        QVERIFY(app.code().bytes().starts_with("// theirs"));
        app.code().undo();
        QCOMPARE(app.code().bytes(), mine);
        QVERIFY(writeAtomically(path, "// again\n" + greyShader()));
        QTRY_VERIFY(question->isVisible());
        press(*question, "Keep Mine");
        app.trigger("save");
        QCOMPARE(*readBytes(path), mine);
    }

    void aTunedShaderIsSavedAsAMaterial() {
        WindowFixture app;
        app.open(app.folder.write("a.shader", greyShader()));
        tune(app, 0.5f);
        const std::string path = app.folder.path("tuned.sheenmat");
        app.choosePathNext(path);
        app.trigger("saveMaterialAs");
        QVERIFY(!app.window.isWindowModified());
        tune(app, 0.75f);
        app.trigger("save");
        QVERIFY(!app.window.isWindowModified());
        app.reopen();
        QCOMPARE(app.workspace().input(), path);
        QCOMPARE(levelIn(app), 0.75f);
    }

    void aMaterialFollowsTheDiskUnlessEdited() {
        WindowFixture app;
        app.folder.write("a.shader", greyShader());
        const auto write = [&](int level) {
            return app.folder.write(
                "a.sheenmat", fmt::format(R"({{"version": 1, "shader": "a.shader", "set": {{"_Level": {}}}}})", level));
        };
        app.open(write(1));
        write(2);
        QTRY_COMPARE(levelIn(app), 2.0f);
        tune(app, 0.5f);
        write(3);
        auto* question = app.find<QFrame>("valuesConflict");
        QTRY_VERIFY(question->isVisible());
        QCOMPARE(levelIn(app), 0.5f);
        press(*question, "Load from Disk");
        QTRY_COMPARE(levelIn(app), 3.0f);
    }

    void aNewerFormatIsRefusedAndLeftAlone() {
        WindowFixture app;
        app.open(app.folder.write("a.shader", greyShader()));
        const std::string newer = R"({"version": 99, "shader": "a.shader"})";
        const std::string path = app.folder.write("new.sheenmat", newer);
        QString message;
        connect(&app.workspace().notices(), &editor::Notices::failed, this,
                [&](const Diagnostic& error) { message = QString::fromStdString(toString(error)); });
        app.answerNext("OK");
        app.open(path);
        QVERIFY2(message.contains("new.sheenmat") && message.contains("99"), qPrintable(message));
        QTRY_VERIFY(!QApplication::activeModalWidget());
        message.clear();
        app.answerNext("Yes");
        app.choosePathNext(path);
        app.trigger("saveMaterialAs");
        QVERIFY2(message.contains("newer Sheen"), qPrintable(message));
        QCOMPARE(*readBytes(path), newer);
    }

    void aTemplateIsSavedWhereTheUserSays() {
        WindowFixture app;
        app.trigger("unlit");
        app.settle();
        const std::string path = app.folder.path("mine.shader");
        app.choosePathNext(path);
        app.trigger("save");
        QCOMPARE(*readBytes(path), *readBytes(":/templates/unlit.shader"));
        QCOMPARE(app.workspace().material()->shader, path);
        QCOMPARE(app.workspace().input(), path);
    }

    void anEditedPresetIsSavedAsACopy() {
        WindowFixture app;
        app.open("preset:blinn-phong");
        app.select("Shader");
        app.type("/**/Shader");
        const std::string edited = app.code().bytes();
        app.choosePathNext(app.folder.path("copy"));
        app.trigger("save");
        QVERIFY(!app.window.isWindowModified());
        app.reopen();
        QVERIFY(app.code().source().path().starts_with(app.folder.path("copy")));
        QCOMPARE(app.code().bytes(), edited);
    }

    void closingAsksAboutUnsavedWork() {
        WindowFixture app;
        const std::string path = app.openOnQuad(greyShader());
        app.select("0.2");
        app.type("0.7");
        app.answerNext("Cancel");
        QVERIFY(!app.window.close());
        app.answerNext("Save");
        QVERIFY(app.window.close());
        QVERIFY(readBytes(path)->find("0.7") != std::string::npos);
    }
};

SHEEN_SUITE(SavingTest);

} // namespace sheen::test

#include "saving_test.moc"
