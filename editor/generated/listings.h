#pragma once

#include "render/compiler/passes/shader.h"

#include <QString>

namespace sheen::editor {

/// Text that the compiler wrote, with the place in the source that each of its lines came from.
struct Listing {
    QString title;
    std::string text;
    std::vector<Location> origins; ///< One for each line. Glue has no file.
};

/// The Cg that was generated for the pass, if any, and then the GLSL of each stage. It compiles, so it may be slow.
std::vector<Listing> listingsOf(const passes::Pass& pass, const passes::VariantKey& key);

} // namespace sheen::editor
