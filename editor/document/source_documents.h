#pragma once

#include "editor/document/source_document.h"
#include "render/compiler/glsl/retyped_number.h"

#include <memory>
#include <vector>

namespace sheen::passes {
class ShaderLibrary;
}

namespace sheen::editor {

/// The open source files. Whatever is typed into one stands in for its file in the shader library.
class SourceDocuments : public QObject {
    Q_OBJECT

public:
    explicit SourceDocuments(passes::ShaderLibrary& library) : m_library(library) {}

    const std::vector<std::unique_ptr<SourceDocument>>& all() const { return m_documents; }
    // A graph's path stands for the code that is generated from it, here and below.
    SourceDocument* find(const std::string& path) const;
    Result<SourceDocument*> open(const std::string& path);
    /// Opens a document as if its file held `bytes`.
    SourceDocument& add(const std::string& path, std::string bytes);

    /// Drops unsaved edits without asking.
    void close(SourceDocument& document);
    void closeAll();

    /// Writes the document, which from then on stands for `path`.
    Result<void> saveAs(SourceDocument& document, const std::string& path);

    /// Changes the code as one undo step of its editor. False, and no change, if the text is no longer `source`'s on
    /// or between the lines of the edits.
    bool edit(const SourceFile& source, std::vector<Edit> edits);

    bool anyModified() const;

    /// Set while textChanged() tells of an edit that changed one number and nothing else.
    const std::optional<glsl::RetypedNumber>& retyped() const { return m_retyped; }

signals:
    void added(sheen::editor::SourceDocument* document);
    void closing(sheen::editor::SourceDocument* document);
    void reverting(sheen::editor::SourceDocument* document);
    void saved(sheen::editor::SourceDocument* document);
    void textChanged();   ///< The library now compiles something else.
    void stateChanged();  ///< Some document was saved, moved or found in conflict.
    void importChanged(); ///< Some graph has other code now, or has failed to give any.

private:
    SourceDocument& openGenerated(const std::string& graph);
    void takeText(const SourceDocument& document);

    passes::ShaderLibrary& m_library;
    std::vector<std::unique_ptr<SourceDocument>> m_documents;
    std::optional<glsl::RetypedNumber> m_retyped;
};

} // namespace sheen::editor
