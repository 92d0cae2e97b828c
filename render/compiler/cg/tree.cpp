#include "render/compiler/cg/tree.h"

#include <algorithm>

namespace sheen::cg {

const Field* Struct::field(std::string_view fieldName) const {
    const auto found = std::ranges::find(fields, fieldName, &Field::name);
    return found == fields.end() ? nullptr : &*found;
}

const Attribute* Function::attribute(std::string_view attributeName) const {
    const auto found = std::ranges::find(attributes, attributeName, &Attribute::name);
    return found == attributes.end() ? nullptr : &*found;
}

} // namespace sheen::cg
