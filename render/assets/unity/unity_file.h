#pragma once

#include "render/assets/unity/node.h"

#include <functional>
#include <span>

namespace sheen::assets {

/// The id of a file's main object, if it is of that class.
constexpr std::int64_t mainObjectId(int classId) {
    return std::int64_t{classId} * 100'000;
}

/// The objects of a text or binary asset, by fileID. Each is parsed only when it is read.
class UnityFile {
public:
    struct Object {
        std::int64_t fileId = 0;
        int classId = 0;
        std::size_t offset = 0; ///< Of its bytes.
        std::size_t size = 0;
    };
    using Reader = std::function<Result<UnityNode>(const Object&)>;

    UnityFile(std::vector<Object> objects, Reader reader)
        : m_objects(std::move(objects)), m_reader(std::move(reader)) {}

    /// `bytes` must outlive the result. `path` serves only to locate errors.
    static Result<UnityFile> open(std::string_view bytes, const std::string& path);

    /// In the file's order.
    const std::vector<Object>& objects() const { return m_objects; }
    /// Null unless it is of one of the classes. The id 0 asks for the main object, or else the first.
    const Object* find(std::int64_t fileId, std::span<const int> classIds) const;
    /// The node's key is the class's name.
    Result<UnityNode> read(const Object& object) const { return m_reader(object); }

private:
    std::vector<Object> m_objects;
    Reader m_reader;
};

} // namespace sheen::assets
