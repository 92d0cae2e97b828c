#include "render/assets/mesh/mesh_asset.h"

#include "render/assets/base/byte_reader.h"
#include "render/assets/base/codes.h"
#include "render/assets/base/formats.h"
#include "render/assets/mesh/mesh_geometry.h"
#include "render/compiler/source/input_limits.h"

#include <glm/gtc/packing.hpp>

#include <bit>
#include <numeric>

namespace sheen::assets {

namespace {

/// Unity's VertexAttributeFormat.
enum class VertexFormat { Float, Half, UNorm8, SNorm8, UNorm16, SNorm16, UInt8, SInt8, UInt16, SInt16, UInt32, SInt32 };

std::size_t bytesOf(VertexFormat format) {
    constexpr std::size_t sizes[] = {4, 2, 1, 1, 2, 2, 1, 1, 2, 2, 4, 4};
    return sizes[static_cast<int>(format)];
}

float decoded(std::uint32_t bits, VertexFormat format) {
    switch (format) {
    case VertexFormat::Float: return std::bit_cast<float>(bits);
    case VertexFormat::Half: return glm::unpackHalf1x16(bits);
    case VertexFormat::UNorm8: return glm::unpackUnorm1x8(bits);
    case VertexFormat::SNorm8: return glm::unpackSnorm1x8(bits);
    case VertexFormat::UNorm16: return glm::unpackUnorm1x16(bits);
    case VertexFormat::SNorm16: return glm::unpackSnorm1x16(bits);
    default: return static_cast<float>(bits & 0xffff);
    }
}

std::uint32_t countIn(const UnityNode& node) {
    return static_cast<std::uint32_t>(node.integer(0));
}

/// Up to four streams, one after another, each of which interleaves some of the attributes.
class VertexData {
public:
    explicit VertexData(const UnityNode& node)
        : m_bytes(node["m_DataSize"].text), m_count(countIn(node["m_VertexCount"])) {
        for (const UnityNode& stored : node["m_Channels"].children) {
            Channel channel{countIn(stored["stream"]) % 4, countIn(stored["offset"]) % 256,
                            stored["format"].choice(VertexFormat::SInt32, VertexFormat::Float),
                            std::min(countIn(stored["dimension"]) % 16, 4U)};
            // Unity 4 counts a colour as one value.
            if (channel.format == VertexFormat::UNorm8 && channel.dimension == 1 && m_channels.size() == 2)
                channel.dimension = 4;
            m_strides[channel.stream] += channel.dimension * bytesOf(channel.format);
            m_channels.push_back(channel);
        }
        for (std::size_t stream = 1; stream < m_starts.size(); ++stream)
            m_starts[stream] = (m_starts[stream - 1] + m_strides[stream - 1] * m_count + 15) / 16 * 16;
    }

    std::size_t channelCount() const { return m_channels.size(); }

    /// Empty if the mesh lacks the attribute. Throws OutOfBytes.
    template <class Vector>
    std::vector<Vector> read(std::size_t index, Vector fallback) const {
        std::vector<Vector> values;
        const Channel channel = index < m_channels.size() ? m_channels[index] : Channel();
        for (std::size_t vertex = 0; channel.dimension > 0 && vertex < m_count; ++vertex) {
            ByteReader reader(m_bytes, ByteReader::Order::Little);
            reader.take(m_starts[channel.stream] + vertex * m_strides[channel.stream] + channel.offset);
            Vector& value = values.emplace_back(fallback);
            for (int axis = 0; axis < std::min(static_cast<int>(channel.dimension), Vector::length()); ++axis)
                value[axis] = decoded(reader.number(bytesOf(channel.format)), channel.format);
        }
        return values;
    }

private:
    struct Channel {
        std::uint32_t stream = 0;
        std::uint32_t offset = 0;
        VertexFormat format = VertexFormat::Float;
        std::uint32_t dimension = 0;
    };

    std::string_view m_bytes;
    std::size_t m_count;
    std::vector<Channel> m_channels;
    std::array<std::size_t, 4> m_strides{};
    std::array<std::size_t, 4> m_starts{};
};

void readStoredVertices(Mesh& mesh, const VertexData& data) {
    // Before Unity 2018 the tangent came last, and there were two or four sets of UVs.
    const bool isOld = data.channelCount() <= 8;
    const std::size_t color = isOld ? 2 : 3;
    mesh.positions = data.read(0, glm::vec3(0));
    mesh.normals = data.read(1, glm::vec3(0));
    mesh.normals.resize(mesh.positions.size(), {0, 0, 1});
    mesh.tangents = data.read(isOld ? data.channelCount() - 1 : 2, glm::vec4(1));
    mesh.colors = data.read(color, glm::vec4(1));
    for (std::size_t set = 0; set < mesh.uvs.size() && color + set + 2 < data.channelCount(); ++set)
        mesh.uvs[set] = data.read(color + 1 + set, glm::vec2(0));
    for (const glm::vec4 bones : data.read(13, glm::vec4(0)))
        mesh.boneIndices.emplace_back(glm::clamp(glm::mix(bones, glm::vec4(0), glm::isnan(bones)), 0.0f, 65535.0f));
    mesh.boneWeights = data.read(12, glm::vec4(0));
    mesh.boneWeights.resize(mesh.boneIndices.size(), {1, 0, 0, 0});
}

void readStoredSkin(Mesh& mesh, const UnityNode& fields) {
    for (const UnityNode& stored : fields["m_BindPose"].children) {
        glm::mat4& matrix = mesh.bindPoses.emplace_back(1);
        for (int at = 0; at < 16; ++at)
            matrix[at % 4][at / 4] = stored[fmt::format("e{}{}", at / 4, at % 4)].number(0);
    }
    // Before Unity 2018.2: four weights, then four bones.
    for (const UnityNode& stored : fields["m_Skin"].children) {
        glm::vec4& weights = mesh.boneWeights.emplace_back(0);
        glm::uvec4& bones = mesh.boneIndices.emplace_back(0);
        for (int slot = 0; slot < 4 && stored.children.size() == 8; ++slot) {
            weights[slot] = stored.children[slot].number(0);
            bones[slot] = countIn(stored.children[slot + 4]);
        }
    }
}

void readStoredShapes(Mesh& mesh, const UnityNode& stored) {
    const std::vector<UnityNode>& vertices = stored["vertices"].children;
    const std::vector<UnityNode>& frames = stored["shapes"].children;
    const std::vector<UnityNode>& weights = stored["fullWeights"].children;
    // Each list is used up in order.
    std::size_t frame = 0;
    std::size_t vertex = 0;
    for (const UnityNode& channel : stored["channels"].children) {
        BlendShape& shape = mesh.shapes.emplace_back(BlendShape{channel["name"].text});
        for (std::uint32_t left = countIn(channel["frameCount"]); left > 0 && frame < frames.size(); --left, ++frame) {
            shape.frames.push_back({frame < weights.size() ? weights[frame].number(100) : 100});
            const std::size_t end =
                std::min<std::size_t>(vertex + countIn(frames[frame]["vertexCount"]), vertices.size());
            for (; vertex < end; ++vertex)
                shape.frames.back().offsets.push_back({countIn(vertices[vertex]["index"]),
                                                       vertices[vertex]["vertex"].vector(glm::vec3(0)),
                                                       vertices[vertex]["normal"].vector(glm::vec3(0))});
        }
    }
    mesh.points.resize(mesh.shapes.empty() ? 0 : mesh.positions.size());
    std::iota(mesh.points.begin(), mesh.points.end(), 0);
}

/// Lines and points give empty submeshes.
void readStoredSubmeshes(Mesh& mesh, const UnityNode& fields) {
    constexpr std::int64_t quads = 2;
    const std::size_t indexBytes = fields["m_IndexFormat"].flag() ? 4 : 2;
    for (const UnityNode& submesh : fields["m_SubMeshes"].children) {
        const std::int64_t topology = submesh["topology"].integer(0);
        const std::uint32_t corners = topology == quads ? 4 : 3;
        const std::uint32_t base = countIn(submesh["baseVertex"]);
        ByteReader reader(fields["m_IndexBuffer"].text, ByteReader::Order::Little);
        reader.take(countIn(submesh["firstByte"]));
        const auto next = [&] { return base + static_cast<std::uint32_t>(reader.number(indexBytes)); };
        std::vector<std::uint32_t> indices;
        for (std::uint32_t faces = topology == 0 || topology == quads ? countIn(submesh["indexCount"]) / corners : 0;
             faces > 0; --faces) {
            indices.insert(indices.end(), {next(), next(), next()});
            if (topology == quads)
                indices.insert(indices.end(), {indices[indices.size() - 3], indices.back(), next()});
        }
        addSubmesh(mesh, indices);
        if (std::ssize(mesh.indices) > 3 * limits::meshTriangles)
            throw OutOfBytes();
    }
}

Result<Mesh> storedMesh(const UnityNode& fields, const Location& location) {
    Mesh mesh{.name = fields["m_Name"].text};
    if (countIn(fields["m_CompressedMesh"]["m_Vertices"]["m_NumItems"]) > 0)
        return failure(code::unsupportedFormat, location, phrase("the mesh '{}' is compressed", mesh.name));
    const auto damaged = [&] {
        return failure(code::damagedFile, location, phrase("the mesh '{}' is damaged", mesh.name));
    };
    try {
        readStoredVertices(mesh, VertexData(fields["m_VertexData"]));
        readStoredSubmeshes(mesh, fields);
    } catch (const OutOfBytes&) {
        return damaged();
    }
    readStoredSkin(mesh, fields);
    readStoredShapes(mesh, fields["m_Shapes"]);
    if (!holdsTogether(mesh))
        return damaged();
    if (mesh.indices.empty())
        return failure(code::emptyAsset, location, phrase("the mesh '{}' has no triangles", mesh.name));
    completeMesh(mesh);
    return mesh;
}

} // namespace

bool holdsStoredMeshes(std::string_view path) {
    return formatOf(path) == Format::NativeAsset || isUnityHierarchy(path);
}

StoredMeshes storedMeshesOf(const UnityFile& file, const std::string& path) {
    constexpr int meshClassId = 43;
    StoredMeshes meshes;
    for (const UnityFile::Object& object : file.objects()) {
        if (object.classId == meshClassId)
            meshes.emplace(std::to_string(object.fileId), file.read(object).and_then([&](const UnityNode& fields) {
                return storedMesh(fields, {path, object.line});
            }));
    }
    return meshes;
}

Result<StoredMeshes> readStoredMeshes(const std::string& path) {
    return LoadedUnityFile::read(path).map(
        [&](const LoadedUnityFile& loaded) { return storedMeshesOf(loaded.file, path); });
}

} // namespace sheen::assets
