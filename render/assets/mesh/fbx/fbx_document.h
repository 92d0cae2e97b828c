#pragma once

#include "render/assets/mesh/fbx/fbx_record.h"

#include <deque>

namespace sheen::assets::fbx {

struct Object {
    struct Link {
        const Object* object = nullptr;
        std::string_view property; ///< The owner's, if the link is to one.
    };

    const Record* record = nullptr;
    std::string name;
    std::vector<Link> links; ///< What is connected to it, in the file's order.

    /// The linked objects whose records have that name, and that subtype if one is given.
    std::vector<const Object*> linked(std::string_view type, std::string_view subtype = {}) const;
    const Object* linkedTo(std::string_view property) const;
    glm::vec3 vector(std::string_view property, glm::vec3 fallback) const;
    double number(std::string_view property, double fallback) const;
};

/// An entry of the record's Properties block, or an empty record.
const Record& propertyOf(const Record& record, std::string_view name);

/// A file's objects, joined by its connections. FBX 6 names them where FBX 7 has ids.
class Document {
public:
    explicit Document(Record file);
    Document(const Document&) = delete;

    const Record& file() const { return m_file; }
    const Record& settings() const;
    /// The first is the scene's root.
    const std::deque<Object>& objects() const { return m_objects; }
    /// Null unless the file is FBX 6 and has an object that it calls so.
    const Object* named(std::string_view fullName) const;

private:
    Record m_file;
    std::deque<Object> m_objects;
    std::map<std::string, Object*, std::less<>> m_byKey;
};

} // namespace sheen::assets::fbx
