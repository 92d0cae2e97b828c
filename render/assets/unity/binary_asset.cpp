#include "render/assets/unity/binary_asset.h"

#include "render/assets/unity/type_tree.h"
#include "render/assets/unity/yaml.h"

#include <algorithm>
#include <bit>
#include <map>

namespace sheen::assets {
namespace {

constexpr std::uint32_t oldestAssetFormat = 9;
constexpr std::uint32_t newestAssetFormat = 22;
constexpr int scriptClassId = 114;

struct StoredType {
    int classId = 0;
    TypeTree tree;
};

struct ExternalFile {
    std::string guid;
    std::uint32_t type = 0;
};

StoredType readStoredType(ByteReader& reader, std::uint32_t format) {
    StoredType type{static_cast<int>(reader.u32())};
    reader.take((format >= 16 ? 1 : 0) + (format >= 17 ? 2 : 0));
    if (format >= 13)
        reader.take((format >= 16 ? type.classId == scriptClassId : type.classId < 0) ? 32 : 16);
    type.tree = readTypeTree(reader, format);
    if (format >= 21)
        reader.take(std::uint64_t{4} * reader.u32());
    return type;
}

std::int64_t readObjectId(ByteReader& reader, std::uint32_t format, bool wideIds) {
    if (format >= 14)
        reader.alignToFour();
    if (format >= 14 || wideIds)
        return static_cast<std::int64_t>(reader.number(8));
    return static_cast<std::int32_t>(reader.u32());
}

/// `typeOf` gets each object's place in `types`. Scripts share a class, and each has a type of its own.
std::vector<UnityFile::Object> readObjectTable(ByteReader& reader, std::uint32_t format,
                                               const std::vector<StoredType>& types,
                                               std::map<std::int64_t, std::size_t>& typeOf) {
    const bool wideIds = format < 14 && reader.u32() != 0;
    std::vector<UnityFile::Object> objects;
    for (std::uint32_t count = reader.u32(); count > 0; --count) {
        UnityFile::Object& object = objects.emplace_back();
        object.fileId = readObjectId(reader, format, wideIds);
        object.offset = reader.number(format >= 22 ? 8 : 4);
        object.size = reader.u32();
        // Older formats name the class, and newer ones its place in the list.
        std::size_t type = reader.u32();
        reader.take(format < 15 ? 4 : format == 15 ? 5 : format == 16 ? 3 : 0);
        object.classId = static_cast<int>(type);
        if (format < 16)
            type = std::ranges::find(types, object.classId, &StoredType::classId) - types.begin();
        else if (type < types.size())
            object.classId = types[type].classId;
        else
            throw DamagedAsset();
        typeOf.emplace(object.fileId, type);
    }
    return objects;
}

std::vector<ExternalFile> readExternalFiles(ByteReader& reader, std::uint32_t format) {
    for (std::uint32_t scripts = format >= 11 ? reader.u32() : 0; scripts > 0; --scripts) {
        reader.u32();
        readObjectId(reader, format, false);
    }
    std::vector<ExternalFile> files;
    for (std::uint32_t count = reader.u32(); count > 0; --count) {
        ExternalFile& file = files.emplace_back();
        reader.until('\0');
        // The text form spells each byte with its low half first.
        for (const char byte : reader.take(16))
            file.guid += fmt::format("{:x}{:x}", byte & 15, byte >> 4 & 15);
        file.type = reader.u32();
        reader.until('\0');
    }
    return files;
}

/// Reads an object's fields as its type tree lays them out.
class StoredFieldReader {
public:
    StoredFieldReader(ByteReader reader, const std::vector<ExternalFile>& externals)
        : m_reader(reader), m_externals(externals) {}

    UnityNode read(const TypeTree& tree) {
        --m_fieldsLeft;
        if (m_fieldsLeft < 0)
            throw DamagedAsset();

        UnityNode node{UnityNode::Kind::Scalar};
        if (tree.isArray) {
            node = readArray(tree);
        } else if (tree.children.size() == 1 && tree.children.front().isArray) {
            node = read(tree.children.front());
        } else if (tree.children.empty()) {
            node.text = readScalar(tree);
        } else {
            node.kind = UnityNode::Kind::Map;
            for (const TypeTree& child : tree.children)
                node.children.push_back(read(child));
            if (tree.type.starts_with("PPtr<"))
                node = textReference(node);
        }
        if (tree.alignsAfter && m_reader.remaining() > 0)
            m_reader.alignToFour();
        node.key = tree.name;
        return node;
    }

private:
    UnityNode readArray(const TypeTree& tree) {
        if (tree.children.size() != 2)
            throw DamagedAsset();
        const TypeTree& element = tree.children.back();
        std::uint32_t count = m_reader.u32();
        if (element.byteSize == 1 && element.children.empty())
            return {.kind = UnityNode::Kind::Scalar, .text = std::string(m_reader.take(count))};
        UnityNode list{UnityNode::Kind::List};
        for (; count > 0; --count)
            list.children.push_back(read(element));
        return list;
    }

    std::string readScalar(const TypeTree& tree) {
        if (tree.byteSize < 1 || tree.byteSize > 8) {
            m_reader.take(std::max(tree.byteSize, 0));
            return {};
        }
        const std::uint64_t bits = m_reader.number(tree.byteSize);
        if (tree.type == "float")
            return yamlNumber(std::bit_cast<float>(static_cast<std::uint32_t>(bits)));
        const bool isSigned =
            tree.type == "int" || tree.type == "short" || tree.type.starts_with("SInt") || tree.type == "long long";
        const int unusedBits = 64 - 8 * tree.byteSize;
        return isSigned ? std::to_string(static_cast<std::int64_t>(bits << unusedBits) >> unusedBits)
                        : std::to_string(bits);
    }

    UnityNode textReference(const UnityNode& pointer) const {
        UnityNode reference{UnityNode::Kind::Map};
        reference.children.push_back({UnityNode::Kind::Scalar, "fileID", pointer["m_PathID"].text});
        const std::int64_t file = pointer["m_FileID"].integer(0);
        if (file > 0 && file <= std::ssize(m_externals)) {
            reference.children.push_back({UnityNode::Kind::Scalar, "guid", m_externals[file - 1].guid});
            reference.children.push_back({UnityNode::Kind::Scalar, "type", std::to_string(m_externals[file - 1].type)});
        }
        return reference;
    }

    ByteReader m_reader;
    const std::vector<ExternalFile>& m_externals;
    /// Fields that take no bytes could otherwise be repeated without end.
    std::int64_t m_fieldsLeft = 10'000 + 2 * static_cast<std::int64_t>(m_reader.remaining());
};

template <class Read>
std::invoke_result_t<Read> reportingDamage(const std::string& path, Read read) {
    try {
        return read();
    } catch (const OutOfBytes&) {
        return failure(code::damagedFile, {path}, phrase("the binary asset is truncated"));
    } catch (const DamagedAsset&) {
        return failure(code::damagedFile, {path}, phrase("the binary asset is damaged"));
    }
}

Result<UnityFile> readSerializedFile(std::string_view bytes, const std::string& path) {
    ByteReader reader(bytes, ByteReader::Order::Big);
    reader.take(8);
    const std::uint32_t format = reader.u32();
    if (format < oldestAssetFormat || format > newestAssetFormat)
        return failure(
            code::unsupportedFormat, {path},
            phrase("binary format {} cannot be read; in Unity, set Asset Serialization to Force Text", format));
    std::uint64_t dataOffset = reader.u32();
    const auto order = reader.take(4).front() == 0 ? ByteReader::Order::Little : ByteReader::Order::Big;
    if (format >= 22) {
        reader.take(12);
        dataOffset = reader.number(8);
        reader.take(8);
    }
    reader.setOrder(order);
    reader.until('\0');
    reader.u32();
    if (format >= 13 && reader.u8() == 0)
        return failure(code::unsupportedFormat, {path},
                       phrase("the file has no type tree, so it is from a built game and not from a project"));

    constexpr std::uint32_t mostTypes = 4096;
    const std::uint32_t typeCount = reader.u32();
    if (typeCount > mostTypes)
        throw DamagedAsset();
    std::vector<StoredType> types(typeCount);
    for (StoredType& type : types)
        type = readStoredType(reader, format);
    std::map<std::int64_t, std::size_t> typeOf;
    std::vector<UnityFile::Object> objects = readObjectTable(reader, format, types, typeOf);
    const std::vector<ExternalFile> externals = readExternalFiles(reader, format);
    std::vector<std::string> guids;
    std::ranges::transform(externals, std::back_inserter(guids), &ExternalFile::guid);
    auto read = [=, types = std::move(types), typeOf = std::move(typeOf)](const UnityFile::Object& object,
                                                                          UnityFile::Fields wanted) {
        return reportingDamage(path, [&]() -> Result<UnityNode> {
            const std::size_t type = typeOf.at(object.fileId);
            if (type >= types.size())
                throw DamagedAsset();
            ByteReader data(bytes, order);
            data.take(dataOffset);
            data.take(object.offset);
            UnityNode node =
                StoredFieldReader(ByteReader(data.take(object.size), order), externals).read(types[type].tree);
            node.key = types[type].tree.type;
            if (!wanted.empty())
                std::erase_if(node.children,
                              [&](const UnityNode& field) { return std::ranges::count(wanted, field.key) == 0; });
            return node;
        });
    };
    return UnityFile(std::move(objects), std::move(read), std::move(guids));
}

} // namespace

bool isBinaryAsset(std::string_view bytes) {
    // The format number is small and big-endian. Text has no two zero bytes in a row, even as UTF-16.
    return bytes.size() >= 12 && bytes.substr(8, 3) == std::string_view("\0\0\0", 3);
}

Result<UnityFile> openBinaryAsset(std::string_view bytes, const std::string& path) {
    return reportingDamage(path, [&] { return readSerializedFile(bytes, path); });
}

} // namespace sheen::assets
