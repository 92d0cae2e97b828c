#include "render/os/latch.h"
#include "tests/app/lsp/editor_stand_in.h"
#include "tests/support/registry.h"
#include "tests/support/seeds.h"

#include <QProcess>

#include <random>

namespace sheen::test {

class ProtocolTest : public QObject {
    Q_OBJECT

    static QByteArray withHeader(const QByteArray& body, int surplus = 0) {
        return "Content-Length: " + QByteArray::number(body.size() + surplus) + "\r\n\r\n" + body;
    }

    /// Apostrophes stand for quotation marks.
    static QByteArray message(QByteArray body) { return withHeader(body.replace('\'', '"')); }

    static QByteArray hoverWith(const QByteArray& parameters) {
        return message("{'id':'a','method':'textDocument/hover','params':" + parameters + "}");
    }

    static int errorCodeOf(Json answer) { return answer.contains("error") ? answer["error"]["code"].get<int>() : 0; }

private slots:
    void keepsToTheLifeCycle() {
        EditorStandIn editor;
        editor.open("untitled:1", "?");
        QCOMPARE(errorCodeOf(editor.request("textDocument/hover", {})), -32002);
        QVERIFY(editor.initialize()["hoverProvider"] == true);
        QCOMPARE(errorCodeOf(editor.request("initialize", {})), -32600);
        QVERIFY(editor.request("shutdown", {}).at("result").is_null());
        QCOMPARE(errorCodeOf(editor.request("textDocument/hover", {})), -32600);
        QVERIFY(editor.diagnosticsOf("untitled:1").is_null());
    }

    void goesOnAfterAnyMessage_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("code");
        const QByteArray document = "{'textDocument':{'uri':'untitled:1'},";
        const QByteArray deep = QByteArray(100'000, '[') + QByteArray(100'000, ']');
        const std::tuple<const char*, QByteArray, int> rows[] = {
            {"no length", "Content-Type: x\r\n\r\n{}", -32700},
            {"a length that is no number", "Content-Length: -x\r\n\r\n{}", -32700},
            {"a length that is too small", withHeader("{\"a\": 1}", -3), -32700},
            {"a length that is a little too great", withHeader("{", 9), -32700},
            {"a length that is far too great", withHeader("{", 9000), -32700},
            {"a length over the limit", "Content-Length: 99999999999999999999999\r\n\r\n{}", -32600},
            {"no header", QByteArray(5000, '\xFF'), -32700},
            {"an empty body", withHeader(""), -32700},
            {"no JSON", message("{'id':1,"), -32700},
            {"no object", message("[1]"), -32600},
            {"no method", message("{'id':1}"), -32600},
            {"an id of the wrong type", message("{'id':[],'method':'shutdown'}"), -32600},
            {"an unknown method", message("{'id':1,'method':'$/x'}"), -32601},
            {"an unknown notification", message("{'method':'x'}"), 0},
            {"a response", message("{'id':1,'result':1}"), 0},
            {"other fields", "content-length:14\nContent-Type: x\n\n{\"method\":\"x\"}", 0},
            {"no parameters", hoverWith("7"), -32602},
            {"deep nesting", hoverWith(deep), -32602},
            {"a negative line", hoverWith(document + "'position':{'line':-1,'character':0}}"), -32602},
            {"a line as text", hoverWith(document + "'position':{'line':'1','character':0}}"), -32602},
            {"a line past the end", hoverWith(document + "'position':{'line':4294967296,'character':99}}"), 0},
            {"bytes that are not UTF-8", message("{'method':'x','params':'\xD6\\\\ \xFF\\ud800 \xE4'}"), 0},
            {"a malformed edit",
             message("{'method':'textDocument/didChange','params':" + document + "'contentChanges':[{'text':''},1]}}"),
             0},
        };
        for (const auto& [name, bytes, code] : rows)
            QTest::newRow(name) << bytes << code;
    }

    void goesOnAfterAnyMessage() {
        QFETCH(QByteArray, bytes);
        QFETCH(int, code);
        EditorStandIn editor;
        editor.initialize();
        editor.open("untitled:1", "void f() {}");
        // The stream may be cut anywhere.
        for (const char byte : bytes)
            editor.write({&byte, 1});
        QVERIFY(editor.ask("documentSymbol", "untitled:1")[0]["name"] == "f");
        std::vector<int> codes;
        for (const Json& sent : editor.received())
            codes.push_back(errorCodeOf(sent));
        std::erase(codes, 0);
        QCOMPARE(codes, code ? std::vector{code} : std::vector<int>());
    }

    void staleWorkIsCancelled() {
        os::Latch isHeld(1);
        os::Latch mayGoOn(1);
        const auto holdWorker = [&](const Json& sent) {
            if (sent.value("result", Json()).is_array() && !mayGoOn.waitFor({})) {
                isHeld.countDown();
                mayGoOn.wait();
            }
        };
        EditorStandIn editor(holdWorker, {});
        editor.initialize();
        const auto post = [&](const char* uri) {
            return editor.post("textDocument/documentSymbol", {{"textDocument", {{"uri", uri}}}});
        };
        editor.open("untitled:1", "");
        editor.open("untitled:2", "");
        post("untitled:1");
        isHeld.wait();
        const int cancelled = post("untitled:2");
        const int outdated = post("untitled:1");
        const int untouched = post("untitled:2");
        editor.notify("$/cancelRequest", {{"id", cancelled}});
        editor.change("untitled:1", rangeOf(0, 0, 0, 0), "?");
        mayGoOn.countDown();
        QCOMPARE(errorCodeOf(editor.answerTo(cancelled)), -32800);
        QCOMPARE(errorCodeOf(editor.answerTo(outdated)), -32801);
        QVERIFY(editor.answerTo(untouched).contains("result"));
        QCOMPARE(editor.diagnosticsOf("untitled:1").size(), 1u);
    }

    void editsGiveTheEditorsText_data() { addSeedRows(5); }

    void editsGiveTheEditorsText() {
        QFETCH(unsigned, seed);
        std::mt19937 random(seed);
        const QStringList parts{"a", "中", "😀", "\n", "\r", "\r\n", ""};
        QString text;
        app::lsp::Buffer buffer("");
        const auto anyPlace = [&] {
            qsizetype offset = static_cast<qsizetype>(random() % static_cast<std::size_t>(text.size() + 1));
            offset -= offset < text.size() &&
                      (text[offset].isLowSurrogate() || (offset > 0 && text.mid(offset - 1, 2) == "\r\n"));
            return offset;
        };
        const auto positionAt = [&](qsizetype offset) {
            const QStringList lines = text.left(offset).replace("\r\n", "\n").replace('\r', '\n').split('\n');
            return Json{{"line", lines.size() - 1}, {"character", lines.back().size()}};
        };
        for (int round = 0; round < 200; ++round) {
            const qsizetype begin = anyPlace();
            const qsizetype end = round % 4 ? begin : std::max(begin, anyPlace());
            const QString typed = parts[random() % parts.size()] + parts[random() % parts.size()];
            const Json range = {{"start", positionAt(begin)}, {"end", positionAt(end)}};
            buffer.change(Json::array({{{"range", range}, {"text", typed.toStdString()}}}), app::lsp::Encoding::Utf16);
            text.replace(begin, end - begin, typed);
            QCOMPARE(buffer.text(), text.toStdString());
        }
    }

    void theProgramEndsWhenItShould_data() {
        QTest::addColumn<QByteArray>("ending");
        QTest::addColumn<bool>("closesInput");
        QTest::addColumn<int>("status");
        const QByteArray exit = message("{'method':'exit'}");
        QTest::newRow("in order") << message("{'id':2,'method':'shutdown'}") + exit << false << 0;
        QTest::newRow("without a shutdown") << exit << false << 1;
        QTest::newRow("within a message") << QByteArray("Content-Length: 9\r\n\r\n{") << true << 1;
    }

    void theProgramEndsWhenItShould() {
        QFETCH(QByteArray, ending);
        QFETCH(bool, closesInput);
        QFETCH(int, status);
        QProcess server;
        server.start(SHEEN_EXECUTABLE, {"lsp"});
        if (status == 0)
            server.write(withHeader(QByteArray(app::lsp::largestMessage + 1, ' ')));
        server.write(message("{'id':1,'method':'initialize'}") + ending);
        if (closesInput)
            server.closeWriteChannel();
        QVERIFY(server.waitForFinished(120'000));
        QCOMPARE(server.exitCode(), status);
        const QByteArray output = server.readAllStandardOutput();
        QVERIFY(output.startsWith("Content-Length: ") && output.endsWith('}') && output.contains("hoverProvider"));
        QCOMPARE(output.contains("64 MB"), status == 0);
    }
};

SHEEN_SUITE(ProtocolTest);

} // namespace sheen::test

#include "protocol_test.moc"
