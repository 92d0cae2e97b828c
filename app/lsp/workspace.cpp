#include "app/lsp/workspace.h"

#include "app/lsp/uris.h"
#include "render/compiler/shaderlab/lexer.h"
#include "render/compiler/source/files.h"

#include <algorithm>

namespace sheen::app::lsp {
namespace {

bool startsAsShaderLab(std::string_view text) {
    const SourceFile file("", text);
    Diagnostics ignored;
    lab::Lexer lexer(file, ignored);
    return lexer.next().is("Shader") && lexer.next().kind == lab::TokenKind::String;
}

} // namespace

Workspace::Workspace(const passes::LibraryOptions& options, const Client& client, Send send)
    : m_client(client), m_analyser(options), m_publisher(std::move(send)) {}

std::vector<Workspace::Document>::iterator Workspace::findDocument(const Json& parameters) {
    const Snapshot now = snapshot();
    const Result<std::string> path = now.pathOf(parameters.at("textDocument").at("uri"));
    return std::ranges::find_if(m_documents, [&](const Document& document) { return path == document.file.path; });
}

void Workspace::open(const Json& parameters) {
    const Json& item = parameters.at("textDocument");
    const std::string uri = item.at("uri");
    Document opened{{uri, pathOfUri(uri).value_or(untitledFolder(m_revisions) + "/Untitled")},
                    Buffer(item.at("text").get_ref<const std::string&>())};
    opened.mayBecomeShader = assets::formatOf(opened.file.path) == assets::Format::Unknown;
    close(parameters);
    takeText(m_documents.insert(m_documents.end(), std::move(opened)), parameters);
}

void Workspace::change(const Json& parameters) {
    const auto document = findDocument(parameters);
    if (document == m_documents.end())
        throw ResponseError{ErrorCode::InvalidParams, phrase("the document '{}' is not open",
                                                             parameters["textDocument"]["uri"].get<std::string>())};
    document->buffer.change(parameters.at("contentChanges"), m_client.encoding);
    takeText(document, parameters);
}

void Workspace::takeText(std::vector<Document>::iterator document, const Json& parameters) {
    OpenFile& file = document->file;
    const Json& version = valueAt(parameters, "/textDocument/version");
    file.version = version.is_number_integer() ? version : Json();
    file.lineEnd = document->buffer.lineEnd();
    file.revision = ++m_revisions;
    m_publisher.stop();
    const std::string text = document->buffer.text();
    // The compiler tells a shader by its name, so a document without a telling one gets that.
    if (document->mayBecomeShader &&
        (valueAt(parameters, "/textDocument/languageId") == "shaderlab" || startsAsShaderLab(text))) {
        document->mayBecomeShader = false;
        m_analyser.forget(file.path);
        file.path = fmt::format("{}.{}", file.path, shaderLabExtension);
    }
    if (!isEmbedded(file.path))
        m_analyser.library().setUnsavedText(file.path, text);
    std::rotate(m_documents.begin(), document, document + 1);
    m_publisher.check(snapshot());
}

void Workspace::close(const Json& parameters) {
    const auto document = findDocument(parameters);
    if (document == m_documents.end())
        return;
    m_publisher.stop();
    m_analyser.forget(document->file.path);
    m_documents.erase(document);
    m_publisher.check(snapshot());
}

void Workspace::followDisk() {
    // A file system's clock is coarser than ours.
    const auto recently = std::exchange(m_lastLook, std::chrono::system_clock::now()) - std::chrono::milliseconds(20);
    const Snapshot now = snapshot();
    bool hasChanged = false;
    for (const std::string& path : m_analyser.library().dependencies()) {
        const os::FileStamp stamp = os::stampOf(path);
        const auto [known, isNew] = m_stamps.try_emplace(path, stamp);
        // One that is new here was read since the last look, and may have been written after that.
        const bool differs = isNew ? stamp.modified >= recently : std::exchange(known->second, stamp) != stamp;
        if (!differs || now.find(path))
            continue;
        hasChanged = true;
        m_publisher.stop();
        m_analyser.store().invalidate(path);
    }
    if (hasChanged)
        m_publisher.check(now);
}

Snapshot Workspace::snapshot(std::stop_token stop) {
    Snapshot snapshot{m_analyser, m_client, {}, std::move(stop)};
    for (const Document& document : m_documents)
        snapshot.openFiles.push_back(document.file);
    return snapshot;
}

} // namespace sheen::app::lsp
