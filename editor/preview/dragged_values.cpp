#include "editor/preview/dragged_values.h"

#include <cmath>

namespace sheen::editor {
namespace {

/// Custom drawers have any name, so this goes by what they write.
bool isSwitch(const lab::Property* property, const assets::Value& value) {
    const float* number = std::get_if<float>(&value);
    return property && property->type != lab::PropertyType::Range && !property->attributes.empty() && number &&
           *number == std::floor(*number);
}

} // namespace

std::set<std::string> uniformsChangedBy(const scene::Changes& changes, const passes::Shader* shader) {
    std::set<std::string> names;
    const auto compare = [&](const assets::Values& before, const assets::Values& after) {
        for (const std::string& name : after.namesThatDiffer(before)) {
            if (after.contains(name) && !isSwitch(shader ? shader->property(name) : nullptr, after.at(name)))
                names.insert(std::holds_alternative<assets::TextureSlot>(after.at(name)) ? name + "_ST" : name);
        }
    };
    if (changes.settings)
        compare(changes.settings->before.globals, changes.settings->after.globals);
    for (const auto& row : changes.materials.rows) {
        if (row.before && row.after)
            compare(row.before->values, row.after->values);
    }
    return names;
}

} // namespace sheen::editor
