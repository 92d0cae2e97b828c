#include "render/compiler/source/files.h"
#include "tests/app/lsp/sample_code.h"
#include "tests/support/registry.h"
#include "tests/support/scratch_folder.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

namespace sheen::test {

/// The real server and the real editor, set up with the manual's lines.
class NeovimTest : public QObject {
    Q_OBJECT

    static QString textOf(const std::string& path) { return QString::fromStdString(readBytes(path).value()); }

private slots:
    void editsAShaderWithTheServersHelp() {
        if (os::isWindows && QStandardPaths::findExecutable("nvim").isEmpty())
            QSKIP("There is no nvim.exe.");
        const ScratchFolder folder;
        const QString manual = textOf(SHEEN_SOURCE_FOLDER "/docs/other-editors.md");
        folder.write("init.lua", manual.section("```lua", 1).section("```", 0, 0).toStdString());
        const std::pair<const char*, std::string_view> files[] = {
            {"Served.shader", servedShader}, {"Shared.cginc", servedInclude}, {"Red.sheenmat", servedMaterial}};
        for (const auto& [name, text] : files)
            folder.write(name, text);

        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PATH",
                           QFileInfo(SHEEN_EXECUTABLE).path() + QDir::listSeparator() + environment.value("PATH"));
        environment.insert("SESSION", SHEEN_SOURCE_FOLDER "/tests/app/lsp/neovim_session.lua");
        environment.remove("DISPLAY");
        QProcess neovim;
        neovim.setProcessEnvironment(environment);
        neovim.setWorkingDirectory(QString::fromStdString(folder.path()));
        neovim.start("nvim", {"--headless", "-n", "-i", "NONE", "-u", "init.lua", "-c", "lua dofile(vim.env.SESSION)"});
        QVERIFY2(neovim.waitForFinished(600'000), qPrintable(neovim.errorString()));
        QVERIFY2(neovim.exitCode() == 0, neovim.readAllStandardError());

        for (const auto& [name, text] : files) {
            QString wanted = QString::fromStdString(std::string(text));
            wanted.replace("return dimmed", "return /*中😀*/ dimmed")
                .replace("dimmed", "darker")
                .replace("_Tint", "_Glow");
            QCOMPARE(textOf(folder.path(name)).trimmed(), wanted.trimmed());
        }
    }
};

SHEEN_SUITE(NeovimTest);

} // namespace sheen::test

#include "neovim_test.moc"
