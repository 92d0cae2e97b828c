#include "render/compiler/assist/edit.h"

namespace sheen::assist {

cg::Input withEdits(cg::Input input, const SourceFile& file, std::span<const Edit> edits) {
    const auto edited = std::make_shared<const SourceFile>(file.path(), applyEdits(file.text(), edits));
    const auto redirect = [edited, edits = std::vector(edits.begin(), edits.end())](cg::Source source) {
        if (source.file->path() != edited->path())
            return source;
        const std::uint32_t begin = source.begin;
        const std::uint32_t end = source.end = std::min<std::uint32_t>(source.end, source.file->text().size());
        for (const Edit& edit : edits) {
            const auto growth = static_cast<std::uint32_t>(edit.text.size()) - (edit.end - edit.begin);
            source.begin += edit.begin < begin ? growth : 0;
            source.end += edit.end <= end ? growth : 0;
        }
        source.file = edited;
        return source;
    };
    for (cg::Source& source : input.sources)
        source = redirect(source);
    input.resolveInclude = [redirect, resolve = input.resolveInclude](std::string_view name, const SourceFile& from) {
        return resolve(name, from).map(redirect);
    };
    return input;
}

} // namespace sheen::assist
