#include "tests/app/lsp/editor_stand_in.h"

#include <QUrl>

namespace sheen::test {

EditorStandIn::EditorStandIn(app::lsp::Send onSend, std::chrono::milliseconds staleAfter)
    : m_server(
          {},
          [this, onSend = std::move(onSend)](const Json& message) {
              if (onSend)
                  onSend(message);
              const std::lock_guard lock(m_mutex);
              m_received.push_back(message);
          },
          staleAfter) {}

Json EditorStandIn::initialize(const Json& capabilities) {
    return request("initialize", {{"capabilities", capabilities}})["result"]["capabilities"];
}

void EditorStandIn::notify(std::string_view method, const Json& parameters) {
    write(app::lsp::framed(app::lsp::notification(method, parameters)));
}

int EditorStandIn::post(std::string_view method, const Json& parameters) {
    write(app::lsp::framed({{"jsonrpc", "2.0"}, {"id", ++m_lastNumber}, {"method", method}, {"params", parameters}}));
    return m_lastNumber;
}

Json EditorStandIn::answerTo(const Json& id) {
    std::vector<Json> answers = received();
    std::erase_if(answers, [&](const Json& message) { return !message.contains("id") || message["id"] != id; });
    return answers.size() == 1 ? answers.front() : Json{{"answers", answers.size()}};
}

void EditorStandIn::open(const std::string& uri, std::string_view text, std::string_view language) {
    notify("textDocument/didOpen",
           {{"textDocument", {{"uri", uri}, {"languageId", language}, {"version", ++m_lastNumber}, {"text", text}}}});
}

void EditorStandIn::change(const std::string& uri, const Json& range, std::string_view text) {
    notify("textDocument/didChange", {{"textDocument", {{"uri", uri}, {"version", ++m_lastNumber}}},
                                      {"contentChanges", Json::array({{{"range", range}, {"text", text}}})}});
}

Json EditorStandIn::ask(const std::string& method, const std::string& uri, Json parameters) {
    parameters["textDocument"]["uri"] = uri;
    const Json answer = request("textDocument/" + method, parameters);
    return answer.value("result", answer);
}

std::vector<Json> EditorStandIn::received() {
    m_server.finish(std::chrono::minutes(5));
    const std::lock_guard lock(m_mutex);
    return m_received;
}

Json EditorStandIn::diagnosticsOf(const std::string& uri) {
    Json latest;
    for (const Json& message : received()) {
        if (message.value("method", "") == "textDocument/publishDiagnostics" && message["params"]["uri"] == uri)
            latest = message["params"]["diagnostics"];
    }
    return latest;
}

std::string uriOf(const std::string& path) {
    return (path.starts_with('/') ? "file://" : "file:///") +
           QUrl::toPercentEncoding(QString::fromStdString(path), "/:").toStdString();
}

Json rangeOf(int line, int column, int endLine, int endColumn) {
    return {{"start", {{"line", line}, {"character", column}}}, {"end", {{"line", endLine}, {"character", endColumn}}}};
}

Json rangeOf(std::string_view word, std::string_view text) {
    const auto begin = static_cast<std::uint32_t>(text.find(word));
    const Location place = SourceFile("", text).locate(begin, begin);
    return rangeOf(place.line - 1, place.column - 1, place.line - 1, place.column - 1 + static_cast<int>(word.size()));
}

Json at(std::string_view word, std::string_view text) {
    return {{"position", rangeOf(word, text)["start"]}};
}

std::string withTextEdits(std::string text, const Json& edits) {
    const SourceFile file("", text);
    const auto offsetOf = [&](const Json& position) {
        return file.offsetAt(position["line"].get<int>() + 1, position["character"].get<int>() + 1);
    };
    std::vector<Edit> list;
    for (const Json& edit : edits)
        list.push_back({offsetOf(edit.at("range")["start"]), offsetOf(edit["range"]["end"]), edit["newText"]});
    return applyEdits(text, list);
}

} // namespace sheen::test
