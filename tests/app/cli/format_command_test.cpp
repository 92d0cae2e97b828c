#include "render/compiler/source/files.h"
#include "tests/support/registry.h"
#include "tests/support/scratch_folder.h"

#include <QProcess>

#include <filesystem>

namespace sheen::test {

class FormatCommandTest : public QObject {
    Q_OBJECT

    std::unique_ptr<ScratchFolder> m_folder;
    QString m_output;
    QString m_errors;

    int format(const QStringList& arguments) {
        QProcess process;
        process.setWorkingDirectory(QString::fromStdString(m_folder->path()));
        process.start(SHEEN_EXECUTABLE, QStringList("format") + arguments);
        process.waitForFinished(-1);
        m_output = process.readAllStandardOutput();
        m_errors = process.readAllStandardError();
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    std::string bytesOf(std::string_view name) const { return readBytes(m_folder->path(name)).value(); }

private slots:
    void init() {
        m_folder = std::make_unique<ScratchFolder>();
        m_folder->write("Assets/Toon.shader", "\xEF\xBB\xBFShader \"\"{\r\nLOD  1\r\n}");
        m_folder->write("Assets/Tidy.hlsl", "int a;\n");
        for (const char* name : {"Assets/Sub/Messy.cginc", "Assets/Notes.txt", "Library/Cached.hlsl"})
            m_folder->write(name, "int a=1;\n");
    }

    void rewritesOnlyWhatChanges() {
        const std::filesystem::path tidy = m_folder->path("Assets/Tidy.hlsl");
        const auto longAgo = std::filesystem::last_write_time(tidy) - std::chrono::hours(1);
        std::filesystem::last_write_time(tidy, longAgo);
        const QString changed = "Assets/Sub/Messy.cginc\nAssets/Toon.shader\n";
        QCOMPARE(format({".", "--check"}), 1);
        QCOMPARE(m_output, changed);
        QCOMPARE(bytesOf("Assets/Sub/Messy.cginc"), "int a=1;\n");

        QCOMPARE(format({"."}), 0);
        QCOMPARE(m_output, changed);
        QCOMPARE(bytesOf("Assets/Toon.shader"), "\xEF\xBB\xBFShader \"\" {\r\n    LOD 1\r\n}");
        QCOMPARE(bytesOf("Assets/Sub/Messy.cginc"), "int a = 1;\n");
        QVERIFY(std::filesystem::last_write_time(tidy) == longAgo);
        QCOMPARE(format({".", "--check"}), 0);
        QCOMPARE(m_output + m_errors, "");
    }

    void keepsALinkAndPermissions() {
        SHEEN_NEEDS_LINKS();
        using std::filesystem::perms;
        const std::string target = m_folder->path("Assets/Sub/Messy.cginc");
        std::filesystem::permissions(target, perms::owner_all | perms::group_read);
        m_folder->link("Link.cginc", target);
        QCOMPARE(format({"Link.cginc"}), 0);
        QVERIFY(std::filesystem::is_symlink(m_folder->path("Link.cginc")));
        QCOMPARE(bytesOf("Assets/Sub/Messy.cginc"), "int a = 1;\n");
        QVERIFY(std::filesystem::status(target).permissions() == (perms::owner_all | perms::group_read));
    }

    void aFolderEndsAtLinksThatLeaveIt() {
        SHEEN_NEEDS_LINKS();
        m_folder->write("Assets/Sub/Kernel.compute", "int a=1;\n");
        m_folder->link("Assets/Sub/Linked", m_folder->path("Library"));
        QCOMPARE(format({"Assets/Sub"}), 0);
        QCOMPARE(m_output, "Assets/Sub/Kernel.compute\nAssets/Sub/Messy.cginc\n");
    }

    void aBadFileDoesNotStopTheOthers() {
        m_folder->write("Open.hlsl", "int a=1;\n/* b");
        QCOMPARE(format({"Open.hlsl", "Gone.shader", "Assets/Notes.txt", "Assets/Sub"}), 1);
        const QStringList errors = m_errors.split('\n', Qt::SkipEmptyParts);
        QCOMPARE(errors.size(), 3);
        QVERIFY2(errors[0].startsWith("Open.hlsl:2:1: error"), qPrintable(m_errors));
        QCOMPARE(bytesOf("Open.hlsl"), "int a=1;\n/* b");
        QCOMPARE(bytesOf("Assets/Notes.txt"), "int a=1;\n");
        QCOMPARE(m_output, "Assets/Sub/Messy.cginc\n");
        QCOMPARE(format({}), 2);
    }
};

SHEEN_SUITE(FormatCommandTest);

} // namespace sheen::test

#include "format_command_test.moc"
