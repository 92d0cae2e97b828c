#pragma once

#include "render/assets/unity/node.h"
#include "render/compiler/source/diagnostic.h"
#include "render/scene/unity/classes.h"

#include <unordered_map>

namespace sheen::scene::unity {

using assets::UnityNode;

/// A GameObject, a component or a scene's settings.
///
/// Its references to other records give their distance in the list, so the records of a prefab are shared by all its
/// instances until one overrides them. Those to the other objects of its own file name that file.
struct Record {
    Class kind{};
    int line = 0;
    std::shared_ptr<const UnityNode> fields; ///< Null once an instance has removed it.
    const std::string* file = nullptr;

    const UnityNode& operator[](std::string_view field) const { return (*fields)[field]; }
    Location location() const { return {*file, line}; }
    bool isEnabled() const { return (*this)["m_Enabled"].flag(true); }
};

/// A scene, a prefab or a model, with the prefabs in it expanded.
struct Assembly {
    std::vector<Record> records;
    std::unordered_map<std::int64_t, int> places; ///< In `records`, by fileID.
    bool guessesIds = false;                      ///< Unity may know its objects by other ids than those.

    /// The copy of a prefab among the records.
    struct Instance {
        int start = 0;
        std::shared_ptr<const Assembly> prefab;
    };
    std::unordered_map<std::int64_t, Instance> instances; ///< By fileID.

    /// The place of one of its own records or, with the id of an instance, of one of that prefab's; -1 for none.
    int placeOf(std::int64_t fileId, std::int64_t instanceId) const;
    /// The place of the record that a reference in the record at `from` leads to; -1 for none.
    int follow(int from, const UnityNode& reference) const;
    /// The first of that kind that no instance has removed. May be null.
    const Record* first(Class kind) const;
    /// The first transform with no parent; -1 for none.
    int root() const;
};

UnityNode scalarField(std::string key, std::string text);
/// A reference from one record to another.
UnityNode linkField(std::string key, int from, int to);
/// A reference to a mesh or a material of a model.
UnityNode partField(std::string key, const std::string& file, const std::string& part);

/// Sets what a prefab instance's modification names, such as "m_Materials.Array.data[1]", to its value or, if the field
/// is a reference, to `reference`.
void applyOverride(UnityNode& fields, std::string_view propertyPath, const std::string& value, UnityNode reference);

} // namespace sheen::scene::unity
