#pragma once

#include "render/scene/unity/library.h"

namespace sheen::scene::unity {

struct ScriptEffect {
    assets::Material material;
    bool hasKnownPasses = true;
    std::vector<std::string> computedUniforms; ///< The script sets these to something other than a saved field.
};

/// The image effect that a camera's script runs: the material or shader that it refers to, with the values of those of
/// its fields that name a property. `source` is the script's C#, or empty. It is never run, but tells which property a
/// field is for and which passes are drawn.
std::optional<ScriptEffect> effectOfScript(const Record& script, std::string_view source, Library& library);

} // namespace sheen::scene::unity
