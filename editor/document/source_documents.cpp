#include "editor/document/source_documents.h"

#include "editor/document/edit_mapping.h"
#include "editor/document/free_elsewhere.h"
#include "render/assets/base/codes.h"
#include "render/assets/base/formats.h"
#include "render/compiler/passes/imported_places.h"
#include "render/compiler/passes/shader_library.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/source_file.h"
#include "render/compiler/source/spare_memory.h"

#include <algorithm>

namespace sheen::editor {

SourceDocument* SourceDocuments::find(const std::string& path) const {
    const auto found = std::ranges::find(m_documents, passes::fileBehind(path), &SourceDocument::file);
    return found == m_documents.end() ? nullptr : found->get();
}

Result<SourceDocument*> SourceDocuments::open(const std::string& path) {
    if (SourceDocument* known = find(path))
        return known;
    if (const std::string file = passes::fileBehind(path); assets::isGraph(file) && isFile(file))
        return &openGenerated(file);
    return readBytes(path, SourceDocument::mostBytesOf(path)).map([&](std::string bytes) {
        return &add(path, std::move(bytes));
    });
}

SourceDocument& SourceDocuments::openGenerated(const std::string& graph) {
    SourceDocument& document =
        *m_documents.emplace_back(std::make_unique<SourceDocument>(passes::generatedPathOf(graph), ""));
    // Whatever brought the graph up has loaded it already.
    document.takeImport(m_library.load(graph));
    connect(&document, &SourceDocument::importChanged, this, &SourceDocuments::importChanged);
    emit added(&document);
    return document;
}

SourceDocument& SourceDocuments::add(const std::string& path, std::string bytes) {
    if (SourceDocument* known = find(path))
        close(*known);
    SourceDocument* document = m_documents.emplace_back(std::make_unique<SourceDocument>(path, std::move(bytes))).get();
    keepRoomFor(document->text().size());
    connect(document, &SourceDocument::textChanged, this, [this, document] { takeText(*document); });
    connect(document, &SourceDocument::stateChanged, this, &SourceDocuments::stateChanged);
    connect(document, &SourceDocument::reverting, this, [this, document] { emit reverting(document); });
    if (!isFile(path))
        m_library.setUnsavedText(path, document->compilerText());
    emit added(document);
    return *document;
}

void SourceDocuments::takeText(const SourceDocument& document) {
    if (!document.isCompanion()) {
        const Result<SourceFilePtr> before = m_library.read(document.path());
        // compilerText() is a copy, which takes milliseconds in a large shader.
        freeElsewhere(document.hasForeignBytes() ? m_library.setUnsavedText(document.path(), document.compilerText())
                                                 : m_library.setUnsavedText(document.path(), document.text()));
        if (const Result<SourceFilePtr> after = m_library.read(document.path()); before && after)
            m_retyped = glsl::numberRetyped(**before, **after);
    }
    emit textChanged();
    m_retyped.reset();
}

void SourceDocuments::close(SourceDocument& document) {
    emit closing(&document);
    m_library.setUnsavedText(document.path(), std::nullopt);
    std::erase_if(m_documents, [&](const auto& open) { return open.get() == &document; });
    emit textChanged();
}

void SourceDocuments::closeAll() {
    while (!m_documents.empty())
        close(*m_documents.back());
}

Result<void> SourceDocuments::saveAs(SourceDocument& document, const std::string& path) {
    if (assets::isGraph(path))
        return failure(code::outputConflict, {path}, phrase("this is the name of a graph, which only Unity writes"));
    const std::string oldPath = document.path();
    SourceDocument* replaced = path == oldPath ? nullptr : find(path);
    if (replaced && replaced->isModified())
        return failure(code::outputConflict, {path}, phrase("this file is open in another tab, with unsaved edits"));
    if (Result<void> written = document.saveAs(path); !written)
        return written;
    emit saved(&document);
    if (path == oldPath)
        return {};
    if (replaced)
        close(*replaced);
    m_library.setUnsavedText(oldPath, std::nullopt);
    m_library.invalidate(path);
    emit textChanged();
    return {};
}

bool SourceDocuments::anyModified() const {
    return std::ranges::any_of(m_documents, &SourceDocument::isModified);
}

bool SourceDocuments::edit(const SourceFile& source, std::vector<Edit> edits) {
    const Result<SourceDocument*> opened = open(source.path());
    if (!opened || (*opened)->isReadOnly())
        return false;
    SourceDocument& document = **opened;
    const SourceFile present(source.path(), document.compilerText());
    std::ranges::stable_sort(edits, {}, &Edit::begin);
    const std::optional<std::vector<Edit>> moved = rebased(source.text(), present.text(), std::move(edits));
    if (!moved)
        return false;
    document.edit(document.ownEdits(present, *moved));
    return true;
}

} // namespace sheen::editor
