#pragma once

#include "render/assets/values/texture.h"
#include "render/gl/context.h"
#include "render/gl/object.h"

#include <map>

namespace sheen::gl {

GLenum textureTargetOf(glsl::TextureShape shape);

/// Textures on the driver, each for as long as its owner keeps it and frames keep using it.
class TextureCache {
public:
    explicit TextureCache(const Capabilities& capabilities) : m_isSoftware(capabilities.software) {}

    /// Call between frames.
    void dropUnused();

    /// The texture, encoded so that sampling gives values in the frame's colour space.
    GLuint get(const assets::TexturePtr& texture, bool linearColorSpace);

    /// A depth texture that is far away everywhere, for a shadow sampler with no shadow map.
    GLuint unshadowed(glsl::TextureShape shape);

private:
    struct Entry {
        std::weak_ptr<const assets::Texture> owner;
        Object object{Object::Kind::Texture};
        int idleFrames = 0;
    };

    bool m_isSoftware;
    std::map<std::pair<const assets::Texture*, bool>, Entry> m_entries;
    std::map<glsl::TextureShape, Object> m_unshadowed;
};

} // namespace sheen::gl
