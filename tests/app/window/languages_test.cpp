#include "app/window/languages.h"
#include "editor/commands/preset_text.h"
#include "editor/problems/problems_panel.h"
#include "editor/theme/theme.h"
#include "editor/widgets/quick_pick.h"
#include "render/assets/presets.h"
#include "tests/editor/form_driver.h"
#include "tests/editor/window_fixture.h"
#include "tests/support/registry.h"

#include <QDirIterator>
#include <QLabel>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

namespace sheen::test {

class LanguagesTest : public QObject {
    Q_OBJECT

    static QString readAll(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }

    /// The literals that the code hands to tr, phrase and translatable, the notes on nodes, and the presets' texts.
    static QSet<QString> shownTexts() {
        static const QRegularExpression call("\\b(?:tr|phrase|translatable)\\(\\s*((?:\"(?:[^\"\\\\]|\\\\.)*\"\\s*)+)");
        static const QRegularExpression joint("(?<!\\\\)\"\\s+\"");
        QSet<QString> texts;
        for (const char* folder : {"/app", "/editor", "/render"}) {
            for (QDirIterator files(QString(SHEEN_SOURCE_FOLDER) + folder, {"*.cpp", "*.h"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();) {
                for (const QRegularExpressionMatch& match : call.globalMatch(readAll(files.next())))
                    texts << match.captured(1)
                                 .trimmed()
                                 .remove(joint)
                                 .mid(1)
                                 .chopped(1)
                                 .replace("\\n", "\n")
                                 .replace("\\\"", "\"");
            }
        }
        static const QRegularExpression nodeNote("\"note\": \"([^\"]*)");
        for (const QRegularExpressionMatch& match : nodeNote.globalMatch(readAll(":/graph/nodes.json")))
            texts << match.captured(1);
        assets::AssetStore store;
        Diagnostics warnings;
        for (const assets::Preset& preset : assets::presets()) {
            const passes::ShaderPtr shader = store.shaders().load(store.material(preset.input(), warnings)->shader);
            texts << preset.title.c_str() << preset.category.c_str() << preset.summary.c_str()
                  << editor::lessonOf(shader->source->text()).c_str();
            for (const lab::Property& property : shader->properties) {
                if (!property.attribute("HideInInspector"))
                    texts << property.label.c_str();
                if (const lab::Attribute* header = property.attribute("Header"))
                    texts << header->arguments.at(0).c_str();
            }
        }
        return texts;
    }

    static QMap<QString, QString> catalogue() {
        QMap<QString, QString> translations;
        QString english;
        for (QXmlStreamReader xml(readAll(SHEEN_SOURCE_FOLDER "/resources/translations/sheen_zh_CN.ts"));
             !xml.atEnd();) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"source")
                english = xml.readElementText();
            else if (xml.isStartElement() && xml.name() == u"translation")
                translations[english] = xml.readElementText();
        }
        return translations;
    }

    /// Qt's and fmt's placeholders, with fmt's unnumbered ones counted off.
    static QSet<QString> placeholdersOf(QString text) {
        static const QRegularExpression placeholder("%[\\dn]|\\{(\\d*)(:[^}]*)?\\}|[{}]");
        QSet<QString> found;
        int next = 0;
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(text.remove("{{").remove("}}")))
            found << (!match.hasCaptured(1)         ? match.captured()
                      : match.captured(1).isEmpty() ? QString::number(next++)
                                                    : match.captured(1));
        return found;
    }

private slots:
    void theCatalogueHoldsJustWhatIsShown() {
        const QStringList translated = catalogue().keys();
        const QSet<QString> known(translated.begin(), translated.end());
        const QSet<QString> shown = shownTexts();
        QVERIFY(!shown.isEmpty());
        QVERIFY2(known.contains(shown), qPrintable("Untranslated:\n" + (shown - known).values().join('\n')));
        QVERIFY2(shown.contains(known), qPrintable("Unused:\n" + (known - shown).values().join('\n')));
    }

    void translationsKeepTheirPlaceholders() {
        const QMap<QString, QString> translations = catalogue();
        for (const QString& english : translations.keys())
            QVERIFY2(placeholdersOf(english) == placeholdersOf(translations[english]), qPrintable(english));
    }

    void choosingALanguageOffersARestart() {
        WindowFixture app;
        app.answerNext("Later");
        app.trigger("简体中文");
        QVERIFY(app::chosenLanguage() == "zh_CN" && app.window.isVisible());
        app.answerNext("Restart Now");
        app.trigger("English");
        QVERIFY(app.window.wantsRestart() && !app.window.isVisible());
    }

    void presetsSpeakChineseAndThePaletteKnowsEnglish() {
        QObject translators;
        app::setChosenLanguage("zh_CN");
        app::installTranslations(translators);
        WindowFixture app;
        app.open("preset:toon");
        const FormDriver screen(app.window);
        QCOMPARE(screen.row("_RimWidth").label()->text(), "边缘光宽度");
        QVERIFY(screen.within("lesson").says("卡通渲染"));

        app.trigger("palette");
        QTRY_VERIFY(app.find<editor::QuickPick>());
        app.type("dark and light\n");
        QTRY_COMPARE(editor::theme::mode(), editor::theme::Mode::Light);
    }

    void menusAndCompilerSpeakChinese() {
        QObject translators;
        app::setChosenLanguage("zh_CN");
        app::installTranslations(translators);
        WindowFixture app;
        QCOMPARE(app.find<QMenuBar>()->actions().front()->text(), "文件(&F)");
        app.openOnQuad(unlitShader("return qqqq;"));
        QCOMPARE(app.window.problems().problems().at(0).message, "“qqqq”未声明");
    }
};

SHEEN_SUITE(LanguagesTest);

} // namespace sheen::test

#include "languages_test.moc"
