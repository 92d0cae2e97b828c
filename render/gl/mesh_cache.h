#pragma once

#include "render/assets/values/mesh.h"
#include "render/compiler/glsl/program.h"
#include "render/gl/object.h"

#include <map>
#include <tuple>
#include <unordered_map>

namespace sheen::gl {

/// Meshes on the driver, each for as long as its owner keeps it.
class MeshCache {
public:
    struct Elements {
        GLenum mode = GL_TRIANGLES;
        GLsizei count = 0;
    };

    /// Call between frames.
    void dropUnowned();

    /// Binds a submesh's vertices and 32-bit indices, as the primitives that `program` takes.
    Elements bind(const assets::MeshPtr& mesh, int submesh, const glsl::Program& program);

private:
    struct IndexBuffer {
        Object buffer;
        GLsizei count = 0;
    };
    struct Entry {
        std::weak_ptr<const assets::Mesh> owner;
        Object vertexArray{Object::Kind::VertexArray};
        std::vector<Object> attributes;
        std::map<std::tuple<int, glsl::Primitive, int>, IndexBuffer> indexBuffers;
        GLuint boundIndices = 0;
    };

    static void uploadVertices(const assets::Mesh& mesh, Entry& entry);

    std::unordered_map<const assets::Mesh*, Entry> m_entries;
    const Entry* m_bound = nullptr;
};

} // namespace sheen::gl
