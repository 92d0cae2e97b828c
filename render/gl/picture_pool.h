#pragma once

#include "render/gl/frame.h"
#include "render/gl/host_context.h"
#include "render/gl/object.h"

#include <vector>

namespace sheen::gl {

/// Lends textures to the window. They may outlive their context, and then go with its viewer.
class PicturePool {
public:
    explicit PicturePool(std::any viewer) : m_viewer(std::move(viewer)) {}

    bool hasViewer() const { return m_viewer.has_value(); }

    /// Copies the framebuffer's bytes for another context to read. Changes the bound framebuffers.
    PicturePtr copy(GLuint framebuffer, glm::ivec2 size, Wait wait);

private:
    std::shared_ptr<Picture> unheld(glm::ivec2 size);

    std::any m_viewer;
    Object m_framebuffer;
    std::vector<std::shared_ptr<Picture>> m_pictures;
    PicturePtr m_unfinished; ///< The last, if it was not waited for.
};

} // namespace sheen::gl
