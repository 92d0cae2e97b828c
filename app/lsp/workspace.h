#pragma once

#include "app/lsp/buffer.h"
#include "app/lsp/publisher.h"
#include "render/os/file_facts.h"

namespace sheen::app::lsp {

/// The client's open documents, and the files on disk that they depend on. It belongs to one thread.
class Workspace {
public:
    Workspace(const passes::LibraryOptions& options, const Client& client, Send send);

    // Each takes the parameters of its notification.
    void open(const Json& parameters);
    void change(const Json& parameters);
    void close(const Json& parameters);

    /// Forgets the files that have changed on disk. Not every editor tells of those.
    void followDisk();

    Snapshot snapshot(std::stop_token stop = {});
    Publisher& publisher() { return m_publisher; }

private:
    struct Document {
        OpenFile file;
        Buffer buffer;
        bool mayBecomeShader = false; ///< Neither its name nor, so far, its text says what it is.
    };

    std::vector<Document>::iterator findDocument(const Json& parameters);
    void takeText(std::vector<Document>::iterator document, const Json& parameters);

    Client m_client;
    Analyser m_analyser;
    std::vector<Document> m_documents; ///< The one that was edited last comes first.
    std::size_t m_revisions = 0;
    std::map<std::string, os::FileStamp> m_stamps;
    std::chrono::system_clock::time_point m_lastLook = std::chrono::system_clock::now();
    Publisher m_publisher;
};

} // namespace sheen::app::lsp
