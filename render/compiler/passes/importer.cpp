#include "render/compiler/passes/importer.h"

#include "render/compiler/passes/imported_places.h"

#include <algorithm>

namespace sheen::passes {

SourceMap::SourceMap(std::string path, ImportedShader imported)
    : m_path(std::move(path)), m_generated(std::make_shared<const SourceFile>(generatedPathOf(m_path), imported.text)),
      m_imported(std::move(imported)) {
    const std::vector<ImportedShader::Origin>& origins = m_imported.origins;
    for (Diagnostic& found : m_imported.diagnostics) {
        const auto origin = std::ranges::find(origins, found.location, &ImportedShader::Origin::place);
        notePlaceInCode(found, origin == origins.end() ? Location{m_generated->path()}
                                                       : m_generated->locate(origin->begin, origin->end));
    }
}

const ImportedShader::Origin* SourceMap::originAt(const Location& place) const {
    if (place.file != m_generated->path() || place.line == 0)
        return nullptr;
    const std::uint32_t offset = m_generated->offsetAt(place.line, place.column);
    // One that holds all of the place comes before any that holds only its start.
    const auto rank = [&](const ImportedShader::Origin& origin) {
        return std::pair(m_generated->locate(offset, origin.end).length < place.length, origin.end - origin.begin);
    };
    const ImportedShader::Origin* found = nullptr;
    for (const ImportedShader::Origin& origin : m_imported.origins) {
        if (origin.begin <= offset && offset < origin.end && (!found || rank(origin) < rank(*found)))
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
        if (placeInCode(found) != found.location)
            continue;
        for (RelatedPlace& related : found.related)
            related.location = trace(related.location);
        // The next import would undo them.
        std::erase_if(found.fixes, [&](const Fix& fix) { return fix.file == m_generated; });
        if (found.location.file != m_generated->path())
            continue;
        notePlaceInCode(found, found.location);
        if (const ImportedShader::Origin* origin = originAt(found.location); origin && !origin->title.empty())
            found.message = phrase("in the node '{}': {}", origin->title, found.message);
        found.location = trace(found.location);
    }
}

} // namespace sheen::passes
