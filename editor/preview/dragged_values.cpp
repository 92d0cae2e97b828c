#include "editor/preview/dragged_values.h"

namespace sheen::editor {

std::set<std::string> uniformsChangedBy(const scene::Changes& changes) {
    std::set<std::string> names;
    const auto compare = [&](const assets::Values& before, const assets::Values& after) {
        for (const std::string& name : after.namesThatDiffer(before)) {
            const bool isTexture = after.contains(name) && std::holds_alternative<assets::TextureSlot>(after.at(name));
            names.insert(isTexture ? name + "_ST" : name);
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
