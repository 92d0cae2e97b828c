#include "render/compiler/source/files.h"
#include "tests/app/lsp/editor_stand_in.h"
#include "tests/app/lsp/sample_code.h"
#include "tests/support/registry.h"
#include "tests/support/scratch_folder.h"

#include <QFileInfo>
#include <QUrl>

#define COMPARE_JSON(actual, ...) QCOMPARE(Json(actual).dump(), Json(__VA_ARGS__).dump())

namespace sheen::test {

class LanguageServerTest : public QObject {
    Q_OBJECT

    std::unique_ptr<ScratchFolder> m_folder;
    std::unique_ptr<EditorStandIn> m_editor;
    std::string m_shader;
    std::string m_include;
    std::string m_material;

    void start(const char* capabilities = "{}") {
        m_editor = std::make_unique<EditorStandIn>();
        m_editor->initialize(Json::parse(capabilities));
        m_editor->open(m_shader, servedShader);
    }

    Json codesOf(const std::string& uri) {
        Json codes = Json::array();
        for (const Json& diagnostic : m_editor->diagnosticsOf(uri))
            codes.push_back(diagnostic["code"]);
        return codes;
    }

    static Json itemLabelled(const Json& list, const char* label) {
        for (const Json& item : list.at("items")) {
            if (item["label"] == label)
                return item;
        }
        return nullptr;
    }

    void close(const std::string& uri) {
        m_editor->notify("textDocument/didClose", {{"textDocument", {{"uri", uri}}}});
    }

private slots:
    void init() {
        m_folder = std::make_unique<ScratchFolder>();
        // The shader on disk is not the one in the editor.
        m_shader = uriOf(m_folder->write("卡通 100%/Served.shader", "Shader \"Served\" {}"));
        m_include = uriOf(m_folder->write("卡通 100%/Shared.cginc", servedInclude));
        m_material = uriOf(m_folder->write("卡通 100%/Red.sheenmat", servedMaterial));
    }

    void cleanup() { m_editor.reset(); }

    void aDocumentKeepsTheEditorsSpellingOfItsUri() {
        // VS Code lowers and escapes a drive's letter.
        const QString usual = QString::fromStdString(m_include);
        const std::string spelled =
            (os::isWindows ? usual.toLower().replace("/c:", "/c%3A") : QString(usual).replace(".cginc", "%2Ecginc"))
                .toStdString();
        start();
        m_editor->open(spelled, std::string(servedInclude) + "\nfloat broken() { return nothing; }");
        COMPARE_JSON(codesOf(spelled), Json::array({"unknown-variable"}));
        QCOMPARE(codesOf(m_shader).size(), 1u);
    }

    void aMistakeIsReportedFixedAndCleared() {
        start();
        COMPARE_JSON(m_editor->diagnosticsOf(m_shader), Json::array());
        const Json range = rangeOf("dimmed", servedShader);
        m_editor->change(m_shader, range, "dimmde");
        Json found = m_editor->diagnosticsOf(m_shader)[0];
        COMPARE_JSON(found["range"], range);
        COMPARE_JSON(found["severity"], 1);
        COMPARE_JSON(found["code"], "unknown-function");

        Json action = m_editor->ask("codeAction", m_shader, {{"range", range}})[0];
        COMPARE_JSON(action["edit"]["changes"][m_shader], Json::array({{{"range", range}, {"newText", "dimmed"}}}));
        COMPARE_JSON(m_editor->ask("codeAction", m_shader, {{"range", rangeOf(0, 0, 0, 0)}}), Json::array());
        COMPARE_JSON(m_editor->ask("codeAction", m_shader, {{"range", range}, {"context", {{"only", {"refactor"}}}}}),
                     Json::array());
        close(m_shader);
        COMPARE_JSON(m_editor->diagnosticsOf(m_shader), Json::array());
    }

    void lintIsPublished() {
        start();
        m_editor->change(m_shader, rangeOf("float4 _Tint;", servedShader), "");
        const Json fixes = m_editor->ask("codeAction", m_shader, {{"range", rangeOf("_Tint.rgba", servedShader)}});
        COMPARE_JSON(fixes.at(0)["edit"]["changes"][m_shader].size(), 1);
        QVERIFY2(fixes[0]["title"].dump().ends_with("4 _Tint;'\""), fixes.dump().c_str());
        m_editor->change(m_shader, rangeOf("_Tint.rgba", servedShader), "1");
        COMPARE_JSON(codesOf(m_shader), Json::array({"idle-property"}));
    }

    void unitysChecksArePublished() {
        start();
        m_editor->change(m_shader, rangeOf(" : SV_Target", servedShader), "");
        COMPARE_JSON(codesOf(m_shader), Json::array({"missing-semantic"}));
    }

    void theProjectsPipelineCounts() {
        m_folder->write("Game/ProjectSettings/GraphicsSettings.asset",
                        "%YAML 1.1\n--- !u!30 &1\nGraphicsSettings:\n  m_CustomRenderPipeline: {fileID: 0}\n");
        const std::string uri = uriOf(m_folder->write("Game/Assets/Universal.shader", ""));
        start();
        m_editor->open(uri,
                       "Shader \"U\" { SubShader { Tags { \"RenderPipeline\" = \"UniversalPipeline\" } Pass {} } }");
        COMPARE_JSON(codesOf(uri), Json::array({"wrong-pipeline"}));
    }

    void aTextOverTheLimitIsNotCompiled() {
        start();
        m_editor->change(m_shader, rangeOf(0, 0, 0, 0), std::string(limits::sourceBytes, ' '));
        QVERIFY(m_editor->diagnosticsOf(m_shader)[0]["message"].dump().find("8 MB") != std::string::npos);
    }

    void anIncludeIsFollowedInTheEditorAndOnDisk() {
        start();
        m_editor->open(m_include, servedInclude);
        m_editor->change(m_include, rangeOf("* level", servedInclude), "* nothing");
        COMPARE_JSON(codesOf(m_include), Json::array({"unknown-variable"}));
        Json echo = m_editor->diagnosticsOf(m_shader)[0];
        COMPARE_JSON(echo["range"], rangeOf("Shared.cginc", servedShader));
        COMPARE_JSON(echo["relatedInformation"][0]["location"]["uri"], m_include);
        close(m_include);
        COMPARE_JSON(codesOf(m_shader), Json::array());

        m_folder->write("卡通 100%/Shared.cginc", std::string(servedInclude) + "float f() { return nothing; }");
        QTRY_COMPARE_WITH_TIMEOUT(codesOf(m_include).size(), 1u, 60'000);
        close(m_shader);
        COMPARE_JSON(codesOf(m_include), Json::array());
    }

    void anIncludeIsSeenInAShaderThatIsNotOpen() {
        m_folder->write("Own/Host.shader", "Shader \"\" { SubShader { Pass { CGPROGRAM\n#pragma vertex v\n"
                                           "#pragma fragment v\nfloat4 given;\n#include \"Part.hlsl\"\nENDCG } } }");
        const std::string text = "float4 v() : SV_POSITION { return given; }";
        const std::string part = uriOf(m_folder->write("Own/Part.hlsl", text));
        start();
        m_editor->open(part, text);
        QVERIFY(m_editor->diagnosticsOf(part).dump().find("unknown-variable") == std::string::npos);
        COMPARE_JSON(m_editor->ask("definition", part, at("given", text))[0]["range"], rangeOf(3, 7, 3, 12));
    }

    void columnsAreCountedAsAgreed_data() {
        QTest::addColumn<QString>("encoding");
        QTest::addColumn<int>("line");
        QTest::addColumn<int>("column");
        QTest::addColumn<QString>("before");
        const QString comment = "/*中😀*/";
        QTest::newRow("by default") << "" << 0 << 7 << comment;
        QTest::newRow("bytes") << "utf-8" << 0 << 11 << comment;
        QTest::newRow("characters") << "utf-32" << 0 << 6 << comment;
        QTest::newRow("byte order mark") << "utf-16" << 0 << 8 << QChar(0xFEFF) + comment;
        QTest::newRow("line ends") << "" << 3 << 7 << "\r\n\r\r\n" + comment;
    }

    void columnsAreCountedAsAgreed() {
        QFETCH(QString, encoding);
        QFETCH(int, line);
        QFETCH(int, column);
        QFETCH(QString, before);
        EditorStandIn editor;
        const Json agreed =
            editor.initialize({{"general", {{"positionEncodings", {"utf-7", encoding.toStdString()}}}}});
        COMPARE_JSON(agreed["positionEncoding"], encoding.isEmpty() ? "utf-16" : encoding.toStdString());
        const std::string uri = "untitled:Untitled-1";
        editor.open(uri, before.toStdString() + "int f() { return abc; }\r\nint b;");
        const Json name = rangeOf(line, column + 17, line, column + 20);
        COMPARE_JSON(editor.diagnosticsOf(uri)[0]["range"], name);
        editor.change(uri, name, "f()");
        Json definition = editor.ask("definition", uri, {{"position", name["start"]}})[0];
        COMPARE_JSON(definition, {{"uri", uri}, {"range", rangeOf(line, column + 4, line, column + 5)}});
    }

    void anUntitledShaderIsToldByItsText() {
        start();
        const char* text = "Shader \"\" { SubShader { Pass { Cull Sideways } } }";
        m_editor->open("untitled:1", text);
        m_editor->open("untitled:2", "");
        m_editor->change("untitled:2", rangeOf(0, 0, 0, 0), text);
        for (const char* uri : {"untitled:1", "untitled:2"})
            COMPARE_JSON(m_editor->diagnosticsOf(uri)[0]["range"], rangeOf(0, 36, 0, 44));
    }

    void aSlashOpensTheListOnlyInAPath() {
        start();
        const auto listAfter = [&](const char* trigger, const char* word) {
            Json parameters = at(word, servedShader);
            parameters["context"]["triggerCharacter"] = trigger;
            return m_editor->ask("completion", m_shader, parameters);
        };
        QVERIFY(!itemLabelled(listAfter("/", "Shared"), "Shared.cginc").is_null());
        for (const char* trigger : {"/", "["})
            COMPARE_JSON(listAfter(trigger, "_Tint.rgba"), {{"isIncomplete", true}, {"items", Json::array()}});
    }

    void aPlainClientGetsPlainAnswers() {
        start();
        Json item = itemLabelled(m_editor->ask("completion", m_shader, at("_Tint.rgba", servedShader)), "dimmed");
        COMPARE_JSON(item["documentation"], "Makes it darker.");
        QVERIFY(!item.contains("insertText"));
        QVERIFY(!itemLabelled(m_editor->ask("completion", m_shader, at("rgba", servedShader)), "xyz").is_null());
        COMPARE_JSON(
            m_editor->ask("hover", m_shader, at("dimmed", servedShader))["contents"],
            {{"kind", "plaintext"}, {"value", "float4 dimmed(float4 color, float level)\n\nMakes it darker."}});
        Json help = m_editor->ask("signatureHelp", m_shader, at("0.5", servedShader));
        COMPARE_JSON(help["activeParameter"], 1);
        COMPARE_JSON(help["signatures"][0]["parameters"][1]["label"], "float level");
        Json last = m_editor->ask("documentSymbol", m_shader).back();
        COMPARE_JSON(last["containerName"], "Pass");
        COMPARE_JSON(last["location"], {{"uri", m_shader}, {"range", rangeOf(14, 12, 16, 13)}});
    }

    void aRichClientGetsRichAnswers() {
        start(R"({"textDocument": {"hover": {"contentFormat": ["markdown"]},
                  "completion": {"completionItem": {"snippetSupport": true}},
                  "signatureHelp": {"signatureInformation": {"parameterInformation": {"labelOffsetSupport": true}}},
                  "documentSymbol": {"hierarchicalDocumentSymbolSupport": true}},
                  "workspace": {"workspaceEdit": {"documentChanges": true}}})");
        const auto completed = [&](const char* word) {
            return itemLabelled(m_editor->ask("completion", m_shader, at(word, servedShader)), "dimmed");
        };
        COMPARE_JSON(completed("_Tint.rgba")["insertText"], "dimmed($1)");
        QVERIFY(!completed("dimmed").contains("insertText"));
        COMPARE_JSON(m_editor->ask("hover", m_shader, at("_Tint.rgba", servedShader))["contents"]["value"],
                     "```hlsl\nfloat4 _Tint\n```\n\nThe property 'A \\*tint\\*'.");
        Json help = m_editor->ask("signatureHelp", m_shader, at("0.5", servedShader));
        COMPARE_JSON(help["signatures"][0]["parameters"][1]["label"], {28, 39});
        Json frag = m_editor->ask("documentSymbol", m_shader)[1]["children"][0]["children"][1];
        COMPARE_JSON(frag["selectionRange"], rangeOf(14, 19, 14, 23));

        Json rename = at("dimmed", servedShader);
        rename["newName"] = "darker";
        Json changes = m_editor->ask("rename", m_shader, rename)["documentChanges"];
        QVERIFY(changes[0]["textDocument"]["version"].is_number());
        COMPARE_JSON(changes[1]["textDocument"], {{"uri", m_include}, {"version", nullptr}});
    }

    void definitionsLeadIntoTheLibraryAndOn() {
        start();
        Json found = m_editor->ask("definition", m_shader, at("UnityObjectToClipPos", servedShader))[0];
        const std::string uri = found["uri"];
        const QString copy = QUrl(uri.c_str()).toLocalFile();
        QVERIFY(!QFileInfo(copy).permission(QFile::WriteOwner));
        const std::string text = readBytes(copy.toStdString()).value();
        const Json start = found["range"]["start"];
        const std::uint32_t offset =
            SourceFile("", text).offsetAt(start["line"].get<int>() + 1, start["character"].get<int>() + 1);
        QVERIFY(std::string_view(text).substr(offset).starts_with("UnityObjectToClipPos("));

        m_editor->open(uri, text);
        Json onward = m_editor->ask("definition", uri, at("unity_ObjectToWorld", text))[0];
        QVERIFY(onward.is_object() && onward["uri"] != uri);
        QVERIFY(isFile(QUrl(onward.value("uri", "").c_str()).toLocalFile().toStdString()));
        QVERIFY(m_editor->diagnosticsOf(uri).is_null());
        QVERIFY(m_editor->ask("formatting", uri).is_null());
    }

    void referencesCrossFiles() {
        start();
        Json parameters = at("dimmed", servedShader);
        const Json use = {{"uri", m_shader}, {"range", rangeOf("dimmed", servedShader)}};
        const Json declaration = {{"uri", m_include}, {"range", rangeOf("dimmed", servedInclude)}};
        COMPARE_JSON(m_editor->ask("references", m_shader, parameters), Json::array({use, declaration}));
        COMPARE_JSON(m_editor->ask("documentHighlight", m_shader, parameters),
                     Json::array({{{"range", use["range"]}}}));
        parameters["context"]["includeDeclaration"] = false;
        COMPARE_JSON(m_editor->ask("references", m_shader, parameters), Json::array({use}));
    }

    void renamingAPropertyEditsItsMaterials() {
        start();
        Json parameters = at("_Tint.rgba", servedShader);
        COMPARE_JSON(m_editor->ask("prepareRename", m_shader, parameters)["placeholder"], "_Tint");
        parameters["newName"] = "_Glow";
        Json changes = m_editor->ask("rename", m_shader, parameters)["changes"];
        for (const auto& [uri, text] : {std::pair(m_shader, servedShader), std::pair(m_material, servedMaterial)})
            QCOMPARE(withTextEdits(std::string(text), changes[uri]),
                     QString::fromStdString(std::string(text)).replace("_Tint", "_Glow").toStdString());
        parameters["newName"] = "1 2";
        COMPARE_JSON(m_editor->ask("rename", m_shader, parameters)["error"]["code"], -32803);
    }

    void formatsAFileOrARange() {
        start();
        const std::string text = "void f(){\na=1;\n\n\nb=2;\n}\n";
        m_editor->open(m_include, text);
        Json parameters = {{"options", {{"tabSize", 2}, {"insertSpaces", true}}}};
        QCOMPARE(withTextEdits(text, m_editor->ask("formatting", m_include, parameters)),
                 "void f() {\n  a = 1;\n\n  b = 2;\n}\n");
        parameters["options"]["insertSpaces"] = false;
        parameters["range"] = rangeOf(1, 0, 2, 0);
        QCOMPARE(withTextEdits(text, m_editor->ask("rangeFormatting", m_include, parameters)),
                 "void f(){\n\ta = 1;\n\n\nb=2;\n}\n");
        m_editor->open(m_include, "{a;\r\n}");
        COMPARE_JSON(m_editor->ask("formatting", m_include, parameters)[0]["newText"], "\r\n\t");
        QVERIFY(m_editor->ask("formatting", m_material, parameters).is_null());
    }
};

SHEEN_SUITE(LanguageServerTest);

} // namespace sheen::test

#include "language_server_test.moc"
