#pragma once

#include "render/compiler/cg/input.h"
#include "render/compiler/glsl/program.h"
#include "render/compiler/passes/keywords.h"
#include "render/compiler/source/precision.h"

#include <compare>
#include <memory>

namespace sheen::glsl {
class RoundingSwitches;
}

namespace sheen::passes {

/// What changes every program's code, whatever keywords it declares.
struct CompileOptions {
    bool linearColorSpace = false;
    Precision precision = Precision::Desktop;

    auto operator<=>(const CompileOptions&) const = default;
};

/// All that tells one variant of a pass from another.
struct VariantKey {
    Keywords keywords;
    CompileOptions options;

    auto operator<=>(const VariantKey&) const = default;
};

struct Variant {
    VariantKey key;                               ///< With only those keywords that the pass declares.
    std::shared_ptr<const glsl::Program> program; ///< Null after an error.
    Diagnostics diagnostics;
};

/// What a variant is compiled from.
struct VariantSource {
    struct Entry {
        glsl::Stage stage = glsl::Stage::Vertex;
        std::string name;
        Span namedAt;
    };

    cg::Input input;            ///< Ready for cg::analyse, unless `isGlsl`. Empty for a GrabPass.
    std::vector<Entry> entries; ///< Of several for one stage, the last whose #pragma is active counts.
    /// What was written for a surface shader or fixed-function pass, else null. It is the last of the input's
    /// sources, and Program::files has its path. A surface shader with errors has none, but still has an input.
    SourceFilePtr generated;
    bool isGlsl = false;
    bool keepsModules = true;                         ///< See LibraryOptions.
    std::shared_ptr<glsl::RoundingSwitches> switches; ///< May be null. A CompileCache does not heed them.
    Diagnostics diagnostics;
};

} // namespace sheen::passes
