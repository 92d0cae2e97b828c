#include "render/gl/picture_pool.h"

#include <limits>

namespace sheen::gl {

std::shared_ptr<Picture> PicturePool::unheld(glm::ivec2 size) {
    std::shared_ptr<Picture> found;
    std::erase_if(m_pictures, [&](const std::shared_ptr<Picture>& picture) {
        if (picture.use_count() > 1)
            return false;
        glDeleteSync(static_cast<GLsync>(std::exchange(picture->fence, nullptr)));
        if (picture->size == size) {
            found = picture;
            return false;
        }
        glDeleteTextures(1, &picture->texture);
        return true;
    });
    if (found)
        return found;
    GLuint texture = 0;
    glGenTextures(1, &texture);
    bindForEditing(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    return m_pictures.emplace_back(std::make_shared<Picture>(Picture{texture, size, m_viewer}));
}

PicturePtr PicturePool::copy(GLuint framebuffer, glm::ivec2 size, Wait wait) {
    const std::shared_ptr<Picture> picture = unheld(size);
    if (m_framebuffer.id() == 0)
        m_framebuffer = Object(Object::Kind::Framebuffer);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, m_framebuffer.id());
    glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, picture->texture, 0);
    glDisable(GL_FRAMEBUFFER_SRGB);
    glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glEnable(GL_FRAMEBUFFER_SRGB);
    picture->fence = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    const PicturePtr before = std::exchange(m_unfinished, wait == Wait::UntilDrawn ? nullptr : picture);
    if (wait == Wait::UntilDrawn) {
        glFinish();
        return picture;
    }
    // Another context would wait for ever on a fence that has not been sent.
    glFlush();
    if (before)
        glClientWaitSync(static_cast<GLsync>(before->fence), 0, std::numeric_limits<GLint64>::max());
    return picture;
}

} // namespace sheen::gl
