#include "render/compiler/passes/importer.h"

namespace sheen::passes {

SourceMap::SourceMap(std::string path, ImportedShader imported)
    : m_path(std::move(path)), m_generated(std::make_shared<const SourceFile>(m_path + " (imported)", imported.text)),
      m_imported(std::move(imported)) {}

const ImportedShader::Origin* SourceMap::originAt(const Location& place) const {
    if (place.file != m_generated->path() || place.line == 0)
        return nullptr;
    const std::uint32_t offset = m_generated->offsetAt(place.line, place.column);
    const ImportedShader::Origin* found = nullptr;
    for (const ImportedShader::Origin& origin : m_imported.origins) {
        const bool isShorter = !found || origin.end - origin.begin < found->end - found->begin;
        if (origin.begin <= offset && offset < origin.end && isShorter)
            found = &origin;
    }
    return found;
}

Location SourceMap::trace(const Location& place) const {
    if (place.file != m_generated->path())
        return place;
    const ImportedShader::Origin* origin = originAt(place);
    return origin ? origin->place : Location{m_path};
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
