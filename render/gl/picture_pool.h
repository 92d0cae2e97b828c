#pragma once

#include "render/gl/host_context.h"
#include "render/gl/object.h"

#include <vector>

namespace sheen::gl {

/// Lends textures to the window. They may outlive their context, and then go with its viewer.
class PicturePool {
public:
    explicit PicturePool(std::any viewer) : m_viewer(std::move(viewer)) {}

    bool hasViewer() const { return m_viewer.has_value(); }

    /// Copies the framebuffer's bytes, and waits until another context can read them. Changes the bound framebuffers.
    PicturePtr copy(GLuint framebuffer, glm::ivec2 size);

private:
    PicturePtr unheld(glm::ivec2 size);

    std::any m_viewer;
    Object m_framebuffer;
    std::vector<PicturePtr> m_pictures;
};

} // namespace sheen::gl
