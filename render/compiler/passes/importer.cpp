#include "render/compiler/passes/importer.h"

namespace sheen::passes {

SourceMap::SourceMap(std::string path, ImportedShader imported)
    : m_path(std::move(path)), m_generated(std::make_shared<const SourceFile>(m_path + " (imported)", imported.text)),
      m_lineOrigins(std::move(imported.lineOrigins)) {}

Location SourceMap::trace(const Location& place) const {
    if (place.file != m_generated->path())
        return place;
    const auto index = static_cast<std::size_t>(place.line - 1);
    const bool isKnown = index < m_lineOrigins.size() && !m_lineOrigins[index].file.empty();
    return isKnown ? m_lineOrigins[index] : Location{m_path};
}

void SourceMap::trace(Diagnostics& diagnostics) const {
    for (Diagnostic& found : diagnostics) {
        found.location = trace(found.location);
        for (RelatedPlace& related : found.related)
            related.location = trace(related.location);
        // The next import would undo them.
        std::erase_if(found.fixes, [&](const Fix& fix) { return fix.file == m_generated; });
    }
}

} // namespace sheen::passes
