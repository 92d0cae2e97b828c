#pragma once

#include "render/assets/unity/node.h"

#include <map>

// The fileIDs that Unity gives to the objects which an importer makes, such as a model's meshes.
namespace sheen::assets {

/// Since Unity 2019 an id is a hash of the object's class and name.
std::int64_t hashedFileId(std::string_view className, std::string_view name);

struct ListedObject {
    int classId = 0;
    std::string name;
};

/// The ids that were given out before that, which the importer's section of the .meta file lists.
std::map<std::int64_t, ListedObject> listedFileIds(const UnityNode& importer);

} // namespace sheen::assets
