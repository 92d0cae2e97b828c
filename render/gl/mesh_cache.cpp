#include "render/gl/mesh_cache.h"

#include "render/gl/instancing.h"
#include "render/gl/primitive_indices.h"

#include <span>

namespace sheen::gl {
namespace {

GLenum drawModeOf(glsl::Primitive primitive) {
    switch (primitive) {
    case glsl::Primitive::Points: return GL_POINTS;
    case glsl::Primitive::Lines: return GL_LINES;
    case glsl::Primitive::Triangles: return GL_TRIANGLES;
    case glsl::Primitive::LinesAdjacency: return GL_LINES_ADJACENCY;
    case glsl::Primitive::TrianglesAdjacency: return GL_TRIANGLES_ADJACENCY;
    case glsl::Primitive::Patches: return GL_PATCHES;
    }
    return GL_NONE;
}

void pointAttribute(GLuint location, const Object& buffer, GLint components, bool isConstant) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer.id());
    glVertexAttribPointer(location, components, GL_FLOAT, GL_FALSE, 0, nullptr);
    glVertexAttribDivisor(location, isConstant ? instancesInCall : 0);
    glEnableVertexAttribArray(location);
}

/// With no values, every vertex reads `fallback`.
template <class Vector>
Object uploadAttribute(GLuint location, const std::vector<Vector>& values, const Vector& fallback) {
    const std::span<const Vector> data = values.empty() ? std::span(&fallback, 1) : std::span(values);
    Object buffer(Object::Kind::Buffer);
    pointAttribute(location, buffer, Vector::length(), values.empty());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(data.size_bytes()), data.data(), GL_STATIC_DRAW);
    return buffer;
}

} // namespace

void MeshCache::dropUnowned() {
    std::erase_if(m_entries, [](const auto& entry) { return entry.second.owner.expired(); });
    m_bound = nullptr;
}

void MeshCache::uploadVertices(const assets::Mesh& mesh, Entry& entry) {
    using glsl::Attribute;
    const auto add = [&entry](Attribute attribute, const auto& values, const auto& fallback) {
        entry.attributes.push_back(uploadAttribute(static_cast<GLuint>(attribute), values, fallback));
    };
    add(Attribute::Position, mesh.positions, glm::vec3(0));
    add(Attribute::Normal, mesh.normals, glm::vec3(0, 0, 1));
    add(Attribute::Tangent, mesh.tangents, glm::vec4(1, 0, 0, 1));
    add(Attribute::Color, mesh.colors, glm::vec4(1));
    add(Attribute::TexCoord0, mesh.uvs[0], glm::vec2(0));
    constexpr auto firstSet = static_cast<GLuint>(Attribute::TexCoord0);
    for (GLuint set = 1; set < glsl::texCoordSets; ++set) {
        if (set < mesh.uvs.size() && !mesh.uvs[set].empty())
            entry.attributes.push_back(uploadAttribute(firstSet + set, mesh.uvs[set], glm::vec2(0)));
        else
            pointAttribute(firstSet + set, entry.attributes[firstSet], 2, mesh.uvs[0].empty());
    }
}

MeshCache::Elements MeshCache::bind(const assets::MeshPtr& mesh, int submesh, const glsl::Program& program) {
    const auto [found, isNew] = m_entries.try_emplace(mesh.get());
    Entry& entry = found->second;
    if (m_bound != &entry)
        glBindVertexArray(entry.vertexArray.id());
    m_bound = &entry;
    if (isNew) {
        entry.owner = mesh;
        uploadVertices(*mesh, entry);
    }

    IndexBuffer& indices = entry.indexBuffers[{submesh, program.primitive, program.patchVertices}];
    const bool needsUpload = indices.buffer.id() == 0;
    if (needsUpload)
        indices.buffer = Object(Object::Kind::Buffer);
    if (entry.boundIndices != indices.buffer.id())
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices.buffer.id());
    entry.boundIndices = indices.buffer.id();
    if (needsUpload) {
        const assets::Submesh& part = mesh->submeshes[static_cast<std::size_t>(submesh)];
        const std::vector<std::uint32_t> list =
            primitiveIndices(std::span(mesh->indices).subspan(part.firstIndex, part.indexCount), program.primitive,
                             program.patchVertices);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span(list).size_bytes()), list.data(),
                     GL_STATIC_DRAW);
        indices.count = static_cast<GLsizei>(list.size());
    }

    if (program.primitive == glsl::Primitive::Patches)
        glPatchParameteri(GL_PATCH_VERTICES, program.patchVertices);
    return {drawModeOf(program.primitive), indices.count};
}

} // namespace sheen::gl
