#include "render/compiler/passes/dialect.h"

#include "render/compiler/source/text.h"

namespace sheen::passes {

const Dialect::KnownTag* Dialect::findTag(std::string_view written) const {
    const std::string_view name = written.empty() ? defaultTag.name : written;
    for (const KnownTag& known : tags) {
        if (equalsIgnoringCase(known.tag.name, name))
            return &known;
    }
    return nullptr;
}

} // namespace sheen::passes
