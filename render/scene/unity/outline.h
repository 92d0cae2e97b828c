#pragma once

#include "render/scene/unity/assembly.h"

namespace sheen::scene::unity {

/// A GameObject. All but `parent` are places among an assembly's records.
struct Entity {
    int gameObject = -1;
    int transform = -1;
    std::vector<int> components; ///< In the Inspector's order.
    int parent = -1;             ///< A place among the entities.
    bool hasChildren = false;
};

/// The GameObjects as Unity's Hierarchy window lists them, each before its children. One that is inside itself or
/// nested too deeply is left out, with an error.
std::vector<Entity> outlineOf(const Assembly& assembly, Diagnostics& errors);

} // namespace sheen::scene::unity
