#pragma once

#include "render/assets/unity/node.h"

#include <QStringConverter>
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
        int line = 0; ///< In a text file.
    };
    using Fields = std::span<const std::string_view>;
    using Reader = std::function<Result<UnityNode>(const Object&, Fields)>;

    UnityFile(std::vector<Object> objects, Reader reader, std::vector<std::string> externals = {})
        : m_objects(std::move(objects)), m_reader(std::move(reader)), m_externals(std::move(externals)) {}

    /// `bytes` must outlive the result. `path` serves only to locate errors.
    static Result<UnityFile> open(std::string_view bytes, const std::string& path);

    /// In the file's order.
    const std::vector<Object>& objects() const { return m_objects; }
    /// The GUIDs of the files that it refers to. Only the binary form lists them.
    const std::vector<std::string>& externals() const { return m_externals; }

    /// Null unless it is of one of the classes. The id 0 asks for the main object, or else the first.
    const Object* find(std::int64_t fileId, std::span<const int> classIds) const;
    /// The node's key is the class's name. Naming the `wanted` fields leaves out the others, which is much quicker.
    Result<UnityNode> read(const Object& object, Fields wanted = {}) const { return m_reader(object, wanted); }

private:
    std::vector<Object> m_objects;
    Reader m_reader;
    std::vector<std::string> m_externals;
};

/// A UnityFile together with its bytes.
struct LoadedUnityFile {
    std::shared_ptr<const std::string> bytes;
    UnityFile file;

    static Result<LoadedUnityFile> read(const std::string& path);
    static Result<LoadedUnityFile> of(std::string bytes, const std::string& path);
};

/// Turns text that an editor has saved as UTF-16 or UTF-32 into UTF-8, and returns the encoding that it had.
QStringConverter::Encoding convertToUtf8(std::string& bytes);

} // namespace sheen::assets
