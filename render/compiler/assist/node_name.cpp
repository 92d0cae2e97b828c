#include "render/compiler/assist/node_name.h"

#include "render/compiler/source/files.h"

namespace sheen::assist {

std::string describeNode(const Caret& caret, const Location& place, const std::optional<Symbol>& symbol) {
    if (!caret.shader || !caret.shader->sourceMap || caret.file != caret.shader->source)
        return {};
    const passes::SourceMap& map = *caret.shader->sourceMap;
    const passes::ImportedShader::Origin* origin =
        symbol && symbol->definition ? map.originAt(*symbol->definition) : nullptr;
    origin = origin ? origin : map.originAt(place);
    if (!origin || origin->title.empty())
        return {};
    return origin->place.file == caret.shader->path
               ? phrase("Node: {}", origin->title)
               : phrase("Node: {}, in {}", origin->title, fileNameOf(origin->place.file));
}

} // namespace sheen::assist
