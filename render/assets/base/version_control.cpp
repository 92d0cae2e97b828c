#include "render/assets/base/version_control.h"

namespace sheen::assets {

bool isLfsPointer(std::string_view bytes) {
    return bytes.starts_with("version https://git-lfs");
}

tl::unexpected<Diagnostic> lfsPointerFailure(Location location) {
    return failure(code::lfsPointer, std::move(location),
                   phrase("this is a Git LFS pointer, not the file itself; run 'git lfs pull'"));
}

std::optional<std::size_t> findMergeConflict(std::string_view text) {
    for (const std::string_view marker : {"<<<<<<<", ">>>> ORIGINAL"}) {
        for (std::size_t at = text.find(marker); at != std::string_view::npos; at = text.find(marker, at + 1)) {
            const bool startsLine = at == 0 || text[at - 1] == '\n' || text[at - 1] == '\r';
            // A longer row of brackets is a comment's decoration.
            if (startsLine && !text.substr(at + marker.size()).starts_with('<'))
                return at;
        }
    }
    return std::nullopt;
}

} // namespace sheen::assets
